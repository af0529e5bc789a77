"""How busy and how large the site is."""

from sqlalchemy import ColumnElement, Connection, distinct, exists, func, select

from wordtrail.rules.model.durations import DAY
from wordtrail.store.tables import games, players, presence, results, rooms

_BYTES = {
    "sqlite": "SELECT page_count * page_size FROM pragma_page_count(), pragma_page_size()",
    "postgresql": "SELECT pg_database_size(current_database())",
    "mysql": "SELECT SUM(data_length + index_length) FROM information_schema.tables"
    " WHERE table_schema = DATABASE()",
}


def database_bytes(connection: Connection) -> int:
    return int(connection.exec_driver_sql(_BYTES[connection.dialect.name]).scalar() or 0)


def count_now(connection: Connection, seen_since: int, due_before: int) -> tuple[int, int]:
    """Players and games. A solo game has no rows of presence, so it counts as one player."""
    running = select(func.count()).select_from(games)
    running = running.where(games.c.due_at < due_before, games.c.status.in_(("starting", "active")))
    is_shared = exists().where(rooms.c.game_id == games.c.id, presence.c.room_id == rooms.c.id)
    seen = select(func.count(distinct(presence.c.player_id)))
    in_rooms = connection.scalar(seen.where(presence.c.seen_at >= seen_since)) or 0
    alone = connection.scalar(running.where(~is_shared)) or 0
    return in_rooms + alone, connection.scalar(running) or 0


def played_by_day(connection: Connection, first_day: int) -> dict[int, tuple[int, int]]:
    """How many players finished a game, and how many games they finished."""
    counts = (func.count(distinct(results.c.player_id)), func.count(distinct(results.c.game_id)))
    found = select(_day(results.c.finished_at), *counts)
    found = found.where(results.c.finished_at >= first_day * DAY).group_by("day")
    return {int(day): (people, played) for day, people, played in connection.execute(found)}


def new_by_day(connection: Connection, first_day: int) -> dict[int, int]:
    found = select(_day(players.c.created_at), func.count())
    found = found.where(players.c.created_at >= first_day * DAY).group_by("day")
    return {int(day): count for day, count in connection.execute(found)}


def _day(moment: ColumnElement[int]) -> ColumnElement[int]:
    return (moment // DAY).label("day")
