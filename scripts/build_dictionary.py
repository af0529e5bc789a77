"""Rebuild the graded word lists in src/wordtrail/words/data from their sources.

Needs Debian's `scowl` package and npm. docs/dictionary.md gives the recipe.
"""

import argparse
import io
import re
import sys
import tarfile
from collections.abc import Iterator
from pathlib import Path

from build_definitions import read_words
from npm import fetch_package

from wordtrail.words.dictionary.bundled import DATA, GRADES, Grade
from wordtrail.words.grid.errors import SpellingError
from wordtrail.words.grid.spelling import normalize

EDITS = Path(__file__).with_name("dictionary")
WORD_LIST = "word-list@4.1.0"

# SCOWL's levels run from 10, the most familiar, to 95, which is full of names and abbreviations.
COMMON_LEVEL = 35
KNOWN_LEVEL = 60
HIGHEST_LEVEL = 80
MAIN_SPELLINGS = {"english", "american", "british"}
SCOWL_FILE = re.compile(r"(?P<spelling>\w+)-(?P<kind>words|abbreviations)\.(?P<level>\d+)")


def fetch_word_list() -> set[str]:
    with tarfile.open(fileobj=io.BytesIO(fetch_package(WORD_LIST))) as package:
        words = package.extractfile("package/words.txt") or sys.exit("words.txt is missing.")
        return set(words.read().decode().split())


def spellings(path: Path) -> Iterator[str]:
    """A SCOWL file's entries, less those with a capital, an apostrophe or a hyphen."""
    for entry in path.read_text(encoding="utf-8").split():
        try:
            if entry.islower() and len(word := normalize(entry)) > 1:
                yield word
        except SpellingError:
            continue


def graded_words(scowl: Path, second_source: set[str]) -> Iterator[tuple[str, Grade]]:
    for path in scowl.iterdir():
        name = SCOWL_FILE.fullmatch(path.name)
        if name is None or (level := int(name["level"])) > HIGHEST_LEVEL:
            continue
        trusted = name["kind"] == "words" and level <= KNOWN_LEVEL
        grade: Grade = "known" if level <= KNOWN_LEVEL else "obscure"
        if trusted and level <= COMMON_LEVEL and name["spelling"] in MAIN_SPELLINGS:
            grade = "common"
        for word in spellings(path):
            if word in second_source or (trusted and len(word) > 2):
                yield word, grade


def read_edit(name: str) -> set[str]:
    return read_words([EDITS / f"{name}.txt"])


def write_list(name: str, words: set[str]) -> None:
    (DATA / f"{name}.txt").write_bytes("".join(f"{word}\n" for word in sorted(words)).encode())
    print(f"{name}: {len(words):,}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scowl", type=Path, default=Path("/usr/share/dict/scowl"))
    scowl = parser.parse_args().scowl
    if not scowl.is_dir():
        sys.exit(f"{scowl} is missing: install Debian's scowl package, or give --scowl.")

    grades: dict[str, Grade] = {}
    for word, grade in graded_words(scowl, fetch_word_list()):
        grades[word] = min(grade, grades.get(word, grade), key=GRADES.index)
    grades.update(dict.fromkeys(read_edit("additions") | read_edit("uncommon"), "known"))
    for word in read_edit("slurs") | read_edit("removals"):
        grades.pop(word, None)

    for grade in GRADES:
        write_list(grade, {word for word in grades if grades[word] == grade})
    write_list("rude", read_edit("rude") & grades.keys())


if __name__ == "__main__":
    main()
