"""Rooms' codes, and who has been seen in each room."""

from collections.abc import Iterable
from typing import NamedTuple

from sqlalchemy import Connection, delete, insert, select, update

from wordtrail.rules.model.game import Game
from wordtrail.store.sql import chunks, upsert
from wordtrail.store.tables import games, presence, rooms


class Holder(NamedTuple):
    """The room that has a code, and its current game."""

    room_id: str
    game_id: str
    ended_at: int | None


def holder(connection: Connection, code: str) -> Holder | None:
    row = connection.execute(
        select(rooms.c.room_id, rooms.c.game_id, games.c.ended_at)
        .join(games, games.c.id == rooms.c.game_id)
        .where(rooms.c.code == code)
    ).first()
    return Holder(*row) if row else None


def release(connection: Connection, code: str, held: Holder) -> None:
    connection.execute(delete(rooms).filter_by(code=code, game_id=held.game_id))


def point_at(connection: Connection, game: Game) -> None:
    """Make `game` its room's current one. Of two rooms that want one code, one gets a Conflict."""
    room = {"code": game.room.code, "room_id": game.room.id}
    if not connection.execute(update(rooms).filter_by(**room).values(game_id=game.id)).rowcount:
        connection.execute(insert(rooms).values(game_id=game.id, **room))


def mark_seen(connection: Connection, people: Iterable[tuple[str, str]], now: int) -> None:
    rows = [{"room_id": room, "player_id": who, "seen_at": now} for room, who in sorted(people)]
    upsert(connection, presence, rows)


def last_seen(connection: Connection, room_ids: Iterable[str]) -> dict[str, dict[str, int]]:
    seen: dict[str, dict[str, int]] = {}
    for some in chunks(room_ids):
        for room, player, at in connection.execute(
            select(presence).where(presence.c.room_id.in_(some))
        ):
            seen.setdefault(room, {})[player] = at
    return seen


def forget_seen(connection: Connection, before: int) -> None:
    connection.execute(delete(presence).where(presence.c.seen_at < before))
