"""The daily board: one for each language and UTC day, with one timed try and one clear a player."""

from msgspec.structs import replace
from sqlalchemy import Connection

from wordtrail.play.cache import GameCache
from wordtrail.play.dealer import Dealer, Dealt
from wordtrail.play.runner import CommandRunner
from wordtrail.play.transaction import GameTransaction
from wordtrail.rooms.opening import open_solo
from wordtrail.rules.actions.commands import CarryWords
from wordtrail.rules.model.game import Game
from wordtrail.rules.model.refusals import Refusal, invalid
from wordtrail.rules.model.source import DailyClear, DailyTry
from wordtrail.rules.sources.daily import TIMED_TRY, suits_a_daily
from wordtrail.rules.sources.days import day_of
from wordtrail.runtime.node import Node
from wordtrail.store import clears, dailies, players
from wordtrail.store.dailies import Day, DayBoard

# About one English board in three suits a daily, so only an operator's bans could use these up.
MOST_DEALS = 100


class Daily:
    def __init__(self, node: Node, runner: CommandRunner, dealer: Dealer, cache: GameCache) -> None:
        self._node = node
        self._runner = runner
        self._dealer = dealer
        self._cache = cache

    async def play(self, player: str, language: str) -> Game:
        day = Day(day_of(self._node.clock()), language)
        if own := await self._node.database.read(self._try_of, day, player):
            return own
        stored = await self._board_of(day)
        dealt = await self._deal(stored, language)
        source = DailyTry(day.day, picked=stored.board is not None)

        def play(transaction: GameTransaction) -> Game:
            connection = transaction.connection
            players.lock(connection, [player])
            if own := dailies.try_of(connection, day, player):
                return transaction.game(own.game_id)
            game = open_solo(transaction, dealt, source, player, self._node.clock())
            streak = dailies.streak_before(connection, day, player) + 1
            dailies.add(connection, dailies.Try(day.day, player, game.id, streak, None, language))
            return game

        return await self._runner.transact(play)

    async def clear(self, player: str, language: str, asked_day: int | None) -> Game:
        read, today = self._node.database.read, day_of(self._node.clock())
        day = Day(today if asked_day is None else asked_day, language)
        if day.day > today:
            raise invalid("day", "that day has not come yet.", "day_ahead")
        if own := await read(clears.game_of, player, day):
            return await read(self._cache.one, own)
        timed = await read(self._try_of, day, player)
        if (not timed.over) if timed else day.day == today:
            raise Refusal("daily_first", "Finish your timed try at this board first.")
        if timed:
            settings, puzzle = timed.settings, timed.puzzle
        else:
            settings, puzzle = await self._deal(await self._board_of(day), language)
        dealt = Dealt(replace(settings, seconds=0), puzzle)
        carried = CarryWords(player, tuple(timed.seats[player].finds) if timed else ())

        def clear(transaction: GameTransaction) -> Game:
            connection, now = transaction.connection, self._node.clock()
            players.lock(connection, [player])
            if own := clears.game_of(connection, player, day):
                return transaction.game(own)
            game = open_solo(transaction, dealt, DailyClear(day.day), player, now)
            clears.add(connection, player, day, game.id)
            return transaction.play(game.id, carried, now).game

        return await self._runner.transact(clear)

    def _try_of(self, connection: Connection, day: Day, player: str) -> Game | None:
        own = dailies.try_of(connection, day, player)
        return self._cache.one(connection, own.game_id) if own else None

    async def _board_of(self, day: Day) -> DayBoard:
        if stored := await self._node.database.read(dailies.board_of, day):
            return stored
        request = TIMED_TRY.model_copy(update={"language": day.language})
        for _ in range(MOST_DEALS):
            settings, puzzle = await self._dealer.deal(request)
            if suits_a_daily(settings, puzzle):
                break
        picked = DayBoard(puzzle.seed or "", str(puzzle.board))
        return await self._node.writer.write(dailies.keep_board, day, picked)

    async def _deal(self, stored: DayBoard, language: str) -> Dealt:
        request = TIMED_TRY.model_copy(update={"board": stored.board, "language": language})
        settings, puzzle = await self._dealer.deal(request, fallback_seed=stored.seed)
        # Nobody chose this board, though it was read back as if typed.
        return Dealt(settings, replace(puzzle, seed=stored.seed, origin="random"))
