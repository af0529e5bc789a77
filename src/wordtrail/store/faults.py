"""The latest warnings and errors of all nodes."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection, delete, insert, select

from wordtrail.store.ids import new_id
from wordtrail.store.tables import faults

KEPT = 100


class StoredFault(NamedTuple):
    at: int
    message: str


def add(connection: Connection, new: Sequence[StoredFault]) -> None:
    connection.execute(insert(faults), [{"id": new_id(), **fault._asdict()} for fault in new])
    newest = select(faults.c.id).order_by(faults.c.at.desc(), faults.c.id)
    if old := connection.scalars(newest.offset(KEPT)).all():
        connection.execute(delete(faults).where(faults.c.id.in_(old)))


def since(connection: Connection, moment: int) -> list[StoredFault]:
    """The latest first."""
    recent = select(faults.c.at, faults.c.message).where(faults.c.at >= moment)
    return [StoredFault(*row) for row in connection.execute(recent.order_by(faults.c.at.desc()))]
