"""Cursors. One names a place in time, or for a short or ranked list, how many rows to skip."""

import re
from collections.abc import Sequence
from typing import TypeVar

from wordtrail.rules.model.refusals import Refusal, invalid
from wordtrail.store.sql import Place

T = TypeVar("T")


def cursor_after(places: Sequence[Place], limit: int) -> str | None:
    return "{}-{}".format(*places[limit - 1]) if len(places) > limit else None


def place_of(cursor: str | None) -> Place | None:
    if not cursor:
        return None
    parts = re.fullmatch(r"([0-9]{1,15})-([a-z0-9]{1,32})", cursor)
    if parts is None:
        raise _bad_cursor()
    return int(parts[1]), parts[2]


def skipped(cursor: str | None) -> int:
    if cursor and not re.fullmatch(r"[0-9]{1,3}", cursor):
        raise _bad_cursor()
    return int(cursor or 0)


def page_of(rows: Sequence[T], cursor: str | None, limit: int | None) -> tuple[list[T], str | None]:
    """A page of rows that are all at hand, and the next cursor. No limit means all the rest."""
    start = skipped(cursor)
    end = len(rows) if limit is None else start + limit
    return list(rows[start:end]), str(end) if end < len(rows) else None


def _bad_cursor() -> Refusal:
    return invalid("cursor", "use the value of `next` from the page before.")
