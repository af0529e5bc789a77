"""The word lists that ship in the package, as graphs. Each is loaded when it is first used."""

import hashlib
from dataclasses import replace
from functools import cache
from typing import Literal

from wordtrail.words.languages.language import CODES, ENGLISH, Language, language_of
from wordtrail.words.solver.dawg import Dawg
from wordtrail.words.solver.dawg_file import load_or_build, read_packed

Grade = Literal["common", "known", "obscure"]
GRADES: tuple[Grade, ...] = ("common", "known", "obscure")

# A word's tag is its place in GRADES, plus a flag.
GRADE_BITS = 0b011
RUDE = 0b100


@cache
def dictionary(language: Language) -> Dawg:
    """Every word that the game accepts, tagged."""
    is_packed = (language.folder / "words.xz").exists()
    return _from_packed(language) if is_packed else _from_lists(language)


def _from_lists(language: Language) -> Dawg:
    def build() -> Dawg:
        tags = {word: tag for tag, grade in enumerate(GRADES) for word in language.words(grade)}
        for word in language.words("rude"):
            tags[word] |= RUDE
        return Dawg.build(tags, language.alphabet.letters)

    digest = hashlib.sha256(b"\0".join(map(language.read, (*GRADES, "rude")))).digest()
    return load_or_build(language.folder / "dictionary.dawg", digest, build)


def _from_packed(language: Language) -> Dawg:
    """The grades are in files apart from the packed words, because their licence differs."""
    dawg = read_packed(language.folder / "words.xz")
    tags = bytearray([GRADES.index("known")]) * len(dawg.tags)
    for number in _numbers(dawg, language.words("common")):
        tags[number] = GRADES.index("common")
    for number in _numbers(dawg, language.words("rude")):
        tags[number] |= RUDE
    return replace(dawg, tags=bytes(tags))


def _numbers(dawg: Dawg, words: list[str]) -> list[int]:
    return [number for number in map(dawg.number, words) if number is not None]


@cache
def dealing_words(language: Language, *, sprint: bool = False) -> Dawg:
    """The frozen list of common words by which a roll of the dice is judged."""
    if sprint and "dealing_sprint" not in language.checksums:
        return dealing_words(language)
    name = "dealing_sprint" if sprint else "dealing"
    digest = hashlib.sha256(language.read(name)).digest()
    path = language.folder / f"{name}.dawg"
    return load_or_build(path, digest, lambda: _graph(language, language.words(name)))


@cache
def planting_words(language: Language) -> list[str]:
    """The frozen list of words that a search grid is planted from."""
    return language.words("planting")


@cache
def unspelled_words(language: Language) -> Dawg:
    """The frozen lists of rude words and slurs that a search grid's filling never spells.

    English ones are in every language's, since many who play in another are learning it.
    """
    letters = language.alphabet.letters
    english = [word for word in language_of(ENGLISH).words("unspelled") if set(word) <= {*letters}]
    return _graph(language, english + language.words("unspelled"))


def build_graphs() -> None:
    """Leave a file of each graph that is slow to build, for the wheel."""
    dictionary(language_of(ENGLISH))
    for language in map(language_of, CODES):
        # A new language has no frozen lists yet.
        for sprint in (False, True) if language.checksums else ():
            dealing_words(language, sprint=sprint)


def _graph(language: Language, words: list[str]) -> Dawg:
    return Dawg.build(dict.fromkeys(words, 0), language.alphabet.letters)
