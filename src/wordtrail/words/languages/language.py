"""What a language's folder says of it. A folder with a `language.toml` is a language.

Every seed's board depends on the letters, the dice, the filling, the word counts and the frozen
lists, so none of them changes once it has been released.
"""

import hashlib
import re
import tomllib
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import NamedTuple

from wordtrail.words.grid.causes import because
from wordtrail.words.grid.errors import LanguageError
from wordtrail.words.grid.spelling import Alphabet

ENGLISH = "en"

_FOLDER = Path(__file__).parent
CODES = (ENGLISH, *sorted({it.parent.name for it in _FOLDER.glob("*/language.toml")} - {ENGLISH}))

Die = tuple[str, ...]


class WordCounts(NamedTuple):
    """How many common words the dice can be asked for."""

    rich: int = 0
    """What about one roll in a hundred holds, or `most` if that is less."""
    most: int = 0
    """The most that a deal nearly always finds."""


@dataclass(frozen=True, eq=False, repr=False)
class Language:
    code: str
    name: str
    alphabet: Alphabet
    # Letters that its players may look for, but that are spelled with others.
    respelled: str
    # What inflects a word, for telling a player that they were one ending away.
    endings: tuple[str, ...]
    dice: dict[int, tuple[Die, ...]]
    # The letters that fill a search grid, each as often as it is to be drawn.
    filling: str
    counts: dict[str, list[list[int]]]
    checksums: dict[str, str]
    folder: Path

    def word_counts(self, size: int, min_length: int, straight: bool) -> WordCounts:
        by_length = self.counts.get(f"{'straight' if straight else 'bent'}_{size}", [])
        return WordCounts(*dict(enumerate(by_length, start=3)).get(min_length, ()))

    def read(self, name: str) -> bytes:
        """One of its lists. A frozen one is checked."""
        path = self.folder / f"{name}.txt"
        # Git may check text out with CRLF, which must not count as a change.
        content = path.read_bytes().replace(b"\r", b"")
        if name in self.checksums and hashlib.sha256(content).hexdigest() != self.checksums[name]:
            raise RuntimeError(f"{path} has changed, which would move seeded boards.")
        return content

    def words(self, name: str) -> list[str]:
        return self.read(name).decode().split()

    def __repr__(self) -> str:
        return f"<Language {self.code}>"


def read_code(text: str) -> str:
    """A language's code as people write it, in any case and perhaps with a region."""
    code = re.split("[-_]", text.strip().lower())[0]
    if code not in CODES:
        raise LanguageError(
            because("unknown_language", f"The language must be one of {', '.join(CODES)}.")
        )
    return code


@cache
def language_of(code: str) -> Language:
    folder = _FOLDER / code
    facts = tomllib.loads((folder / "language.toml").read_text(encoding="utf-8"))
    # A new language has only its name and letters until the scripts have added the rest.
    return Language(
        code=code,
        name=facts["name"],
        alphabet=Alphabet(facts["letters"]),
        respelled=facts["respelled"],
        endings=tuple(facts["endings"].split()),
        dice={int(size): read_dice(text) for size, text in facts.get("dice", {}).items()},
        filling=facts.get("filling", ""),
        counts=facts.get("word_counts", {}),
        checksums=facts.get("frozen", {}),
        folder=folder,
    )


def read_dice(text: str) -> tuple[Die, ...]:
    """A face is a capital and any small letter after it, or `#` for a blocked tile."""
    dice = ("".join(c if c.islower() else f" {c}" for c in die) for die in text.split())
    return tuple(tuple(faces.lower().split()) for faces in dice)
