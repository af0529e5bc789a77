"""A list's entries as a search grid spells them: folded to an alphabet, or in their own letters."""

import re
import unicodedata

from wordtrail.words.grid.causes import because
from wordtrail.words.grid.errors import SpellingError
from wordtrail.words.grid.spelling import Alphabet, stray

# Spaces, apostrophes, hyphens, the Catalan middle dot, and joiners that only shape letters.
_GAPS = re.compile(r"[\s'\u2019\u2010\u2011\u00b7\u00ad\u200c\u200d-]")


def join_up(entry: str, alphabet: Alphabet, *, exact: bool = False) -> str:
    """As on paper, "ice cream" and "o'clock" are planted with no gap."""
    return "".join(own_tiles(entry)) if exact else alphabet.normalize(_GAPS.sub("", entry))


def own_tiles(entry: str) -> tuple[str, ...]:
    """Each letter with its accents, in any alphabet and in lower case."""
    # A grid has no ends of words, so it has one form of the Greek sigma.
    text = unicodedata.normalize("NFKC", _GAPS.sub("", entry)).lower().replace("\u03c2", "\u03c3")
    tiles: list[str] = []
    for character in unicodedata.normalize("NFC", text):
        if character.isalpha():
            tiles.append(character)
        elif tiles and unicodedata.category(character).startswith("M"):
            tiles[-1] += character
        else:
            raise stray(character, "letters")
    if not tiles:
        raise SpellingError(because("few_letters", "A word needs at least one letter."))
    return tuple(tiles)
