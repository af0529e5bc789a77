"""The daily board: the same for everyone on a UTC day, with one try each."""

from typing import Annotated

from sqlalchemy import Connection
from typing_extensions import TypedDict

from wordtrail.play.cache import GameCache
from wordtrail.play.dealer import Dealer
from wordtrail.play.runner import CommandRunner
from wordtrail.play.transaction import GameTransaction
from wordtrail.queries.standings import LeaderPage, leader_page, rows_needed
from wordtrail.rooms.opening import open_solo
from wordtrail.rules.model.about import about
from wordtrail.rules.model.durations import DAY
from wordtrail.rules.model.game import Game
from wordtrail.rules.model.settings import GameRequest
from wordtrail.rules.model.source import DailyTry
from wordtrail.rules.sources.days import date_of, day_of
from wordtrail.runtime.node import Node
from wordtrail.store import dailies, players


class DailyView(TypedDict):
    date: str
    ms_left: Annotated[int, about("Until the next day's board.")]
    player_count: Annotated[int, about("How many have finished today's board.")]
    guest_count: Annotated[int, about("How many of those are guests, whom no leaderboard lists.")]
    streak: Annotated[int, about("Days played in a row.")]
    game_id: str | None
    score: int | None
    rank: Annotated[int | None, about("Among all who have finished, guests too.")]


class Daily:
    def __init__(self, node: Node, runner: CommandRunner, dealer: Dealer, cache: GameCache) -> None:
        self._node = node
        self._runner = runner
        self._dealer = dealer
        self._cache = cache

    async def play(self, player: str) -> Game:
        day = day_of(self._node.clock())
        if own := await self._node.database.read(dailies.try_of, day, player):
            return await self._node.database.read(self._cache.one, own.game_id)
        seed = await self._node.writer.write(dailies.seed, day)
        dealt = await self._dealer.deal(
            GameRequest(mode="classic", max_players=1), fallback_seed=seed
        )

        def play(transaction: GameTransaction) -> Game:
            players.lock(transaction.connection, [player])
            if own := dailies.try_of(transaction.connection, day, player):
                return transaction.game(own.game_id)
            game = open_solo(transaction, dealt, DailyTry(day), player, self._node.clock())
            streak = _streak(transaction.connection, day, player) + 1
            dailies.add(transaction.connection, dailies.Try(day, player, game.id, streak, None))
            return game

        return await self._runner.transact(play)


def today(connection: Connection, viewer: str | None, now: int) -> DailyView:
    day = day_of(now)
    own = dailies.try_of(connection, day, viewer)
    score = own.score if own else None
    return {
        "date": date_of(day),
        "ms_left": (day + 1) * DAY - now,
        "player_count": dailies.count_above(connection, day, -1),
        "guest_count": dailies.count_guests(connection, day),
        "streak": own.streak if own else _streak(connection, day, viewer),
        "game_id": own.game_id if own else None,
        "score": score,
        "rank": None if score is None else dailies.count_above(connection, day, score) + 1,
    }


def leaders(connection: Connection, now: int, cursor: str | None, limit: int) -> LeaderPage:
    top = dailies.best(connection, day_of(now), rows_needed(cursor, limit))
    return leader_page(connection, [(player, score, False) for player, score in top], cursor, limit)


def _streak(connection: Connection, day: int, player: str | None) -> int:
    """Days in a row up to the day before."""
    yesterday = dailies.try_of(connection, day - 1, player)
    return yesterday.streak if yesterday else 0
