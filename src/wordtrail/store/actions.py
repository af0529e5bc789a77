"""The log of what operators did."""

from collections.abc import Collection
from typing import Literal, NamedTuple

import msgspec
from msgspec import Struct
from sqlalchemy import Connection, Row, insert, select

from wordtrail.store.sql import Place, newest_first
from wordtrail.store.tables import actions
from wordtrail.words.languages.language import ENGLISH

Kind = Literal["standing", "name", "game", "flag", "word", "reports"]


class State(Struct, frozen=True, omit_defaults=True):
    """How one thing stands. `kind` says which of the fields after `value` name that thing."""

    kind: Kind
    value: str
    player: str = ""
    game: str = ""
    word: str = ""
    reports: tuple[str, ...] = ()
    # Part of a suspension's value.
    reason: str = ""
    # Of a word.
    language: str = ENGLISH


class StoredAction(NamedTuple):
    id: str
    operator_id: str
    at: int
    before: State
    after: State
    undoes: str | None


def add(connection: Connection, action: StoredAction) -> None:
    row = {
        "id": action.id,
        "operator_id": action.operator_id,
        "player_id": action.after.player or None,
        "at": action.at,
        "change": msgspec.json.encode((action.before, action.after)).decode(),
        "undoes": action.undoes,
    }
    connection.execute(insert(actions), row)


def by_ids(connection: Connection, ids: Collection[str]) -> dict[str, StoredAction]:
    found = connection.execute(select(actions).where(actions.c.id.in_(ids)))
    return {row.id: _stored(row) for row in found}


def undoing(connection: Connection, ids: Collection[str]) -> dict[str, StoredAction]:
    """For each of these actions that was undone, the one that undid it."""
    found = connection.execute(select(actions).where(actions.c.undoes.in_(ids)))
    return {row.undoes: _stored(row) for row in found}


def games_named(connection: Connection) -> set[str]:
    """The games that an operator has acted on."""
    found = connection.execute(select(actions).where(actions.c.change.contains('"game":')))
    return {_stored(row).after.game for row in found}


def listed(connection: Connection, before: Place | None, limit: int) -> list[Place]:
    return newest_first(connection, select(actions.c.at, actions.c.id), before, limit)


def _stored(row: Row[*tuple[object, ...]]) -> StoredAction:
    before, after = msgspec.json.decode(row.change, type=tuple[State, State])
    return StoredAction(row.id, row.operator_id, row.at, before, after, row.undoes)
