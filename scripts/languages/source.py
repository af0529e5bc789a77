"""A language's folder, and the recipe in its source.toml."""

import tomllib
from dataclasses import dataclass, field
from pathlib import Path
from typing import Self

LANGUAGES = Path(__file__).resolve().parents[2] / "src" / "wordtrail" / "words" / "languages"


@dataclass(frozen=True)
class Dictionary:
    """An npm package that holds a Hunspell dictionary, as index.aff and index.dic."""

    package: str
    version: str
    sha256: str
    # An entry with none of these is an abbreviation.
    vowels: str
    # Hunspell flags of entries that do not count, and of prefixes that are not applied.
    skipped_flags: list[str] = field(default_factory=list)
    skipped_prefixes: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Frequency:
    """Which of wordfreq's lists to read, and how."""

    language: str
    # Letters that the list has in another form, always or often.
    also_written: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Grading:
    # The Zipf figure from which a word is common: for 2 letters, for 3, and so on.
    # The last is for all longer words.
    common_from: list[float]
    # How much of the language's text is English, which raises the words that are spelled alike.
    english_share: float


@dataclass(frozen=True)
class Compounds:
    """Which of the compounds that Hunspell accepts by rule are taken."""

    min_zipf: float
    min_letters: int
    min_part_letters: int
    max_parts: int


@dataclass(frozen=True)
class Nouns:
    """For a language that capitalises nouns: a CSV file in a Python package, to tell names by."""

    package: str
    version: str
    file: str
    sha256: str
    word_column: str
    kind_column: str
    name_kinds: list[str]
    # Hunspell flags that names seldom have, for entries that the file lacks.
    noun_flags: list[str]


@dataclass(frozen=True)
class Source:
    folder: Path
    letters: str
    dictionary: Dictionary
    frequency: Frequency
    grading: Grading
    compounds: Compounds | None
    nouns: Nouns | None

    @classmethod
    def read(cls, folder: Path) -> Self:
        language = tomllib.loads((folder / "language.toml").read_text(encoding="utf-8"))
        tables = tomllib.loads((folder / "source.toml").read_text(encoding="utf-8"))
        return cls(
            folder,
            language["letters"],
            Dictionary(**tables["dictionary"]),
            Frequency(**tables["frequency"]),
            Grading(**tables["grading"]),
            Compounds(**tables["compounds"]) if "compounds" in tables else None,
            Nouns(**tables["nouns"]) if "nouns" in tables else None,
        )
