"""One spelling for each word, however it was typed."""

import unicodedata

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


def normalize(text: str) -> str:
    """Fold case, accents, ligatures, full-width forms and surrounding spaces, leaving a to z."""
    text = text.strip()
    if text.isascii() and text.isalpha():
        return text.lower()
    word = "".join(map(_fold, text))
    if not word:
        raise SpellingError("A word needs at least one letter.")
    return word


def _fold(character: str) -> str:
    if unicodedata.combining(character):
        return ""
    parts = unicodedata.normalize("NFKD", character).casefold()
    letters = "".join(_PLAIN.get(part, part) for part in parts if not unicodedata.combining(part))
    # Symbols such as ™ decompose into letters too, so the character itself must be one.
    if character.isalpha() and letters.isascii() and letters.isalpha():
        return letters
    raise SpellingError(f"Use only the letters A to Z, not {name_of(character)}.")


def name_of(character: str) -> str:
    if character.isspace():
        return "a space"
    if character.isprintable():
        return f'"{character}"'
    return f"the hidden character U+{ord(character):04X}"
