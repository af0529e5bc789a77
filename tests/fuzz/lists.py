"""Word lists and rosters, pasted or in text files."""

import tempfile
from collections.abc import Iterable
from functools import partial
from pathlib import Path
from random import Random

from tests.fuzz.mutation import saved_as_text, some_text
from tests.fuzz.target import Target
from tests.words.test_list_kinds import WORDS
from tests.words.test_roster import ROSTERS, TABLES
from wordtrail import WordsError
from wordtrail.web.routes.word_lists import MAX_LIST_TEXT, MAX_ROSTER_TEXT
from wordtrail.words.grid.entries import join_up
from wordtrail.words.languages.language import CODES, language_of
from wordtrail.words.lists import reader
from wordtrail.words.lists.files import read_rows
from wordtrail.words.lists.roster import read_roster
from wordtrail.words.lists.rows import UPLOAD
from wordtrail.words.lists.text_rows import text_rows

MARKS = [*" \n\t,;:|/()[]<>\"'#.*_-=+@`!1", ", ", " - ", "  ", "\n\n", "1. ", "---", "\u2022 "]
MARKS += ["sep=;\n", "|---|\n", "Ã©"]
LIST_SAMPLES = [
    *WORDS,
    'Word,Definition\ncat,"a pet,\nwith fur"\nice cream,cold',
    "Dear families,\nHere are our spellings.\notter\nheron\nThanks,\nMs Reed",
    "---\ntitle: Ponds\n---\notter\nheron",
    "Слово; Перевод; кошка; cat; ёж; hedgehog",
]
LIST_PIECES = [*MARKS, "Word", "clue", "English", "newt", "a", "la rana", "Week 3", "Name", "(v.)"]
LIST_PIECES += ["**", " and ", "(s)", "/a", "to walk in water", "It swims.", "n", "año", "Dear all"]
ROSTER_SAMPLES = [
    *ROSTERS,
    *("\n".join(map(mark.join, rows)) for rows in TABLES for mark in ",;\t"),
]
ROSTER_PIECES = [*MARKS, "Name", "First", "Last", "Boys", "Student", "Known as", "Class 3", "F"]
ROSTER_PIECES += ["Li", "Li Wu", ", Jr.", "<a@b.c>", "Year", "Monday", "[1]", "Zoë"]


def list_options(random: Random) -> dict[str, object]:
    return {
        "code": random.choice(CODES),
        "exact": random.random() < 0.3,
        "column": random.choice([None] * 12 + [0, 1, 2, -1, "Word", "column 2"]),
    }


def make_list(random: Random, length: int) -> partial[None]:
    text = some_text(random, LIST_SAMPLES, LIST_PIECES, length)
    if random.random() < 0.1:
        return partial(read_dictionary, saved_as_text(random, text))
    is_file = length > MAX_LIST_TEXT or random.random() < 0.2
    source = saved_as_text(random, text) if is_file else text
    return partial(read_list, source, **list_options(random))


def read_list(source: str | bytes, code: str, exact: bool, column: int | str | None) -> None:
    alphabet = language_of(code).alphabet
    reading = reader.read_word_list(source, alphabet, exact=exact, column=column)
    assert len(reading.words) <= reader.MAX_ENTRIES
    for entry, word, clue, _ in reading.words:
        assert join_up(entry, alphabet, exact=exact) == word
        assert len(entry) <= reader.MAX_ENTRY and len(clue) <= reader.MAX_CLUE
    assert reading.column is None or 0 <= reading.column < len(reading.columns)
    check_skipped(reading.skipped)


def read_dictionary(content: bytes) -> None:
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder, "words")).write_bytes(content)
        read = reader.read_word_file(path)
    assert all(word.isascii() and word.isalpha() and word.islower() for word in read.words)
    check_skipped(read.skipped)


def make_roster(random: Random, length: int) -> partial[None]:
    text = some_text(random, ROSTER_SAMPLES, ROSTER_PIECES, length)
    is_file = length > MAX_ROSTER_TEXT or random.random() < 0.2
    return partial(read_names, saved_as_text(random, text) if is_file else text)


def read_names(source: str | bytes) -> None:
    rows = text_rows(source) if isinstance(source, str) else read_rows(source, cyrillic=True)
    roster = read_roster(rows)
    assert roster.names
    assert all(name == name.strip() and any(map(str.isalpha, name)) for name in roster.names)
    check_skipped(roster.skipped)


def check_skipped(skipped: Iterable[tuple[int, str, str]]) -> None:
    assert all(line >= 1 and reason for line, _, reason in skipped)


LISTS = Target("lists", make_list, WordsError, UPLOAD.characters)
ROSTER = Target("rosters", make_roster, WordsError, UPLOAD.characters)
