"""Each player's one untimed game on a day's board."""

from sqlalchemy import Connection, insert, select

from wordtrail.store.dailies import Day
from wordtrail.store.tables import clears, games


def add(connection: Connection, player: str, day: Day, game_id: str) -> None:
    connection.execute(insert(clears), {"player_id": player, **day._asdict(), "game_id": game_id})


def between(
    connection: Connection, player: str | None, language: str, first: int, last: int
) -> dict[int, str]:
    """The game of each of these days that has one."""
    own = select(clears).filter_by(player_id=player, language=language)
    rows = connection.execute(own.where(clears.c.day.between(first, last)))
    return {row.day: row.game_id for row in rows}


def game_of(connection: Connection, player: str | None, day: Day) -> str | None:
    return between(connection, player, day.language, day.day, day.day).get(day.day)


def unfinished(connection: Connection, player: str, language: str, limit: int) -> list[str]:
    """The games that were begun last."""
    own = select(games.c.id).join(clears, clears.c.game_id == games.c.id)
    own = own.where(clears.c.player_id == player, clears.c.language == language)
    own = own.where(games.c.ended_at.is_(None))
    return list(connection.scalars(own.order_by(games.c.created_at.desc()).limit(limit)))
