"""How long a room and its code last."""

from wordtrail.rules.model.durations import DAY
from wordtrail.rules.model.game import Game

# Longer than a school's summer holiday.
KEPT_DAYS = 180


def is_kept(current: Game) -> bool:
    """Whether the room of this current round is listed for its members."""
    return current.source.keeps_room and not current.room.closed


def expires_at(current: Game) -> int | None:
    """When the room leaves its members' lists and frees its code. None during a round."""
    if current.waits_for_player:
        return current.created_at + DAY
    if not current.over:
        return None
    return current.touched_at + KEPT_DAYS * DAY if is_kept(current) else current.status_since + DAY


def rounds_played(current: Game) -> int:
    return current.room.round - (current.status != "finished")
