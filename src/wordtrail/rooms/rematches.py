"""Play again: into the room's current round, which is opened first if the last one is over."""

from typing import NamedTuple

from msgspec.structs import replace

from wordtrail.play.access import check_visible
from wordtrail.play.dealer import Dealer
from wordtrail.play.runner import CommandRunner
from wordtrail.play.transaction import GameTransaction
from wordtrail.rooms.codes import free_code
from wordtrail.rooms.presence import Presence
from wordtrail.rules.actions.commands import Enter, Hold, Join, OfferRematch
from wordtrail.rules.actions.decide import was_done
from wordtrail.rules.actions.rematch import check_rematch, next_round
from wordtrail.rules.model.game import Game
from wordtrail.rules.model.puzzle import Puzzle
from wordtrail.rules.model.retention import follows_a_break, has_stood_idle
from wordtrail.runtime.limits import GAMES_OF_PLAYER
from wordtrail.runtime.node import Node
from wordtrail.store import groups, rounds
from wordtrail.store.ids import new_id
from wordtrail.store.rooms import StoredRoom


class RoundRequest(NamedTuple):
    """A player's request for the next round."""

    player: str
    request_id: str | None
    # True for Play again. False for Set up next round, which takes no seat.
    sits: bool
    # Whether everybody from the last round has a seat kept even after a break, so long as that
    # leaves one for this player.
    keep_seats: bool = True


class _Prepared(NamedTuple):
    """What the round after `last_id` needs, and is too slow to get under a lock."""

    last_id: str
    puzzle: Puzzle
    present: set[str] | None


class Rematches:
    def __init__(
        self, node: Node, runner: CommandRunner, dealer: Dealer, presence: Presence
    ) -> None:
        self._node = node
        self._runner = runner
        self._dealer = dealer
        self._presence = presence

    async def ask(self, game_id: str, ask: RoundRequest) -> Game:
        """`game_id` may be any of the room's rounds that is over."""
        prepared: _Prepared | None = None

        def attempt(transaction: GameTransaction) -> tuple[Game, bool]:
            """The room's current round, and whether the request is done."""
            named, now = transaction.game(game_id), self._node.clock()
            check_visible(transaction.connection, named, ask.player)
            stored, current = transaction.room(named.room.id)
            if _was_asked(named, current, ask):
                return current, True
            is_groups_own = groups.owner_of_room(transaction.connection, current.room) is not None
            if is_groups_own and has_stood_idle(current, now):
                # The room is all its members', so a lock or a removal lasts for one evening.
                stored = stored._replace(room=replace(stored.room, locked=False, removed=()))
            else:
                check_rematch(named, current, ask.player, welcome=is_groups_own)
            if current.over:
                if prepared is None or prepared.last_id != current.id:
                    return current, False
                current = _open_next(transaction, stored, current, ask, prepared, now)
            return _take_part(transaction, current, ask, now), True

        # Most who ask find the round open already, so the first attempt deals nothing.
        while True:
            game, is_done = await self._runner.transact(attempt)
            if is_done:
                return game
            prepared = await self._prepare(game, ask)

    async def _prepare(self, last: Game, ask: RoundRequest) -> _Prepared:
        self._node.limits.spend(GAMES_OF_PLAYER, ask.player)
        needs_seat = ask.sits and not last.room.only_hosts(ask.player)
        keep_seats = ask.keep_seats and not (needs_seat and last.is_full_for(ask.player))
        keeps_all = keep_seats or not follows_a_break(last, self._node.clock())
        present = None if keeps_all else await self._presence.here(last.room.id)
        return _Prepared(last.id, await self._dealer.deal_again(last), present)


def _was_asked(named: Game, current: Game, ask: RoundRequest) -> bool:
    if named.id == current.id:
        return False
    offer = OfferRematch(player=ask.player, request_id=ask.request_id, next_game="")
    kinds = (Join, Enter) if ask.sits else (Hold,)
    return was_done(named, offer) or any(
        was_done(current, kind(player=ask.player, request_id=ask.request_id)) for kind in kinds
    )


def _open_next(
    transaction: GameTransaction,
    stored: StoredRoom,
    last: Game,
    ask: RoundRequest,
    prepared: _Prepared,
    now: int,
) -> Game:
    connection, room = transaction.connection, stored.room
    if not stored.has_code:
        room = replace(room, code=free_code(connection, now))
    opening = next_round(
        room,
        last,
        ask.player,
        game_id=new_id(),
        puzzle=prepared.puzzle,
        now=now,
        present=prepared.present,
    )
    opened = transaction.open(opening)
    offer = OfferRematch(player=ask.player, request_id=ask.request_id, next_game=opened.id)
    # If the last round was cancelled, people may still be watching the results before it.
    finished = [game_id for _, game_id in rounds.of_room(connection, room.id, None, 1)]
    for game_id in dict.fromkeys([last.id, *finished]):
        transaction.play(game_id, offer, now)
    return opened


def _take_part(transaction: GameTransaction, game: Game, ask: RoundRequest, now: int) -> Game:
    kind: type[Join | Enter | Hold]
    if ask.sits and not game.room.only_hosts(ask.player):
        kind = Join if game.status == "open" else Enter
    elif not ask.sits and game.status == "open" and ask.player in (game.host, game.room.owner):
        kind = Hold
    else:
        return game
    return transaction.play(game.id, kind(player=ask.player, request_id=ask.request_id), now).game
