"""How long a room and its code last, and when its evening is over."""

from wordtrail.rules.model.durations import DAY, HOUR
from wordtrail.rules.model.game import Game

# Longer than a school's summer holiday.
KEPT_DAYS = 180
BREAK_MS = HOUR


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


def follows_a_break(last: Game, now: int) -> bool:
    """Whether the room's players have probably gone home since its last round."""
    return last.status == "cancelled" or now - last.status_since >= BREAK_MS


def has_stood_idle(current: Game, now: int) -> bool:
    """Whether the room's next round would begin a new evening."""
    return current.over and not current.room.closed and follows_a_break(current, now)
