"""The ways to read a name that may be in disguise, such as `Sh1t_H3ad` or `á.r.s.e`."""

import re
import unicodedata
from contextlib import suppress

from wordtrail.words.grid.errors import SpellingError
from wordtrail.words.grid.spelling import A_TO_Z

_FIGURES = str.maketrans("013456789@$!|+€¢", "oieasgtbgasiitec")
# Cyrillic and Greek letters that pass for Latin ones.
_LOOKALIKES = str.maketrans(
    "\u0430\u0441\u0435\u0456\u043a\u043e\u0440\u0455\u0443\u0445\u0442\u043d\u0432\u043c"
    "\u03b1\u03b5\u03b9\u03ba\u03bf\u03c1\u03c4\u03c5\u03bd",
    "aceikopsyxthbmaeikoptuv",
)
# Small capitals and letters with hooks or in squares say in their Unicode names what they are.
_ORNATE = re.compile(r"LATIN (?:\w+ )*?(?:LETTER|CAPITAL) ([A-Z])\b")
_CAPITAL_WITHIN = re.compile(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])")
_NUMBER = re.compile(r"(?<!\w)\d{2,}(?!\w)")
_FIGURES_AROUND = re.compile(r"(?<!\w)[\d!]+|[\d!]+(?!\w)")
_ONE_WITHIN = re.compile(r"(?<=[a-zA-Z$5])[1|](?=[a-zA-Z03])")


def readings(name: str) -> set[tuple[str, ...]]:
    """Each reading is the name's pieces in order, as runs of the letters a to z."""
    plain = "".join(map(_plain, name))
    texts = {plain, _CAPITAL_WITHIN.sub(" ", plain)}
    # A figure may be a letter or only a number, and `sh1t99` has both.
    texts |= {_FIGURES_AROUND.sub(" ", text) for text in texts}
    texts |= {_ONE_WITHIN.sub("l", text) for text in texts}
    texts = {text.lower() for text in texts}
    texts |= {_NUMBER.sub(" ", text).translate(_FIGURES) for text in texts}
    texts |= {text.replace("*", vowel) for text in texts for vowel in "aeiou"}
    return {tuple(_pieces(text)) for text in texts}


def _plain(character: str) -> str:
    """The character without its accent or ornament, in the same case. Invisible ones go."""
    if character.isascii():
        return character
    if unicodedata.category(character) in ("Mn", "Me", "Cf"):
        return ""
    with suppress(SpellingError):
        letters = A_TO_Z.normalize(character)
        return letters.upper() if character.isupper() else letters
    if ornate := _ORNATE.search(unicodedata.name(character, "")):
        return ornate[1].lower()
    return unicodedata.normalize("NFKC", character)


def _pieces(text: str) -> list[str]:
    pieces = []
    for word in re.findall(r"[^\W\d_]+", text):
        # A word wholly in another script is just that.
        if re.search("[a-z]", word):
            pieces += re.findall("[a-z]+", word.translate(_LOOKALIKES))
    return pieces
