"""Reports about players: those that people made, and the server's own flags."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import Connection, func, insert, select, update

from wordtrail.store.sql import Place, newest_first
from wordtrail.store.tables import reports


class StoredReport(NamedTuple):
    id: str
    # Who made it. None for a flag.
    player_id: str | None
    reported_id: str
    game_id: str | None
    reason: str
    created_at: int
    closed: bool = False


def add(connection: Connection, report: StoredReport) -> None:
    connection.execute(insert(reports), report._asdict())


def find(connection: Connection, **columns: object) -> list[StoredReport]:
    found = select(reports).filter_by(**columns).order_by("created_at", "id")
    return [StoredReport(*row) for row in connection.execute(found)]


def by_ids(connection: Connection, ids: Collection[str]) -> dict[str, StoredReport]:
    found = connection.execute(select(reports).where(reports.c.id.in_(ids)))
    return {row.id: StoredReport(*row) for row in found}


def listed(
    connection: Connection, before: Place | None, limit: int, **columns: object
) -> list[Place]:
    chosen = select(reports.c.created_at, reports.c.id).filter_by(**columns)
    return newest_first(connection, chosen, before, limit)


def count_open(connection: Connection, **columns: object) -> int:
    still_open = select(func.count()).select_from(reports).filter_by(closed=False, **columns)
    return connection.scalar(still_open) or 0


def set_closed(connection: Connection, ids: Collection[str], *, closed: bool) -> None:
    connection.execute(update(reports).where(reports.c.id.in_(ids)).values(closed=closed))
