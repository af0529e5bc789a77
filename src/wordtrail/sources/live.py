"""Joining one language's Live. A round is dealt for the first who joins, from a seed drawn then."""

import asyncio

from wordtrail.play.dealer import Dealer, Dealt
from wordtrail.play.runner import CommandRunner
from wordtrail.play.transaction import GameTransaction
from wordtrail.rooms.opening import open_solo
from wordtrail.rules.model.game import Game
from wordtrail.rules.model.live_clock import ends_at, round_at, starts_at
from wordtrail.rules.model.refusals import Refusal
from wordtrail.rules.model.source import LiveRound
from wordtrail.rules.sources.live import REQUEST, LiveBoard, board_with_bots
from wordtrail.runtime.node import Node
from wordtrail.runtime.timing import run_in_pool
from wordtrail.store import live

# A crowd joins at the same moment. It takes turns, and others' words go in between.
JOINS_AT_ONCE = 8


class Live:
    def __init__(self, node: Node, runner: CommandRunner, dealer: Dealer, language: str) -> None:
        self._node = node
        self._runner = runner
        self._dealer = dealer
        self._language = language
        self._latest: tuple[int, LiveBoard] | None = None
        self._dealing = asyncio.Lock()
        self._joining = asyncio.Semaphore(JOINS_AT_ONCE)

    async def join(self, player: str) -> Game:
        async with self._joining:
            now = self._node.clock()
            number = round_at(now)
            board = await self._board(number) if now < ends_at(number) else None
            return await self._runner.transact(lambda it: self._seat(it, player, number, board))

    def _seat(
        self, transaction: GameTransaction, player: str, number: int, board: LiveBoard | None
    ) -> Game:
        """If a player joins twice at once, one join gets a Conflict and runs again."""
        if own := live.game_of(transaction.connection, self._language, number, player):
            return transaction.game(own)
        now = self._node.clock()
        if board is None or now >= ends_at(number):
            raise Refusal(
                "not_open", "This round has ended. The next starts within 30 seconds.", "live_ended"
            )
        dealt = Dealt(board.settings, board.puzzle)
        source = LiveRound(number, joined_ms=now - starts_at(number))
        # The game is dated from the round's start, so that it ends when everybody else's does.
        game = open_solo(transaction, dealt, source, player, starts_at(number))
        live.add(transaction.connection, self._language, number, player, game.id)
        return game

    async def _board(self, number: int) -> LiveBoard:
        async with self._dealing:
            if self._latest is None or self._latest[0] != number:
                board = await self._node.database.read(live.board_of, self._language, number)
                if board is None:
                    request = REQUEST.model_copy(update={"language": self._language})
                    dealt = await run_in_pool(board_with_bots, *await self._dealer.deal(request))
                    board = await self._node.writer.write(
                        live.keep_board, self._language, number, dealt
                    )
                self._latest = number, board
            return self._latest[1]
