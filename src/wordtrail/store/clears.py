"""Each player's one untimed game on a day's board."""

from sqlalchemy import Connection, insert, select

from wordtrail.store.tables import clears, games


def add(connection: Connection, player: str, day: int, game_id: str) -> None:
    connection.execute(insert(clears), {"player_id": player, "day": day, "game_id": game_id})


def between(connection: Connection, player: str | None, first: int, last: int) -> dict[int, str]:
    """The game of each of these days that has one."""
    own = select(clears).filter_by(player_id=player).where(clears.c.day.between(first, last))
    return {row.day: row.game_id for row in connection.execute(own)}


def game_of(connection: Connection, player: str | None, day: int) -> str | None:
    return between(connection, player, day, day).get(day)


def unfinished(connection: Connection, player: str, limit: int) -> list[str]:
    """The games that were begun last."""
    own = select(games.c.id).join(clears, clears.c.game_id == games.c.id)
    own = own.where(clears.c.player_id == player, games.c.ended_at.is_(None))
    return list(connection.scalars(own.order_by(games.c.created_at.desc()).limit(limit)))
