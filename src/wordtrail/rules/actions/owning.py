"""Who owns a room, and who runs it while the owner is away."""

from collections.abc import Container

from wordtrail.rules.model.draft import Draft
from wordtrail.rules.model.events import Cancelled, Closed, HostChanged, Left
from wordtrail.rules.model.game import Game, is_bot
from wordtrail.rules.model.refusals import Refusal


def pass_on_host(draft: Draft, candidates: Container[str]) -> None:
    """Make the next of `candidates` after the host a stand-in, if there is one."""
    if draft.game.room.only_hosts(draft.game.host):
        return
    if successor := next((p for p in _in_line(draft.game) if p in candidates), None):
        draft.add(HostChanged(successor, stand_in=True, at=draft.now))


def _in_line(game: Game) -> list[str]:
    """The people who could host: first those seated after the host, then those awaited."""
    seated = [seat.player for seat in game.seats_after(game.host) if not seat.left]
    return [p for p in [*seated, *game.room.invited] if p != game.host and not is_bot(p)]


def has_stand_in(game: Game, player: str) -> bool:
    """Whether this player owns the room, and somebody else is running its current round."""
    return player == game.room.owner and player != game.host and game.next_game is None


def take_back(draft: Draft, player: str) -> None:
    if has_stand_in(draft.game, player):
        draft.add(HostChanged(player, stand_in=True, at=draft.now))


def take_over(draft: Draft, player: str, *, plays: bool) -> None:
    """Somebody who is to only host gives up their seat, unless they are playing in it now."""
    game = draft.game
    if game.next_game is not None:
        return
    plays = plays or (game.under_way and player in game.seats)
    if not plays and player in game.staying:
        draft.add(Left(player, stays_member=True, at=draft.now))
    if player != game.room.owner or (game.room.owner_plays and not plays):
        draft.add(HostChanged(player, only_hosts=not plays, at=draft.now))


def close(draft: Draft) -> None:
    game = draft.game
    if game.under_way:
        raise Refusal("not_finished", "A room can be closed between rounds.")
    if not game.room.closed:
        draft.add(Closed(at=draft.now))
    if game.status == "open":
        draft.add(Cancelled(at=draft.now))


def replace_deleted_owner(draft: Draft, deleted: Container[str]) -> None:
    game = draft.game
    heirs = [p for p in [game.host, *_in_line(game)] if p and p not in deleted]
    if game.room.owner in deleted and (heir := next(filter(game.stays, heirs), None)):
        draft.add(HostChanged(heir, at=draft.now))


def check_not_closed(game: Game) -> None:
    if game.room.closed:
        raise Refusal("not_open", "This room has closed.", "room_closed")
