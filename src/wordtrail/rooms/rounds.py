"""A room's first round, and the commands that reach from one round to another."""

from msgspec.structs import replace

from wordtrail.play.access import check_visible
from wordtrail.play.cache import GameCache
from wordtrail.play.dealer import Dealer
from wordtrail.play.runner import CommandRunner
from wordtrail.play.transaction import GameTransaction
from wordtrail.rooms.opening import open_room, request_hash
from wordtrail.rooms.presence import Presence
from wordtrail.rules.actions.commands import (
    AllowWord,
    CorrectTotals,
    Enter,
    Join,
    Leave,
    PlayerCommand,
    SetSeries,
    StepOut,
)
from wordtrail.rules.actions.hosting import check_host
from wordtrail.rules.actions.rematch import check_may_follow, leaves_with
from wordtrail.rules.model.game import Game
from wordtrail.rules.model.refusals import Refusal
from wordtrail.rules.model.settings import GameRequest
from wordtrail.rules.model.source import InRoom, Solo
from wordtrail.runtime.limits import GAMES_OF_PLAYER
from wordtrail.runtime.node import Node
from wordtrail.store import groups


class Rounds:
    def __init__(
        self,
        node: Node,
        runner: CommandRunner,
        dealer: Dealer,
        cache: GameCache,
        presence: Presence,
    ) -> None:
        self._node = node
        self._runner = runner
        self._dealer = dealer
        self._cache = cache
        self._presence = presence

    async def create(
        self,
        host: str,
        request: GameRequest,
        *,
        plays: bool,
        series: int | None,
        request_id: str | None,
    ) -> Game:
        self._node.limits.spend(GAMES_OF_PLAYER, host)
        on_roster = await self._node.database.read(groups.roster_group, host)
        dealt = await self._dealer.deal(request.within_group() if on_roster else request)
        request_key = request_hash(host, request_id, request.model_dump(exclude_none=True))
        source = Solo() if plays and request.max_players == 1 else InRoom()

        def create(transaction: GameTransaction) -> Game:
            if earlier := transaction.opened_by(request_key):
                return earlier
            game = open_room(
                transaction, dealt, source, host, self._node.clock(), request_key=request_key
            )
            now = game.created_at
            if series:
                game = transaction.play(game.id, SetSeries(player=host, rounds=series), now).game
            return transaction.play(game.id, Join(player=host), now).game if plays else game

        return await self._runner.transact(create)

    async def leave(self, game_id: str, leave: Leave | StepOut) -> Game:
        """Leaving a finished game also gives up the seat that is kept in the current one."""

        def go(transaction: GameTransaction) -> Game:
            now = self._node.clock()
            game = transaction.play(game_id, leave, now).game
            if game.next_game:
                _, current = transaction.room(game.room.id)
                if leaves_with(current, leave.player):
                    transaction.play(current.id, leave, now)
            return game

        return await self._runner.transact(go)

    async def enter(self, game_id: str, enter: Enter, *, has_code: bool = False) -> Game:
        """Finding out who is present costs a write, so it is done only if the room is full."""
        try:
            return await self.in_room(game_id, enter, has_code=has_code)
        except Refusal as refusal:
            if refusal.cause != "room_full":
                raise
        named = await self._node.database.read(self._cache.one, game_id)
        present = frozenset(await self._presence.here(named.room.id))
        return await self.in_room(game_id, replace(enter, present=present), has_code=has_code)

    async def in_room(
        self, game_id: str, command: PlayerCommand, *, has_code: bool = False
    ) -> Game:
        """Give a command to the room's current game, whichever of its games was named."""

        def give(transaction: GameTransaction) -> Game:
            named = transaction.game(game_id)
            check_visible(transaction.connection, named, command.player)
            _, current = transaction.room(named.room.id)
            if not has_code:
                check_may_follow(named, current, command.player)
            return transaction.play(current.id, command, self._node.clock()).game

        return await self._runner.transact(give)

    async def rescore(self, game_id: str, allow: AllowWord) -> Game:
        def rescore(transaction: GameTransaction) -> Game:
            before, now = transaction.game(game_id), self._node.clock()
            check_host(transaction.room(before.room.id)[1], allow.player)
            game = transaction.play(game_id, replace(allow, hosts_room=True), now).game
            changes = {p: total - before.room.totals[p] for p, total in game.room.totals.items()}
            for later in transaction.later_rounds(game) if any(changes.values()) else ():
                transaction.play(later.id, CorrectTotals(changes, game.room.round), now)
            return game

        return await self._runner.transact(rescore)
