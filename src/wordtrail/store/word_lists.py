"""Accounts' saved word lists."""

from typing import NamedTuple

from sqlalchemy import Connection, delete, select

from wordtrail.store.sql import upsert
from wordtrail.store.tables import word_lists


class StoredList(NamedTuple):
    id: str
    player_id: str
    name: str
    # As JSON.
    words: str
    updated_at: int


def of(connection: Connection, player: str) -> list[StoredList]:
    """The one that was changed last comes first."""
    own = select(word_lists).filter_by(player_id=player)
    rows = connection.execute(own.order_by(word_lists.c.updated_at.desc(), word_lists.c.id))
    return [StoredList(*row) for row in rows]


def save(connection: Connection, stored: StoredList) -> None:
    upsert(connection, word_lists, [stored._asdict()])


def drop(connection: Connection, list_id: str) -> None:
    connection.execute(delete(word_lists).filter_by(id=list_id))
