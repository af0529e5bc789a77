"""Which of a table's columns hold the words and the clues."""

import re
import textwrap
from collections.abc import Callable, Sequence
from typing import NamedTuple

from wordtrail.words.grid.causes import because
from wordtrail.words.grid.errors import ColumnError
from wordtrail.words.lists.layout.column_names import (
    EXAMPLES,
    KNOWN,
    LANGUAGES,
    MAYBE_WORDS,
    MEANINGS,
    OTHERS,
    WORDS,
    plain_heading,
)
from wordtrail.words.lists.layout.phrases import has_article, is_part_of_speech, is_title, is_wordy
from wordtrail.words.lists.rows import Row

# No list has more columns than this.
MOST_COLUMNS = 64
NUMBERED = re.compile(r"\(?\d{1,3}[.)](?!\d)")
NO_LETTERS = re.compile(r"[\W\d_]+")


class Table(NamedTuple):
    # The row of headings.
    top: Row | None
    # A heading for each column, or else its number.
    columns: list[str]
    # None if the words are in every column.
    column: int | None
    clue: int | None = None
    # Set where two columns were read as words, and one of them may hold meanings.
    note: str = ""

    def word_columns(self) -> list[int]:
        """Several, where a long list is set in columns side by side under the same heading."""
        assert self.column is not None
        chosen = self.columns[self.column]
        repeated = plain_heading(chosen) in KNOWN
        same = [at for at, name in enumerate(self.columns) if name == chosen]
        return same if repeated else [self.column]

    def choosing(self, column: int) -> "Table":
        """If the column of clues is chosen, the words become the clues."""
        clue = self.column if column == self.clue else self.clue
        if self.note:
            clue = 1 - column
        return self._replace(column=column, clue=clue, note="")

    def index_of(self, column: int | str) -> int:
        names = [name.casefold() for name in self.columns]
        wanted = str(column).strip().casefold()
        if isinstance(column, str) and wanted in names:
            return names.index(wanted)
        if wanted in (numbers := [str(at) for at in range(len(names))]):
            return numbers.index(wanted)
        listed = textwrap.shorten(", ".join(f'"{name}"' for name in self.columns), 300)
        raise ColumnError(f"There is no such column. Give a number from 0, or one of {listed}.")


def table_of(top: Row | None, body: Sequence[Row]) -> Table:
    width = max(len(row.cells) for row in (*body, *([top] if top else ())))
    headings = [
        _shown_heading(top.cell(at)) if top else "" for at in range(min(width, MOST_COLUMNS))
    ]
    columns = [[cell for row in body if (cell := row.cell(at))] for at in range(len(headings))]
    while len(headings) > 1 and not headings[-1] and not columns[len(headings) - 1]:
        headings.pop()
    names = list(map(plain_heading, headings))
    shown = [heading or f"Column {at + 1}" for at, heading in enumerate(headings)]

    def first(known: frozenset[str], but: int | None = None) -> int | None:
        return next((at for at, name in enumerate(names) if name in known and at != but), None)

    def mostly(test: Callable[[str], object], at: int) -> bool:
        # One cell in an otherwise empty column shows nothing.
        most = len(columns[at]) if top else len(body)
        return sum(bool(test(cell)) for cell in columns[at]) * 2 > most

    texts = [at for at in range(len(names)) if columns[at] and not mostly(is_no_word, at)]
    grammar = [at for at in texts if mostly(is_part_of_speech, at)]
    wordy = [at for at in texts if mostly(is_meaning, at)]
    short = [
        at
        for at in texts
        if at not in grammar + wordy and names[at] not in MEANINGS | EXAMPLES | OTHERS
    ]
    named = (first(known) for known in (WORDS, MAYBE_WORDS, LANGUAGES))
    column = next((at for at in named if at is not None), None)
    if column is None:
        explained = wordy or (grammar and len(body) > 2) or first(MEANINGS) is not None
        nouns = [at for at in short if mostly(has_article, at)]
        if short and (explained or len(nouns) == 1):
            column = (nouns or short)[0]
        elif len(short) == 1 and top:
            column = short[0]
        else:
            paired = (
                not top and short == [0, 1] and len(names) == 2 and not mostly(NUMBERED.match, 1)
            )
            note = because(
                "both_columns",
                "Both columns were read as words. Choose one if the other has their meanings.",
            )
            return Table(top, shown, None, note=note if paired else "")
    clues = [first(MEANINGS, column), first(LANGUAGES, column), first(EXAMPLES, column)]
    clues += [at for at in wordy if at != column]
    clues += [] if top and names[column] in KNOWN else [at for at in short if at != column]
    return Table(top, shown, column, next((at for at in clues if at is not None), None))


def is_meaning(cell: str) -> bool:
    return "\n" not in cell and (is_wordy(cell) or len(cell.split()) > 3)


def is_no_word(cell: str) -> bool:
    return bool(NO_LETTERS.fullmatch(cell)) or (is_title_cell(cell) and len(cell.split()) < 4)


def is_title_cell(cell: str) -> bool:
    """True for "Week 6", and false for "6. newt"."""
    return is_title(cell) and not NUMBERED.match(cell)


def _shown_heading(cell: str) -> str:
    spaced = " ".join(cell[:100].strip('*_":').split())
    return "".join(filter(str.isprintable, spaced))
