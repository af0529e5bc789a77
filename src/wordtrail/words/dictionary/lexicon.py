"""A dictionary: which spellings are words, how familiar they are, and where they lie."""

import os
import threading
import warnings
from collections.abc import Iterable, Iterator
from functools import cache
from typing import Self

from wordtrail.words.dictionary import bundled
from wordtrail.words.dictionary.bundled import Grade
from wordtrail.words.grid.board import Board, Path
from wordtrail.words.grid.errors import SpellingError
from wordtrail.words.grid.spelling import Alphabet
from wordtrail.words.languages.language import ENGLISH, language_of, read_code
from wordtrail.words.lists.reader import read_word_file
from wordtrail.words.solver import solver
from wordtrail.words.solver.dawg import Dawg

# A whole class may ask for a language at once, and one loading is enough.
_LOADING = threading.Lock()


class Lexicon:
    """An immutable set of words, safe to share between threads. Look-ups ignore case and accents.

    Make one with `default`, `from_file` or `from_words`.
    """

    def __init__(self, dawg: Dawg) -> None:
        self._dawg = dawg
        self.alphabet = Alphabet(dawg.letters)

    @staticmethod
    def default(language: str = ENGLISH) -> "Lexicon":
        """The bundled dictionary of a language, such as "en" or "fr"."""
        with _LOADING:
            return _bundled(read_code(language))

    @classmethod
    def from_file(cls, path: str | os.PathLike[str], language: str = ENGLISH) -> Self:
        """The words of a file. Entries that are not words are skipped, with a warning."""
        word_file = read_word_file(path, language_of(read_code(language)).alphabet)
        if word_file.skipped:
            warnings.warn("\n".join(word_file.report()), stacklevel=2)
        return cls.from_words(word_file.words, language)

    @classmethod
    def from_words(cls, words: Iterable[str], language: str = ENGLISH) -> Self:
        """These words, all graded common, and none rude."""
        if isinstance(words, str):
            raise TypeError("Expected several words, not one string.")
        alphabet = language_of(read_code(language)).alphabet
        return cls(Dawg.build(dict.fromkeys(map(alphabet.normalize, words), 0), alphabet.letters))

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and self._tag(word) is not None

    def __len__(self) -> int:
        return len(self._dawg.tags)

    def __iter__(self) -> Iterator[str]:
        return self._dawg.words()

    def __repr__(self) -> str:
        return f"<Lexicon of {len(self):,} words>"

    def grade(self, word: str) -> Grade | None:
        """How familiar a word is, or None if it is not one."""
        tag = self._tag(word)
        return None if tag is None else bundled.GRADES[tag & bundled.GRADE_BITS]

    def is_rude(self, word: str) -> bool:
        """Whether it is a word that scores when found, but that the game never offers."""
        return bool((self._tag(word) or 0) & bundled.RUDE)

    def find_words(self, board: Board, min_length: int = 3, *, straight: bool = False) -> list[str]:
        """The words on a board, in alphabetical order."""
        return solver.find_words(self._dawg, board, min_length, straight=straight)

    def find_paths(
        self, board: Board, min_length: int = 3, *, straight: bool = False
    ) -> dict[str, Path]:
        """The words on a board, in alphabetical order, each with one way to spell it."""
        return solver.find_paths(self._dawg, board, min_length, straight=straight)

    def _tag(self, word: str) -> int | None:
        try:
            return self._dawg.tag(self.alphabet.normalize(word))
        except SpellingError:
            return None


@cache
def _bundled(code: str) -> Lexicon:
    return Lexicon(bundled.dictionary(language_of(code)))
