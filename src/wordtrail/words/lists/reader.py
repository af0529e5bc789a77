"""Entries to words: a list that a teacher will check, or a dictionary that nobody will."""

import os
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from wordtrail.words.grid.causes import because, explained
from wordtrail.words.grid.entries import join_up
from wordtrail.words.grid.errors import SpellingError, WordFileError, shorten
from wordtrail.words.grid.spelling import A_TO_Z, Alphabet
from wordtrail.words.lists.files import read_rows
from wordtrail.words.lists.forms import forms_of
from wordtrail.words.lists.layout.entries import dictionary_entries, list_entries
from wordtrail.words.lists.layout.entry import Entry
from wordtrail.words.lists.layout.lines import parts_of
from wordtrail.words.lists.rows import MEGABYTE, FileLimits, UnreadableError
from wordtrail.words.lists.text_rows import text_rows

MAX_MEGABYTES = 16
MAX_LETTERS = 128
# What a game takes for an entry of its list.
MAX_ENTRY = 100
MAX_CLUE = 200
MAX_ENTRIES = 25_000

_MAX_BYTES = MAX_MEGABYTES * MEGABYTE
_DICTIONARY = FileLimits(
    MAX_MEGABYTES, rows=_MAX_BYTES, cells=_MAX_BYTES, characters=_MAX_BYTES, seconds=120
)
_MAX_REPORTED = 20
_MAX_SHOWN = 40
_SENTENCE_MARKS = ".!?\u00a1\u00bf "
_TWO_ALPHABETS = re.compile("[a-z][\u0430-\u045f]|[\u0430-\u045f][a-z]")
_MISREAD = because(
    "two_alphabets", "This mixes two alphabets. If the list does not, save it as UTF-8."
)


class Word(NamedTuple):
    # As it should be listed, and as it is planted.
    entry: str
    word: str
    clue: str = ""
    note: str = ""


class SkippedEntry(NamedTuple):
    line: int
    entry: str
    reason: str

    def __str__(self) -> str:
        shown = shorten(self.entry, _MAX_SHOWN)
        return f"line {self.line}: {shown!r} is not a word. {self.reason}"


class Reading(NamedTuple):
    words: list[Word]
    skipped: list[SkippedEntry]
    # Empty if the list is no table.
    columns: list[str]
    # None if the words came from every column.
    column: int | None


@dataclass(frozen=True, slots=True)
class WordFile:
    path: Path
    words: tuple[str, ...]
    """Normalized, each once, in the order of the file."""
    skipped: tuple[SkippedEntry, ...]

    def report(self) -> list[str]:
        """A line for each of the first skipped entries, and a count of the rest."""
        lines = [f"{self.path}, {entry}" for entry in self.skipped[:_MAX_REPORTED]]
        if rest := len(self.skipped) - len(lines):
            lines.append(f"{self.path}: {rest:,} more skipped.")
        return lines


def read_word_list(
    source: str | bytes,
    alphabet: Alphabet = A_TO_Z,
    *,
    exact: bool = False,
    column: int | str | None = None,
) -> Reading:
    """Pasted text or an uploaded file. Each word comes once, with the first clue that it has."""
    with _naming("The list" if isinstance(source, str) else "The file"):
        cyrillic = exact or alphabet.is_cyrillic
        rows = (
            text_rows(source) if isinstance(source, str) else read_rows(source, cyrillic=cyrillic)
        )
        entries, table = list_entries(rows, column)
        if len(entries) > MAX_ENTRIES:
            raise UnreadableError(
                because("file_too_full", f"is over the limit of {MAX_ENTRIES:,} entries.")
            )
    words: dict[str, Word] = {}
    skipped = []
    for entry in entries:
        try:
            for word in _listed_words(entry, alphabet, exact):
                first = words.setdefault(word.word, word)
                words[word.word] = first._replace(clue=first.clue or word.clue)
        except SpellingError as error:
            skipped.append(SkippedEntry(entry.line, _cut(entry.text, 1000), explained(error)))
    columns, chosen = (table.columns, table.column) if table else ([], None)
    return Reading(list(words.values()), skipped, columns, chosen)


def _listed_words(entry: Entry, alphabet: Alphabet, exact: bool) -> list[Word]:
    if entry.reason:
        raise SpellingError(entry.reason)
    words = []
    for form in forms_of(entry.text.rstrip(". ") or entry.text):
        text = " ".join(form.text.strip(_SENTENCE_MARKS).split())
        if len(text) > MAX_ENTRY:
            raise SpellingError(
                because(
                    "too_long", f"An entry may have {MAX_ENTRY} characters at most.", most=MAX_ENTRY
                )
            )
        word = join_up(text, alphabet, exact=exact)
        if len(word) < 2:
            raise SpellingError(because("few_letters", "A word needs at least two letters."))
        clue = _cut(" ".join((entry.clue or form.clue)[: 5 * MAX_CLUE].split()), MAX_CLUE)
        note = _MISREAD if _TWO_ALPHABETS.search(word) else form.note or entry.note
        words.append(Word(text, word, clue, note))
    return words


def _cut(text: str, most: int) -> str:
    return text if len(text) <= most else f"{text[: most - 1]}\u2026"


def read_word_file(path: str | os.PathLike[str], alphabet: Alphabet = A_TO_Z) -> WordFile:
    """Read a file that holds at least one word, setting aside the entries that are not words."""
    path = Path(path)
    try:
        with path.open("rb") as file:
            content = file.read(_MAX_BYTES + 1)
    except OSError as error:
        raise WordFileError(f"Cannot read {path}: {error.strerror}.") from error
    with _naming(str(path)):
        rows = read_rows(content, _DICTIONARY, cyrillic=alphabet.is_cyrillic)
        words, skipped = _dictionary_words(dictionary_entries(rows), alphabet)
    if not words:
        raise WordFileError(f"{path} holds no words" + (f"; {skipped[0]}" if skipped else "."))
    return WordFile(path, words, skipped)


def read_typed_words(
    text: str, alphabet: Alphabet = A_TO_Z
) -> tuple[tuple[str, ...], tuple[SkippedEntry, ...]]:
    """Words parted by commas or line ends. No labels or meanings are looked for."""
    parts = parts_of(",".join(text.splitlines()))
    return _dictionary_words((Entry(1, part) for part in parts), alphabet)


def _dictionary_words(
    entries: Iterable[Entry], alphabet: Alphabet
) -> tuple[tuple[str, ...], tuple[SkippedEntry, ...]]:
    words: dict[str, None] = {}
    skipped = []
    for line, text, _, _, reason in entries:
        try:
            if reason:
                raise SpellingError(reason)
            if len(text) > MAX_LETTERS:
                raise SpellingError(f"No board has room for more than {MAX_LETTERS} letters.")
            forms = [text] if text.isalpha() else _sure_forms(text)
            words.update(dict.fromkeys(map(alphabet.normalize, forms)))
        except SpellingError as error:
            skipped.append(SkippedEntry(line, text, str(error)))
    return tuple(words), tuple(skipped)


def _sure_forms(text: str) -> list[str]:
    """A form that is in doubt is left as it was written, so that it is refused and reported."""
    forms = forms_of(text)
    return [text if form.note else form.text for form in forms]


@contextmanager
def _naming(name: str) -> Iterator[None]:
    try:
        yield
    except UnreadableError as error:
        raise error.of(name) from None
