"""Whether a player's name, or a typed board, is fit to show to a family or a class.

Names are judged in English only. The shorter and milder a rude word, the more innocent names hold
it, so there are three kinds:

- an unmistakable word counts anywhere, even inside another;
- a blunt word counts alone, split in two, or joined to words that are usual in insults;
- any other rude word or slur counts alone or spelled out.
"""

import re
from collections.abc import Iterable
from functools import cache
from itertools import groupby
from typing import NamedTuple

from wordtrail.words.dictionary.bundled import unspelled_words
from wordtrail.words.dictionary.disguises import readings
from wordtrail.words.dictionary.lexicon import Lexicon
from wordtrail.words.grid.board import Board
from wordtrail.words.languages.language import ENGLISH, Language, language_of

_LONGEST_INSULT = 32


class _Patterns(NamedTuple):
    unmistakable: re.Pattern[str]
    blunt: re.Pattern[str]
    rude: re.Pattern[str]
    harmless_part: re.Pattern[str]
    innocent: frozenset[str]
    staff: re.Pattern[str]


def is_unfit_name(name: str) -> bool:
    """Whether the name holds a rude word or a slur, plainly or in disguise."""
    return any(
        any(map(_is_unfit_word, pieces)) or _hides_across(pieces) for pieces in readings(name)
    )


def is_abusive_name(name: str) -> bool:
    """Only the unmistakable words, so that no real name is refused on an ordinary site."""
    return any(
        map(_is_unmistakable, (word for it in readings(name) for word in _letters_joined(it)))
    )


def poses_as_staff(name: str) -> bool:
    """Admin Bob and Site Operator do. Badminton and Smooth Operator do not."""
    titles, staff = tuple(_lists()["staff titles"]), _patterns().staff
    return any(
        staff.fullmatch("".join(pieces)) or any(piece.startswith(titles) for piece in pieces)
        for pieces in readings(name)
    )


def _letters_joined(pieces: tuple[str, ...]) -> list[str]:
    """The pieces, with each run of single letters joined up."""
    runs = groupby(pieces, lambda piece: len(piece) == 1)
    return [word for single, run in runs for word in (["".join(run)] if single else run)]


def _is_unmistakable(word: str) -> bool:
    patterns = _patterns()
    found = patterns.unmistakable.search(patterns.harmless_part.sub(" ", word))
    return found is not None and word not in patterns.innocent


def is_unfit_entry(word: str, language: Language) -> bool:
    """Whether a word of a host's list is rude. A rude English word may be harmless elsewhere."""
    lexicon = Lexicon.default(language.code)
    if language.code == ENGLISH:
        return lexicon.is_rude(word) or is_unfit_name(word)
    is_slur = word not in lexicon and unspelled_words(language).tag(word) is not None
    return is_slur or lexicon.is_rude(word)


def rude_rows(board: Board, language: Language) -> list[int]:
    """The rows that spell a rude word from left to right, other than inside a harmless one."""
    return [n for n, row in enumerate(board.rows) if _spells_rude_word("".join(row), language)]


def _spells_rude_word(row: str, language: Language) -> bool:
    spans = {(a, b): row[a:b] for a in range(len(row)) for b in range(a + 3, len(row) + 1)}
    rude = {span for span, text in spans.items() if text.isalpha() and _is_rude(text, language)}
    lexicon = Lexicon.default(language.code)
    harmless = [span for span, text in spans.items() if text in lexicon and span not in rude]
    return any(not any(c <= a and b <= d for c, d in harmless) for a, b in rude)


def _is_rude(text: str, language: Language) -> bool:
    if language.code == ENGLISH:
        return Lexicon.default().is_rude(text) or _is_unfit_word(text)
    return is_unfit_entry(text, language)


def _is_unfit_word(word: str) -> bool:
    patterns = _patterns()
    return (
        _is_unmistakable(word)
        or _is_insult(word, patterns.blunt)
        or _is_insult(word, patterns.rude)
    )


def _hides_across(pieces: tuple[str, ...]) -> bool:
    """Whether neighbouring pieces join into a rude word. "Ana L." does so only by accident."""
    patterns = _patterns()
    for start, joined in enumerate(pieces):
        for count, piece in enumerate(pieces[start + 1 : start + _LONGEST_INSULT], start=2):
            joined += piece
            spelled_out = count > 2 and len(joined) < 2 * count
            if _is_unfit_word(joined) if spelled_out else _is_insult(joined, patterns.blunt):
                return True
    return False


def _is_insult(word: str, pattern: re.Pattern[str]) -> bool:
    if len(word) > _LONGEST_INSULT or word in _patterns().innocent or not pattern.fullmatch(word):
        return False
    # "Assess" and "annals" only look like stretched rude words.
    lexicon = Lexicon.default()
    return word not in lexicon or lexicon.is_rude(word) or word in _lists()["unfit"]


@cache
def _lists() -> dict[str, list[str]]:
    text = re.sub("#.*", "", language_of(ENGLISH).read("names").decode())
    return {name: words.split() for name, words in re.findall(r"\[(.+)\]([^\[]*)", text)}


@cache
def _patterns() -> _Patterns:
    lists, english = _lists(), language_of(ENGLISH)
    rude = {*english.words("rude"), *english.words("unspelled")}
    blunt = _stretched(lists["blunt"] + lists["unmistakable"])
    company = f"(?:{'|'.join(lists['company'])}|{'|'.join(lists['blunt'])}|x)"
    role = f"(?:{'|'.join(lists['staff titles'] + lists['staff'])})s?"
    filler = f"(?:{'|'.join(lists['staff company'])}|{role}){{0,3}}"
    return _Patterns(
        unmistakable=re.compile(_stretched(lists["unmistakable"])),
        blunt=re.compile(f"{company}{{0,4}}{blunt}[sz]?{company}{{0,4}}[sz]?"),
        rude=re.compile(_stretched(rude.union(lists["unfit"]) - {*lists["innocent"]}) + "[sz]?"),
        harmless_part=re.compile("|".join(lists["harmless parts"])),
        innocent=frozenset(lists["innocent"]),
        staff=re.compile(filler + role + filler),
    )


def _stretched(words: Iterable[str]) -> str:
    """A pattern for the words with any letter repeated. None may be dropped: Niger is a country."""
    patterns = (
        "".join(f"{letter}{{{len(list(run))},}}" for letter, run in groupby(word)) for word in words
    )
    return f"(?:{'|'.join(sorted(patterns))})"
