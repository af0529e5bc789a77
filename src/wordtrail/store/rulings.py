"""The words that the operator has allowed or banned."""

from collections.abc import Iterable

from sqlalchemy import Connection, delete, select

from wordtrail.store.ids import new_id
from wordtrail.store.sql import chunks, upsert
from wordtrail.store.tables import facts, rulings

_EDITION = "dictionary edition"


def rule(connection: Connection, language: str, words: Iterable[str], *, allowed: bool) -> None:
    for some in chunks(words):
        rows = [{"word": word, "language": language, "allowed": allowed} for word in some]
        upsert(connection, rulings, rows)
    _new_edition(connection)


def undo(connection: Connection, language: str, words: Iterable[str]) -> int:
    theirs = delete(rulings).filter_by(language=language)
    undone = sum(
        connection.execute(theirs.where(rulings.c.word.in_(some))).rowcount
        for some in chunks(words)
    )
    _new_edition(connection)
    return undone


def everything(connection: Connection, language: str) -> dict[str, bool]:
    rows = connection.execute(select(rulings).filter_by(language=language))
    return {row.word: row.allowed for row in rows}


def edition(connection: Connection) -> str | None:
    """Changes whenever the rulings do, so that a node need not read them for every game."""
    current: str | None = connection.scalar(select(facts.c.value).filter_by(name=_EDITION))
    return current


def _new_edition(connection: Connection) -> None:
    upsert(connection, facts, [{"name": _EDITION, "value": new_id()}])
