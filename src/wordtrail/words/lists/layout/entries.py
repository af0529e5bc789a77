"""Rows to entries: a table is read by its columns, and everything else line by line."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, groupby, islice
from operator import attrgetter

from wordtrail.words.grid.causes import because
from wordtrail.words.lists.layout.columns import Table
from wordtrail.words.lists.layout.entry import HEADING, Entry, Line
from wordtrail.words.lists.layout.free_text import read_lines, read_plainly
from wordtrail.words.lists.layout.tables import (
    SAMPLE_ROWS,
    find_table,
    heads_a_list,
    is_only_headings,
)
from wordtrail.words.lists.rows import Row, UnreadableError

_NO_WORD = because("empty_cell", "This row has nothing in the word column.")
# Nearly every line of a dictionary. It has no numbering, label or meaning to look for.
_ONLY_WORDS = re.compile(r"[^\W\d_](?:[^\W_]++|['-](?=[^\W_])|[,;\t] ?(?!['-]))*+")
_WORD = re.compile(r"[^\s,;]++")


def list_entries(
    rows: Iterable[Row], column: int | str | None = None
) -> tuple[list[Entry], Table | None]:
    """The entries of a list that somebody will check, and its longest table."""
    parts = [list(part) for _, part in groupby(_refuse_only_headings(rows), attrgetter("part"))]
    tables = [find_table(part[:SAMPLE_ROWS], guess=True) for part in parts]
    sized = [(len(part), table) for part, table in zip(parts, tables, strict=True) if table]
    main = max(sized, key=lambda pair: pair[0])[1] if sized else None
    if main and column is not None:
        index, width = main.index_of(column), len(main.columns)
        tables = [t.choosing(index) if t and len(t.columns) == width else t for t in tables]
        main = main.choosing(index)
    found: list[Line | Entry] = []
    for part, table in zip(parts, tables, strict=True):
        if not found and len(part) > 1 and not table and _is_heading_of(part[0], part[1]):
            found.append(_heading(part.pop(0)))
        found += _read_part(part, table, guess=True)
    return read_lines(found), main


def dictionary_entries(rows: Iterable[Row]) -> Iterator[Entry]:
    """The entries of a dictionary, one by one. Nobody checks them, so no title is guessed."""
    for _, part in groupby(_refuse_only_headings(rows), attrgetter("part")):
        sample = list(islice(part, SAMPLE_ROWS))
        table = find_table(sample, guess=False)
        every_row = chain(sample, part)  # noqa: B031
        if table and (table.top or table.column is not None):
            for found in _read_part(every_row, table, guess=False):
                yield from [found] if isinstance(found, Entry) else read_plainly(found)
            continue
        for row in every_row:
            if row.text.isalpha() and row.style != "heading":
                yield Entry(row.line, row.text)
            elif _ONLY_WORDS.fullmatch(row.text) and row.style != "heading":
                for word in _WORD.findall(row.text):
                    yield Entry(row.line, word)
            else:
                for line in _lines(row, row.text):
                    yield from read_plainly(line)


def _is_heading_of(first: Row, second: Row) -> bool:
    """Whether the first row is a heading such as "Words". Above "work", "word" is an entry."""
    word, below = first.text.strip(), second.text.strip()
    is_alike = word.islower() and word.isalpha() and below.startswith(word[:3])
    return heads_a_list(first) and not is_alike


def _refuse_only_headings(rows: Iterable[Row]) -> Iterator[Row]:
    rest = iter(rows)
    start = list(islice(rest, 4))
    titles = all(row.filled == 1 for row in start[:-1])
    if 0 < len(start) < 4 and titles and is_only_headings(start[-1]):
        raise UnreadableError(
            because("only_headings", "has only headings, and no words under them.")
        )
    return chain(start, rest)


def _read_part(rows: Iterable[Row], table: Table | None, *, guess: bool) -> Iterator[Line | Entry]:
    for row in rows:
        top = table.top if table else None
        if top and (
            row.cells == top.cells or (guess and row.line < top.line and _could_be_title(row))
        ):
            yield _heading(row)
        elif table is None or (top and row.line < top.line):
            yield from _lines(row, row.text)
        elif table.column is None:
            yield from _grid_row(row, table)
        else:
            yield from _table_row(row, table)


def _could_be_title(row: Row) -> bool:
    """For a row above a table, which may also be a list of words in its own right."""
    return row.style != "item" and (row.filled < 3 or not row.text.islower())


def _grid_row(row: Row, table: Table) -> Iterator[Line]:
    text = "\t".join(row.cells) if "\n" in row.text else row.text
    for line in _lines(row, text.strip().strip("|")):
        yield line._replace(note=table.note)


def _table_row(row: Row, table: Table) -> Iterator[Line | Entry]:
    assert table.column is not None
    cells = [*row.cells, *[""] * len(table.columns)]
    filled = [at for at in table.word_columns() if cells[at]]
    if not filled:
        yield Entry(row.line, row.text.strip(), reason=_NO_WORD)
    for at in filled:
        clue_at = None if table.clue is None else table.clue + at - table.column
        clue = "" if clue_at is None or clue_at < 0 else cells[clue_at]
        # A meaning in the last column may have commas of its own.
        if clue_at == len(table.columns) - 1 and len(row.cells) > len(table.columns):
            clue = ", ".join(filter(None, cells[clue_at:]))
        elif clue and clue_at == table.column + 1 and not table.top and ", " in row.text:
            clue = _whole_clue(row, clue)
        alone = row.filled == 1
        for line in _lines(row, cells[at]):
            yield line._replace(clue=clue, style=line.style if alone else "cell")


def _whole_clue(row: Row, clue: str) -> str:
    """In a typed line such as "wade, to walk, slowly", the later commas belong to the clue."""
    typed = row.text.partition(", ")[2].strip()
    return typed if typed.startswith(clue) else clue


def _lines(row: Row, text: str) -> Iterator[Line]:
    for line in text.splitlines():
        yield Line(row.line, line, row.style)


def _heading(row: Row) -> Entry:
    return Entry(row.line, row.text.strip(), reason=HEADING)
