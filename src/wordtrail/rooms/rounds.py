"""A room's rounds: the first, each next one, and whatever touches more than one."""

from wordtrail.play.dealer import Dealer
from wordtrail.play.runner import CommandRunner
from wordtrail.play.transaction import GameTransaction
from wordtrail.rooms.codes import code_for
from wordtrail.rooms.opening import open_room, request_hash
from wordtrail.rules.actions.commands import (
    AllowWord,
    CorrectTotals,
    Join,
    Leave,
    OfferRematch,
    PlayerCommand,
)
from wordtrail.rules.actions.decide import was_done
from wordtrail.rules.actions.rematch import check_rematch, next_round
from wordtrail.rules.model.game import Game
from wordtrail.rules.model.puzzle import Puzzle
from wordtrail.rules.model.refusals import Refusal
from wordtrail.rules.model.settings import GameRequest
from wordtrail.rules.model.source import InRoom, Solo
from wordtrail.rules.scoring.results import totals
from wordtrail.runtime.limits import GAMES_OF_PLAYER
from wordtrail.runtime.node import Node
from wordtrail.store.ids import new_id


class Rounds:
    def __init__(self, node: Node, runner: CommandRunner, dealer: Dealer) -> None:
        self._node = node
        self._runner = runner
        self._dealer = dealer

    async def create(
        self, host: str, request: GameRequest, *, plays: bool, request_id: str | None
    ) -> Game:
        self._node.limits.spend(GAMES_OF_PLAYER, host)
        dealt = await self._dealer.deal(request)
        request_key = request_hash(host, request_id, request.model_dump(exclude_none=True))
        source = Solo() if plays and request.max_players == 1 else InRoom()

        def create(transaction: GameTransaction) -> Game:
            if earlier := transaction.opened_by(request_key):
                return earlier
            game = open_room(
                transaction, dealt, source, host, self._node.clock(), request_key=request_key
            )
            return (
                transaction.play(game.id, Join(player=host), game.created_at).game
                if plays
                else game
            )

        return await self._runner.transact(create)

    async def rematch(self, game_id: str, ask: Join, *, sit: bool = True) -> Game:
        """Seat a player in the room's next game, and open that if nobody has yet."""
        puzzle: Puzzle | None = None

        def seat(transaction: GameTransaction) -> Game:
            """The next game, or this one if a puzzle must be dealt first."""
            game, now = transaction.game(game_id), self._node.clock()
            check_rematch(game, ask.player)
            following = transaction.game(game.next_game) if game.next_game else None
            offer = OfferRematch(player=ask.player, request_id=ask.request_id, next_game=new_id())
            if following and (was_done(game, offer) or was_done(following, ask)):
                return following
            if following is None or following.status == "cancelled":
                if puzzle is None:
                    return game
                code = code_for(transaction.connection, game.room, now)
                following = transaction.open(
                    next_round(
                        game,
                        ask.player,
                        game_id=offer.next_game,
                        code=code,
                        puzzle=puzzle,
                        now=now,
                        cancelled=following,
                    )
                )
                transaction.play(game_id, offer, now)
            only_runs_it = ask.player == game.host and ask.player not in game.seats
            return (
                transaction.play(following.id, ask, now).game
                if sit and not only_runs_it
                else following
            )

        # Dealing is too slow to do under a lock, and most who ask find it done already.
        while (game := await self._runner.transact(seat)).id == game_id:
            self._node.limits.spend(GAMES_OF_PLAYER, ask.player)
            puzzle = await self._dealer.deal_again(game)
        return game

    async def leave(self, game_id: str, leave: Leave) -> Game:
        """Leaving a finished game also gives up the seat that is kept in the next."""

        def go(transaction: GameTransaction) -> Game:
            now = self._node.clock()
            game = transaction.play(game_id, leave, now).game
            if game.next_game:
                following = transaction.game(game.next_game)
                expected = following.belongs(leave.player) and leave.player not in following.seats
                if following.status == "open" and expected:
                    transaction.play(following.id, leave, now)
            return game

        return await self._runner.transact(go)

    async def in_room(
        self, game_id: str, command: PlayerCommand, *, has_code: bool = False
    ) -> Game:
        """Give a command to the room's current game, whichever of its games was named."""

        def give(transaction: GameTransaction) -> Game:
            named = transaction.game(game_id)
            # A finished game is in its players' public histories, so its id is no invitation.
            if named.over and not (
                has_code or named.settings.listed or named.belongs(command.player)
            ):
                raise Refusal("not_open", "This round is over. Ask for the room's code.")
            current = [named, *transaction.later_rounds(named)][-1]
            return transaction.play(current.id, command, self._node.clock()).game

        return await self._runner.transact(give)

    async def rescore(self, game_id: str, allow: AllowWord) -> Game:
        def rescore(transaction: GameTransaction) -> Game:
            before, now = totals(transaction.game(game_id)), self._node.clock()
            draft = transaction.play(game_id, allow, now)
            changes = {p: total - before[p] for p, total in totals(draft.game).items()}
            for later in transaction.later_rounds(draft.game) if draft.steps else ():
                transaction.play(later.id, CorrectTotals(changes), now)
            return draft.game

        return await self._runner.transact(rescore)
