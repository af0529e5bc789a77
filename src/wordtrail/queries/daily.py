"""How the daily board stands for a player: today, and over a month."""

import calendar
from datetime import date
from typing import Annotated

from sqlalchemy import Connection
from typing_extensions import TypedDict

from wordtrail.play.cache import GameCache
from wordtrail.queries.standings import LeaderPage, leader_page, rows_needed
from wordtrail.rules.model.about import about
from wordtrail.rules.model.durations import DAY
from wordtrail.rules.model.game import Game, is_bot_account
from wordtrail.rules.scoring.clearing import words_left
from wordtrail.rules.sources.days import date_of, day_of, day_on
from wordtrail.store import clears, dailies
from wordtrail.store.dailies import Day


class ClearProgress(TypedDict):
    game_id: str
    finished: Annotated[bool, about("Cleared, or given up.")]
    left: int
    total: int


class DailyView(TypedDict):
    date: str
    language: str
    ms_left: Annotated[int, about("Until the next day's board.")]
    player_count: Annotated[int, about("How many have finished today's board.")]
    guest_count: Annotated[int, about("How many of those are guests, whom no leaderboard lists.")]
    streak: Annotated[int, about("Days played in a row.")]
    game_id: str | None
    score: int | None
    rank: Annotated[int | None, about("Guests count too. Bots are ranked among bots.")]
    clear: ClearProgress | None


class CalendarDay(TypedDict):
    date: str
    game_id: Annotated[str | None, about("The timed try.")]
    score: int | None
    clear: ClearProgress | None


class Calendar(TypedDict):
    today: str
    month: str
    items: Annotated[list[CalendarDay], about("The days with a try or a clear, in order.")]


def today(
    connection: Connection, cache: GameCache, viewer: str | None, language: str, now: int
) -> DailyView:
    day = Day(day_of(now), language)
    own, clear = dailies.try_of(connection, day, viewer), clears.game_of(connection, viewer, day)
    score, rank = own.score if own else None, None
    if own and score is not None:
        rank = dailies.count_above(connection, day, score, bots=is_bot_account(own.player_id)) + 1
    return {
        "date": date_of(day.day),
        "language": language,
        "ms_left": (day.day + 1) * DAY - now,
        "player_count": dailies.count_finished(connection, day),
        "guest_count": dailies.count_guests(connection, day),
        "streak": own.streak if own else dailies.streak_before(connection, day, viewer),
        "game_id": own.game_id if own else None,
        "score": score,
        "rank": rank,
        "clear": _progress(cache.one(connection, clear)) if clear else None,
    }


def month_of(
    connection: Connection,
    cache: GameCache,
    player: str,
    language: str,
    month: date | None,
    now: int,
) -> Calendar:
    start = month or date.fromisoformat(date_of(day_of(now))).replace(day=1)
    first = day_on(start)
    last = first + calendar.monthrange(start.year, start.month)[1] - 1
    tries = dailies.tries_between(connection, player, language, first, last)
    cleared = clears.between(connection, player, language, first, last)
    games = cache.current(connection, cleared.values())
    items: list[CalendarDay] = [
        {
            "date": date_of(day),
            "game_id": tries[day].game_id if day in tries else None,
            "score": tries[day].score if day in tries else None,
            "clear": _progress(games[cleared[day]]) if day in cleared else None,
        }
        for day in sorted(tries.keys() | cleared.keys())
    ]
    return {"today": date_of(day_of(now)), "month": start.isoformat()[:7], "items": items}


def leaders(
    connection: Connection, language: str, now: int, cursor: str | None, limit: int, *, bots: bool
) -> LeaderPage:
    top = dailies.best(
        connection, Day(day_of(now), language), rows_needed(cursor, limit), bots=bots
    )
    return leader_page(connection, [(player, score, False) for player, score in top], cursor, limit)


def _progress(game: Game) -> ClearProgress:
    return {
        "game_id": game.id,
        "finished": game.over,
        "left": len(words_left(game)),
        "total": len(game.common_words()),
    }
