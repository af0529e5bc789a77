"""Rebuild the graded word lists in src/wordtrail/words/languages/en from their sources.

Needs Debian's `scowl` package, npm and wordfreq. docs/dictionary.md gives the recipe.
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
from wordfreq import zipf_frequency

from wordtrail.words.dictionary.bundled import GRADES, Grade
from wordtrail.words.grid.errors import SpellingError
from wordtrail.words.grid.spelling import A_TO_Z
from wordtrail.words.languages.language import ENGLISH, language_of

DATA = language_of(ENGLISH).folder
EDITS = Path(__file__).with_name("dictionary")
WORD_LIST = "word-list@4.1.0"

# SCOWL's levels run from 10, the most familiar, to 95, which is full of names and abbreviations.
COMMON_LEVEL = 35
KNOWN_LEVEL = 60
HIGHEST_LEVEL = 80
MAIN_SPELLINGS = {"english", "american", "british"}
# On the Zipf scale, 3 is once in a million words, and 2 is a tenth of that.
FREQUENT = 3.0
IN_USE = 2.0
# A short word's figure is raised by names, abbreviations and typing slips that are spelled alike.
SHORT_LETTERS = 5
IN_USE_IF_SHORT = 2.3
SCOWL_NAMES = re.compile(r"\w+-(upper|proper-names|abbreviations|contractions)\.(?P<level>\d+)")
SCOWL_FILE = re.compile(r"(?P<spelling>\w+)-(?P<kind>words|abbreviations)\.(?P<level>\d+)")


def fetch_word_list() -> set[str]:
    with tarfile.open(fileobj=io.BytesIO(fetch_package(WORD_LIST))) as package:
        words = package.extractfile("package/words.txt") or sys.exit("words.txt is missing.")
        return set(words.read().decode().split())


def spellings(path: Path) -> Iterator[str]:
    """A SCOWL file's entries, less those with a capital, an apostrophe or a hyphen."""
    for entry in path.read_text(encoding="utf-8").split():
        try:
            if entry.islower() and len(word := A_TO_Z.normalize(entry)) > 1:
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


def names_and_abbreviations(scowl: Path) -> set[str]:
    """In lower case. wordfreq ignores case, so their use would count towards the word's."""
    return {
        entry.lower().replace("'", "")
        for path in scowl.iterdir()
        if (name := SCOWL_NAMES.fullmatch(path.name)) and int(name["level"]) <= KNOWN_LEVEL
        for entry in path.read_text(encoding="utf-8").split()
    }


def by_frequency(word: str, grade: Grade, lookalikes: set[str]) -> Grade:
    """Correct SCOWL's grade, which is the same for every inflection, by this form's own use."""
    zipf = zipf_frequency(word, "en")
    if grade == "common":
        needed = IN_USE_IF_SHORT if len(word) <= SHORT_LETTERS else IN_USE
        return "common" if zipf >= needed else "known"
    if grade == "known" and zipf >= FREQUENT and len(word) > 2 and word not in lookalikes:
        return "common"
    return grade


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
    grades.update(dict.fromkeys(read_edit("additions"), "known"))
    lookalikes = names_and_abbreviations(scowl)
    grades = {word: by_frequency(word, grade, lookalikes) for word, grade in grades.items()}
    grades.update(dict.fromkeys(read_edit("uncommon"), "known"))
    grades.update(dict.fromkeys(read_edit("everyday"), "common"))
    for word in read_edit("slurs") | read_edit("removals"):
        grades.pop(word, None)

    for grade in GRADES:
        write_list(grade, {word for word in grades if grades[word] == grade})
    write_list("rude", read_edit("rude") & grades.keys())


if __name__ == "__main__":
    main()
