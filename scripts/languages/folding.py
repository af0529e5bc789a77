"""Fold a great many spellings as the game does, asking it about each character only once."""

from wordtrail.words.grid.errors import SpellingError
from wordtrail.words.grid.spelling import Alphabet

MIN_LETTERS = 2
MAX_LETTERS = 36


class Folding(dict[int, str]):
    """A table for `str.translate`, which fills as it is used. Text must be composed (NFC)."""

    def __init__(self, letters: str) -> None:
        self._alphabet = Alphabet(letters)

    def __missing__(self, character: int) -> str:
        try:
            self[character] = self._alphabet.normalize(chr(character))
        except SpellingError:
            self[character] = "?"
        return self[character]

    def word(self, spelling: str) -> str:
        """Empty if no board can hold it."""
        word = spelling.translate(self)
        return word if "?" not in word and MIN_LETTERS <= len(word) <= MAX_LETTERS else ""
