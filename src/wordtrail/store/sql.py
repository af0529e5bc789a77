"""Small pieces that several groups of statements share."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, TypeVar

from sqlalchemy import Column, Connection, Select, Table, or_, select
from sqlalchemy.dialects import mysql, postgresql, sqlite

T = TypeVar("T")
# A place in a list: a time, and an id to break ties.
Place = tuple[int, str]

# Well under every database's limit on the parameters of one statement.
CHUNK = 500


def chunks(items: Iterable[T], size: int = CHUNK) -> Iterator[list[T]]:
    everything = list(items)
    for start in range(0, len(everything), size):
        yield everything[start : start + size]


def values_among(connection: Connection, column: Column[str], values: Iterable[str]) -> set[str]:
    """Those of the values that the column holds."""
    return {
        value
        for some in chunks(values)
        for value in connection.scalars(select(column).where(column.in_(some)))
    }


def newest_first(
    connection: Connection, query: Select[int, str], before: Place | None, limit: int | None
) -> list[Place]:
    """One page of a query that selects a time (or a number) and an id."""
    at, name = query.selected_columns
    if before is not None:
        query = query.where(at <= before[0], or_(at < before[0], name < before[1]))
    rows = connection.execute(query.order_by(at.desc(), name.desc()).limit(limit))
    return [(row[0], row[1]) for row in rows]


def upsert(connection: Connection, table: Table, rows: Sequence[Mapping[str, Any]]) -> None:
    """Insert rows, or overwrite those with the same primary key."""
    if not rows:
        return
    values = [name for name in rows[0] if not table.c[name].primary_key]
    if connection.dialect.name == "mysql":
        into = mysql.insert(table)
        connection.execute(
            into.on_duplicate_key_update({n: into.inserted[n] for n in values}), rows
        )
    else:
        insert = (sqlite if connection.dialect.name == "sqlite" else postgresql).insert(table)
        overwrite = {name: insert.excluded[name] for name in values}
        statement = insert.on_conflict_do_update(index_elements=table.primary_key, set_=overwrite)
        connection.execute(statement, rows)
