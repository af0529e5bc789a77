"""When each player was last seen in each room. Rows are kept for a few minutes."""

from collections.abc import Iterable, Mapping

from sqlalchemy import Connection, delete, select

from wordtrail.store.sql import chunks, upsert
from wordtrail.store.tables import presence


def mark_seen(connection: Connection, seen: Mapping[tuple[str, str], int]) -> None:
    """`seen` is a time for each pair of a room and a player."""
    rows = [
        {"room_id": room, "player_id": player, "seen_at": at}
        for (room, player), at in sorted(seen.items())
    ]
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
