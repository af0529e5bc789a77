"""Read a language's labelled lists.

A line is `word`, or `headword+` for an entry with all its forms. With `-` before it, it is an
exception to the file's other lines. `#` starts a comment.
"""

import sys
import unicodedata
from pathlib import Path

from languages.entries import Entries


class Labels:
    def __init__(self, folder: Path, entries: Entries) -> None:
        self._folder = folder
        self._entries = entries

    def read(self, name: str) -> tuple[set[str], set[str]]:
        """The spellings that a list names, and its exceptions."""
        path = self._folder / f"{name}.txt"
        text = path.read_text(encoding="utf-8-sig") if path.exists() else ""
        listed: set[str] = set()
        excepted: set[str] = set()
        for line in unicodedata.normalize("NFC", text).splitlines():
            for item in line.partition("#")[0].split():
                to = excepted if item.startswith("-") else listed
                to.update(self._spellings(name, item.removeprefix("-")))
        return listed - excepted, excepted

    def _spellings(self, name: str, item: str) -> list[str]:
        if not item.endswith("+"):
            return [item]
        headword = item.removesuffix("+")
        for variant in (headword, headword.lower(), headword.capitalize()):
            if forms := self._entries.forms(variant):
                return forms
        report(name, "not a headword, so taken without forms", {headword})
        return [headword]


def report(name: str, problem: str, words: set[str]) -> None:
    if words:
        print(f"{name}.txt: {problem}: {' '.join(sorted(words))}", file=sys.stderr)
