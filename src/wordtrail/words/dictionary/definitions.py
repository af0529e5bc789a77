"""What English words mean, in senses fit for a classroom.

`definitions.zip` is made from WordNet by `scripts/build_definitions.py`, which has already chosen
the senses and worked out the inflections. It has a page for each pair of first letters, so that a
look-up unpacks little. A line of a page holds, parted by tabs: a headword, its part of speech, the
words that it defines, and the text. A word's most used part of speech comes first.
"""

import io
import threading
import zipfile
from functools import cache, lru_cache

# Pydantic reads this TypedDict, and before Python 3.12 it refuses the one in `typing`.
from typing_extensions import TypedDict

from wordtrail.words.languages.language import ENGLISH, language_of

_READING = threading.Lock()


class Definition(TypedDict):
    base: str
    """The headword: "run" for "ran"."""
    part_of_speech: str
    """One of noun, verb, adjective and adverb."""
    text: str


def define(word: str) -> list[Definition]:
    """The most ordinary sense of a normalized word for each part of speech, if it has any."""
    found = []
    for line in _page(word[:2]).splitlines():
        if word[2:] in line:
            base, part_of_speech, forms, text = line.split("\t")
            if word in forms.split():
                found.append(Definition(base=base, part_of_speech=part_of_speech, text=text))
    return found


@lru_cache(maxsize=32)
def _page(name: str) -> str:
    with _READING:
        try:
            return _book().read(name).decode()
        except KeyError:
            return ""


@cache
def _book() -> zipfile.ZipFile:
    # Held in memory, so that no file stays open for a later build to replace.
    path = language_of(ENGLISH).folder / "definitions.zip"
    return zipfile.ZipFile(io.BytesIO(path.read_bytes()))
