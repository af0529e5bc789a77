"""Whether the site is healthy, at a glance."""

from importlib.metadata import version
from typing import Annotated

from sqlalchemy import Connection
from typing_extensions import TypedDict

from wordtrail.rooms.presence import HERE_MS
from wordtrail.rules.model.about import about
from wordtrail.rules.model.durations import DAY, MINUTE
from wordtrail.rules.sources.days import date_of, day_of
from wordtrail.store import activity, facts, faults, reports

DAYS = 14
FAULT_DAYS = 7
# Longer than any clock. A game with none may have been left open since yesterday.
RUNNING_MS = 31 * MINUTE


class DayCounts(TypedDict):
    date: Annotated[str, about("In UTC.")]
    players: Annotated[int, about("Who finished a game.")]
    new_players: int
    games: Annotated[int, about("That finished.")]


class Fault(TypedDict):
    at: int
    message: str


class Overview(TypedDict):
    now: Annotated[int, about("The server's time.")]
    version: str
    players_now: Annotated[int, about("In a room, or alone against the clock.")]
    games_now: Annotated[int, about("With a clock that is running.")]
    days: Annotated[list[DayCounts], about("The last 14, ending with today.")]
    database: Annotated[str, about("`sqlite`, `mysql` or `postgresql`.")]
    database_bytes: int
    last_backup_at: Annotated[int | None, about("Only SQLite is backed up by Wordtrail itself.")]
    faults: Annotated[list[Fault], about("Of the last week, the latest first.")]
    open_reports: int


def overview(connection: Connection, now: int) -> Overview:
    days = range(day_of(now) - DAYS + 1, day_of(now) + 1)
    played = activity.played_by_day(connection, days[0])
    new = activity.new_by_day(connection, days[0])
    players_now, games_now = activity.count_now(connection, now - HERE_MS, now + RUNNING_MS)
    return {
        "now": now,
        "version": version("wordtrail"),
        "players_now": players_now,
        "games_now": games_now,
        "days": [
            {"date": date_of(day), "players": people, "new_players": new.get(day, 0), "games": n}
            for day in days
            for people, n in [played.get(day, (0, 0))]
        ],
        "database": connection.dialect.name,
        "database_bytes": activity.database_bytes(connection),
        "last_backup_at": facts.last_backup(connection),
        "faults": [
            {"at": at, "message": message}
            for at, message in faults.since(connection, now - FAULT_DAYS * DAY)
        ],
        "open_reports": reports.count_open(connection),
    }
