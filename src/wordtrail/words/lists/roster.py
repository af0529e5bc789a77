"""Rows to pupils' names: a class roster, as a school's software or a teacher writes it."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from wordtrail.words.grid.causes import because
from wordtrail.words.grid.errors import WordFileError
from wordtrail.words.lists.roster_columns import (
    NAME,
    bare,
    columns_of_names,
    columns_of_whole_names,
)
from wordtrail.words.lists.roster_headings import columns_named, is_heading, without_roles
from wordtrail.words.lists.rows import UPLOAD, Row, too_much

_TITLE = re.compile(
    r"(?i)\b(?:class|register|roster|school|teacher|total|printed|group|pupils|students|boys|girls|"
    r"classe|klasse|класс)\b|^(?:mrs?|ms|miss|dr)\.?\s++\w|:|"
    # These words may also be names, so they count only beside a number or a season.
    r"\b(?:page|year|grade|term|list|roll|clase|klas)\W++(?:\d|(?:one|two|three|four|five|six)\b)|"
    r"\d\w*+\s++(?:year|grade|term)\b|\b(?:autumn|fall|spring|summer|winter) term\b|"
    r"^\w{3,6}day,?\s++(?:\w++\s++)?\d"
)
# The rows that Canvas and Google Classroom put among the pupils of a grade book.
_NOT_PUPILS = {"date", "points", "pointspossible", "classaverage", "teststudent"}
_SUFFIX = re.compile(r"(?i),\s*+([js]r\.?|ii|iii|iv)\s*+(?=,|$)")
_MAX_SHOWN = 100
_A_TITLE = because("heading", "It looks like a title.")
_SURNAME_FIRST = because("surname_first", "Each line was read as a surname, and then a first name.")
_SURNAME_LAST = because("surname_last", "Each line was read as a first name, and then a surname.")


class Roster(NamedTuple):
    names: list[str]
    # The line, its text, and why it was left out.
    skipped: list[tuple[int, str, str]]
    # What was guessed, if the roster could be read another way.
    note: str | None = None


def read_roster(rows: Iterable[Row]) -> Roster:
    everything = without_roles(list(rows))
    # Columns are read down every row, so the cells that a short row lacks count too.
    if len(everything) * max((len(row.cells) for row in everything), default=0) > UPLOAD.cells:
        raise too_much(UPLOAD.cells, "cells, with the empty ones")
    head = _first_heading(everything)
    read = _without_headings(everything) if head is None else _under_headings(everything, head)
    if not read.names:
        raise WordFileError(
            because("no_names", "No names were found. Put each pupil on a line of their own.")
        )
    return read


def _first_heading(rows: list[Row]) -> int | None:
    follows_names = False
    for n, row in enumerate(rows):
        is_alone = row.filled == 1
        if is_heading(row) or (is_alone and not follows_names and columns_named(row.cells)):
            return n
        follows_names = follows_names or not _is_title(row)
    return None


def _under_headings(rows: list[Row], head: int) -> Roster:
    titles = _as_titles(rows[: head + (not is_heading(rows[head]))])
    if len(rows[head].cells) == 1:
        below = _without_headings([row for row in rows[head + 1 :] if not is_heading(row)])
        return below._replace(skipped=titles + below.skipped)
    read, pupils = Roster([], titles), columns_named(rows[head].cells)
    for row in rows[head + 1 :]:
        if is_heading(row):
            pupils = columns_named(row.cells)
        elif row.filled == 1 and _is_title(row):
            read.skipped.extend(_as_titles([row]))
        else:
            cells = dict(enumerate(row.cells))
            names = [
                " ".join(next(filter(None, map(cells.get, columns)), "") for columns in parts)
                for parts in pupils
            ]
            for name in list(filter(str.strip, names)) or [""]:
                _add(read, row, name)
    return read


def _without_headings(rows: list[Row]) -> Roster:
    lines = [(row, [cell for cell in map(bare, row.cells) if cell]) for row in rows]
    body = [(row, cells) for row, cells in lines if not _is_title(row)]
    is_table = len(body) > 1 and any(len(cells) > 1 for _, cells in body)
    by_commas = all(
        ", " in row.text and row.cells == tuple(map(str.strip, row.text.split(",")))
        for row, cells in body
        if len(cells) > 1
    )
    is_list = by_commas and any(
        len(cells) > 2 and all(map(NAME.fullmatch, cells)) for _, cells in body
    )
    columns = columns_of_names([row for row, _ in body]) if is_table and not is_list else None
    note = None
    side_by_side = (
        columns_of_whole_names([row for row, _ in body]) if columns and not by_commas else []
    )
    if len(side_by_side) > 1:
        note = because("columns_of_names", "Each column of whole names was read as more pupils.")
    elif columns and len(columns) > 1:
        columns = columns[::-1] if by_commas else columns
        note = _SURNAME_FIRST if by_commas else _SURNAME_LAST
    read = Roster([], [], note)
    for row, cells in lines:
        if _is_title(row):
            read.skipped.extend(_as_titles([row]))
        elif len(side_by_side) > 1:
            for cell in (row.cells[n] for n in side_by_side if n < len(row.cells) and row.cells[n]):
                _add(read, row, cell)
        elif columns and len(cells) > 1:
            _add(read, row, " ".join(bare(row.cells[n]) for n in columns if n < len(row.cells)))
        else:
            for cell in cells:
                _add(read, row, cell)
    return read


def _is_title(row: Row) -> bool:
    cells = [cell for cell in map(bare, row.cells) if cell]
    if len(cells) > 1 and any(map(_could_be_name, cells)):
        return False
    return row.style == "heading" or row.text.startswith("#") or any(map(_TITLE.search, cells))


def _could_be_name(text: str) -> bool:
    return bool(NAME.fullmatch(text)) and not _TITLE.search(text)


def _add(read: Roster, row: Row, text: str) -> None:
    suffix = _SUFFIX.search(text := bare(text))
    surname, _, first = _SUFFIX.sub("", text).partition(",")
    name = " ".join(f"{first} {surname} {suffix[1] if suffix else ''}".split())
    if name.replace(" ", "").lower() in _NOT_PUPILS or ":" in name:
        read.skipped.append(
            (row.line, name, because("not_a_name", "It does not look like a pupil."))
        )
    elif any(map(str.isalpha, name)) and "@" not in name[1:]:
        read.names.append(name)
    else:
        read.skipped.append(
            (
                row.line,
                name or row.text[:_MAX_SHOWN].strip(),
                because("not_a_name", "It holds no name."),
            )
        )


def _as_titles(rows: Iterable[Row]) -> list[tuple[int, str, str]]:
    return [(row.line, " ".join(filter(None, row.cells)), _A_TITLE) for row in rows]
