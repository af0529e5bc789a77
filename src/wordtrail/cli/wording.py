"""Wording that the commands share."""

from wordtrail.words.grid.errors import SpellingError
from wordtrail.words.grid.spelling import Alphabet
from wordtrail.words.languages.language import CODES, language_of


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def language_advice(text: str, alphabet: Alphabet) -> str:
    """A sentence to add to a refusal, if only another language has the letters of this text."""
    others = [code for code in CODES if _can_spell(text, language_of(code).alphabet)]
    return f" Try --language {others[0]}." if others and not _can_spell(text, alphabet) else ""


def _can_spell(text: str, alphabet: Alphabet) -> bool:
    try:
        alphabet.normalize(text)
    except SpellingError:
        return False
    return True
