"""One spelling for each word, however it was typed."""

import re
import unicodedata
from dataclasses import dataclass
from itertools import groupby
from string import ascii_lowercase

from wordtrail.words.grid.causes import because
from wordtrail.words.grid.errors import SpellingError

# Latin letters that Unicode does not decompose into a plain letter and a mark.
_PLAIN = {
    "æ": "ae",
    "œ": "oe",
    "ø": "o",
    "đ": "d",
    "ð": "d",
    "þ": "th",
    "ħ": "h",
    "ł": "l",
    "ŧ": "t",
    "\N{LATIN SMALL LETTER DOTLESS I}": "i",
}


@dataclass(frozen=True, slots=True)
class Alphabet:
    """The letters that a language's boards have, in lower case and in the order of their codes."""

    letters: str

    def normalize(self, text: str) -> str:
        """Fold case, ligatures, full-width forms, surrounding spaces, and any accent that does not
        make a letter of its own."""
        text = text.strip()
        if text.isalpha() and not text.lower().strip(self.letters):
            return text.lower()
        word = "".join(map(self._fold, unicodedata.normalize("NFC", text)))
        if not word:
            raise SpellingError(because("few_letters", "A word needs at least one letter."))
        return word

    def _fold(self, character: str) -> str:
        if unicodedata.combining(character):
            return ""
        if character.lower() in self.letters:
            return character.lower()
        parts = unicodedata.normalize("NFKD", character).casefold()
        plain = "".join(_PLAIN.get(part, part) for part in parts if not unicodedata.combining(part))
        # Symbols such as ™ decompose into letters too, so the character itself must be one.
        if character.isalpha() and plain and not plain.strip(self.letters):
            return plain
        raise stray(character, f"the letters {self}")

    @property
    def is_cyrillic(self) -> bool:
        return unicodedata.name(self.letters[0]).startswith("CYRILLIC")

    def __str__(self) -> str:
        """Such as "A to Z and Ñ"."""
        runs = groupby(enumerate(self.letters), lambda pair: ord(pair[1]) - pair[0])
        spans = ["".join(letter for _, letter in run).upper() for _, run in runs]
        *first, last = [f"{it[0]} to {it[-1]}" if len(it) > 2 else ", ".join(it) for it in spans]
        return f"{', '.join(first)} and {last}" if first else last


A_TO_Z = Alphabet(ascii_lowercase)


def tiles_of(word: str) -> list[str]:
    """A normalized word as dice spell it, with Qu as one tile."""
    return re.findall("qu|.", word)


def stray(character: str, allowed: str) -> SpellingError:
    rule = f"Use only {allowed}, not"
    if character.isspace():
        return SpellingError(because("has_space", f"{rule} a space."))
    if not character.isprintable():
        text = f"{rule} the hidden character U+{ord(character):04X}."
        return SpellingError(because("hidden_characters", text))
    text = f'{rule} "{character}".'
    if character.isalpha():
        return SpellingError(because("foreign_letter", text, character=character))
    return SpellingError(because("not_a_letter", text, character=character))
