"""A short list of words as a teacher pastes it: numbered, bulleted, on lines or in a sentence."""

import re

from typing_extensions import TypedDict

from wordtrail.words.grid.entries import join_up
from wordtrail.words.grid.errors import SpellingError
from wordtrail.words.lists.word_file import entries_of
from wordtrail.words.lists.word_table import Column, word_column

# "1." or "2)" anywhere; at the start of a line also "3:", "4 -" or a bare "5"; and bullets.
_NUMBER = re.compile(r"(?<![^\s,;\"])\(?\d+[.)]|^\"?\d+(?::|\s+[-\u2013]|(?=[\s,;\"]|$))")
_BULLET = re.compile(
    r"^\s*(?:[-*+>\u2013\u2014]|[a-z][.)]\s)|[|\u00b7\u2022\u25aa\u25cf\u25e6\uf0b7]"
)
# A meaning, in brackets or after a dash or a colon.
_ASIDE = re.compile(r"\([^()]*\)|(?<=[^\W\d])(?: [-=\u2013\u2014] |: ).*")
# More words than any one entry has, so the spaces must be parting entries.
_LONGEST_PHRASE = 3
_HEADING = "This looks like a heading."


class ListedWord(TypedDict):
    entry: str
    word: str


class Unread(TypedDict):
    line: int
    entry: str
    reason: str


class WordList(TypedDict):
    words: list[ListedWord]
    skipped: list[Unread]


def read_word_list(text: str) -> WordList:
    listed: WordList = {"words": [], "skipped": []}
    seen = set()
    lines = text.splitlines()
    cells, headings, gaps = word_column(lines) or Column(list(enumerate(lines, start=1)), [], [])
    for unread, reason in (
        (headings, _HEADING),
        (gaps, "This row has nothing in the word column."),
    ):
        listed["skipped"] += [
            {"line": n, "entry": row.strip(), "reason": reason} for n, row in unread
        ]
    for line, entry in _entries(cells):
        try:
            if entry.endswith(":"):
                raise SpellingError(_HEADING)
            word = join_up(entry.rstrip(".!"))
            if len(word) < 2:
                raise SpellingError("A word needs at least two letters.")
        except SpellingError as error:
            listed["skipped"].append({"line": line, "entry": entry, "reason": str(error)})
            continue
        if word not in seen:
            seen.add(word)
            listed["words"].append({"entry": entry, "word": word})
    return listed


def _entries(lines: list[tuple[int, str]]) -> list[tuple[int, str]]:
    found = [(number, entry) for number, line in lines for entry in _entries_on(line.strip())]
    if len(found) == 1 or all(len(entry.split()) > _LONGEST_PHRASE for _, entry in found):
        longest = 2 if len(found) == 1 else _LONGEST_PHRASE
        return [
            (n, part) for n, e in found for part in (e.split() if len(e.split()) > longest else [e])
        ]
    return found


def _entries_on(line: str) -> list[str]:
    if line.startswith("#"):
        return []
    heading, colon, rest = line.partition(":")
    is_headed = colon and not heading.strip().isdigit() and (not rest.strip() or "," in rest)
    plain = _ASIDE.sub("", _NUMBER.sub(",", _BULLET.sub(",", rest.strip() if is_headed else line)))
    entries = list(entries_of(re.sub(r"\s{2,}", ",", plain)))
    return [heading + colon, *entries] if is_headed else entries
