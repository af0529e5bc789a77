"""Small pieces that several groups of statements share."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, TypeVar

from sqlalchemy import Connection, Table
from sqlalchemy.dialects import sqlite

T = TypeVar("T")

# Well under every database's limit on the parameters of one statement.
CHUNK = 500


def chunks(items: Iterable[T]) -> Iterator[list[T]]:
    everything = list(items)
    for start in range(0, len(everything), CHUNK):
        yield everything[start : start + CHUNK]


def upsert(connection: Connection, table: Table, rows: Sequence[Mapping[str, Any]]) -> None:
    """Insert rows, or overwrite those with the same primary key."""
    if not rows:
        return
    values = [name for name in rows[0] if not table.c[name].primary_key]
    insert = sqlite.insert(table)
    statement = insert.on_conflict_do_update(
        index_elements=list(table.primary_key), set_={n: insert.excluded[n] for n in values}
    )
    connection.execute(statement, rows)
