"""What changes when somebody turns up, by sending a command or only by watching."""

from wordtrail.rules.actions.owning import has_stand_in, take_back
from wordtrail.rules.model.draft import Draft
from wordtrail.rules.model.events import Arrived
from wordtrail.rules.model.game import Game


def is_waited_for(game: Game, player: str) -> bool:
    """Whether the game would change if this player were seen."""
    return _is_absent(game, player) or (has_stand_in(game, player) and game.stays(player))


def arrive(draft: Draft, player: str) -> None:
    if _is_absent(draft.game, player):
        draft.add(Arrived(player, at=draft.now))
    if has_stand_in(draft.game, player) and draft.game.stays(player):
        take_back(draft, player)


def _is_absent(game: Game, player: str) -> bool:
    seat = game.seats.get(player)
    return seat is not None and seat.absent and game.under_way and not seat.left
