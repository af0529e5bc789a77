"""Single values that all nodes share."""

from sqlalchemy import Connection, delete, insert, select

from wordtrail.store.ids import new_id
from wordtrail.store.sql import upsert
from wordtrail.store.tables import facts

_LAST_BACKUP = "last backup"


def last_backup(connection: Connection) -> int | None:
    """When the latest good backup was taken."""
    stored = connection.scalar(select(facts.c.value).filter_by(name=_LAST_BACKUP))
    return None if stored is None else int(stored)


def save_last_backup(connection: Connection, at: int) -> None:
    upsert(connection, facts, [{"name": _LAST_BACKUP, "value": str(at)}])


def try_writing(connection: Connection) -> None:
    """Write a row and delete it. Each call uses a new name, so nodes never wait for each other."""
    name = f"probe {new_id()}"
    connection.execute(insert(facts), {"name": name, "value": ""})
    connection.execute(delete(facts).filter_by(name=name))
