"""What any file is first read into, and how much of it may be read."""

from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from wordtrail.words.grid.causes import Explained, because, explained
from wordtrail.words.grid.errors import WordFileError

MEGABYTE = 1024 * 1024

Style = Literal["plain", "heading", "item"]


class Row(NamedTuple):
    """A line, a paragraph or a row of a table. It is never empty."""

    # From 1. Empty rows are counted, so they show as gaps.
    line: int
    # As it was written. The cells of a document's table are parted by tabs.
    text: str
    # A guess for plain text, where a comma need not part cells.
    cells: tuple[str, ...]
    # What the file's own formatting says that it is.
    style: Style = "plain"
    # Changes where a table or a sheet starts or ends.
    part: int = 0

    @property
    def filled(self) -> int:
        """How many of its cells are not empty."""
        return len(self.cells) - self.cells.count("")

    def cell(self, at: int) -> str:
        return self.cells[at] if at < len(self.cells) else ""


class FileLimits(NamedTuple):
    megabytes: int
    rows: int
    cells: int
    characters: int
    # The rest are for Word files and spreadsheets.
    seconds: float
    unpacked_megabytes: int = 100
    memory_megabytes: int = 500


UPLOAD = FileLimits(megabytes=10, rows=20_000, cells=200_000, characters=500_000, seconds=20)


class UnreadableError(WordFileError):
    """Its message lacks a subject, as in "is a PDF". `of` puts the file's name before it."""

    def of(self, name: str) -> WordFileError:
        why = explained(self)
        return WordFileError(Explained(f"{name} {why}", why.cause, why.values))


def too_much(most: int, what: str) -> UnreadableError:
    text = f"is over the limit of {most:,} {what}."
    if what == "MB":
        return UnreadableError(because("file_too_large", text, megabytes=most))
    return UnreadableError(because("file_too_full", text))


def has_password() -> UnreadableError:
    return UnreadableError(because("file_password", "has a password. Save a copy without one."))


def not_readable(kind: str, advice: str = "Copy the list from it, and paste that.") -> Exception:
    text = f"is {kind}, not plain text, a .docx file or a spreadsheet. {advice}"
    return UnreadableError(because("file_kind", text))


def within(limits: FileLimits, rows: Iterable[Row]) -> Iterator[Row]:
    cells = characters = 0
    for count, row in enumerate(rows, start=1):
        cells += len(row.cells)
        characters += len(row.text)
        if count > limits.rows:
            raise too_much(limits.rows, "rows")
        if cells > limits.cells:
            raise too_much(limits.cells, "cells")
        if characters > limits.characters:
            raise too_much(limits.characters, "characters")
        yield row
