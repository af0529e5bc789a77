"""Boards built around the words that a player wants to practise.

The work is bounded by counting steps, never by the clock, so the same arguments give the same
board. Unlike `dealing`, this may change between releases: keep the board, not the seed.
"""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from wordtrail.words.dealing.chance import Chance, normalize_seed
from wordtrail.words.dealing.dealing import square_board
from wordtrail.words.dictionary import bundled
from wordtrail.words.grid.board import DIRECTIONS, Board
from wordtrail.words.grid.errors import BoardError
from wordtrail.words.grid.notation import BLOCKED
from wordtrail.words.grid.paths import trace
from wordtrail.words.grid.spelling import tiles_of
from wordtrail.words.languages.language import Language
from wordtrail.words.solver import solver

_MOST_WANTED = 60
_MAX_DRAFTS = 40
_MAX_STEPS = 60_000
_MAX_STEPS_A_WORD = 200
# How many tiles a word may add whose letter is on the board already, but too far away to use.
_MAX_REPEATS = 3
_FINALISTS = 6
_FILLINGS = 8
_LIVELY = 60
# A board with no common words to spare counts as holding this many fewer wanted ones.
_DULLNESS_COST = 3

_EMPTY = ""


class _Word(NamedTuple):
    spelling: str
    tiles: list[str]
    counts: Counter[str]
    worth: float
    """From 2 for the most wanted down towards 1."""


def deal_around(seed: str, language: Language, wanted: Sequence[str], *, size: int = 4) -> Board:
    """A lively board that holds as many of the normalized words as it can, the earlier first."""
    if size not in language.dice:
        raise BoardError(f"A practice board has 4, 5 or 6 tiles a side, not {size}.")
    chance = Chance(f"practice/{size}/{normalize_seed(seed)}")
    words = _spellable(wanted, language, size)
    drafts: list[_Draft] = []
    while len(drafts) < _MAX_DRAFTS and sum(draft.steps for draft in drafts) < _MAX_STEPS:
        drafts.append(_draft(chance, words, size))
    drafts.sort(key=lambda draft: (not draft.has_first, -draft.worth))
    boards = [_fill(chance, language, draft.tiles, size) for draft in drafts[:_FINALISTS]]
    return max(boards, key=lambda board: _merit(board, language, words))


def _spellable(wanted: Sequence[str], language: Language, size: int) -> list[_Word]:
    words: list[_Word] = []
    faces = {*language.alphabet.letters, "qu"} - {"q"}
    for spelling in dict.fromkeys(wanted[:_MOST_WANTED]):
        tiles = tiles_of(spelling)
        if faces.issuperset(tiles) and 0 < len(tiles) <= size * size:
            words.append(_Word(spelling, tiles, Counter(tiles), 1 + 8 / (8 + len(words))))
    return words


class _Draft:
    """A board in the making, as a flat list of tiles, some of them still empty."""

    def __init__(self, chance: Chance, size: int) -> None:
        self.tiles = [_EMPTY] * (size * size)
        self.worth = 0.0
        self.has_first = False
        self.steps = 0
        self._counts: Counter[str] = Counter()
        self._cells = chance.shuffled(range(size * size))
        directions = chance.shuffled(DIRECTIONS)
        self._neighbours = [
            [
                (row + down) * size + column + right
                for down, right in directions
                if 0 <= row + down < size and 0 <= column + right < size
            ]
            for row in range(size)
            for column in range(size)
        ]

    def lacking(self, word: _Word) -> int:
        """How many of the word's tiles are nowhere on the board."""
        self.steps += 1
        have = self._counts.get
        return sum([n - have(tile, 0) for tile, n in word.counts.items() if n > have(tile, 0)])

    def lay(self, word: _Word) -> bool:
        """Put the word on the board, if it will go, with as few new tiles as can be found."""
        room = self.tiles.count(_EMPTY) - self.lacking(word)
        for repeats in range(min(room, _MAX_REPEATS) + 1):
            if path := self._route(word, repeats):
                for cell, tile in zip(path, word.tiles, strict=True):
                    self.tiles[cell] = tile
                self._counts = Counter(self.tiles)
                self.worth += word.worth
                return True
        return False

    def _route(self, word: _Word, repeats: int) -> list[int]:
        lacking = word.counts - self._counts
        last_step = self.steps + _MAX_STEPS_A_WORD
        path: list[int] = []

        def extend(cells: list[int], repeats: int) -> bool:
            if len(path) == len(word.tiles):
                return True
            self.steps += 1
            if self.steps > last_step:
                return False
            tile = word.tiles[len(path)]
            if any(enter(cell, repeats) for cell in cells if self.tiles[cell] == tile):
                return True
            repeats -= lacking[tile] <= 0
            if repeats < 0:
                return False
            lacking[tile] -= 1
            laid = any(enter(cell, repeats) for cell in cells if self.tiles[cell] == _EMPTY)
            lacking[tile] += 1
            return laid

        def enter(cell: int, repeats: int) -> bool:
            if cell in path:
                return False
            path.append(cell)
            if extend(self._neighbours[cell], repeats):
                return True
            path.pop()
            return False

        extend(self._cells, repeats)
        return path


def _draft(chance: Chance, words: list[_Word], size: int) -> _Draft:
    """Lay the most wanted word, then again and again the one that gives most for its new tiles."""
    draft = _Draft(chance, size)
    appeal = {word.spelling: word.worth * (1 + chance.fraction()) for word in words}
    waiting = words[1:]
    if words:
        draft.has_first = draft.lay(words[0])
    while waiting:
        waiting.sort(key=lambda word: appeal[word.spelling] / (1 + draft.lacking(word)))
        while waiting and not draft.lay(waiting.pop()):
            pass
    return draft


def _fill(chance: Chance, language: Language, tiles: list[str], size: int) -> Board:
    """The liveliest of a few rolls of the dice for the empty tiles."""
    faces = [face for die in language.dice[size] for face in die if face != BLOCKED]

    def roll() -> Board:
        return square_board([tile or chance.pick(faces) for tile in tiles], size)

    best = roll()
    most = _liveliness(best, language)
    for _ in range(_FILLINGS if _EMPTY in tiles else 0):
        if most == 1:
            break
        board = roll()
        if (liveliness := _liveliness(board, language)) > most:
            best, most = board, liveliness
    return best


def _liveliness(board: Board, language: Language) -> float:
    """From 0 for a board with no common word to 1 for one with plenty."""
    common = solver.find_words(bundled.dealing_words(language), board, 3, straight=False)
    return min(len(common) / _LIVELY, 1)


def _merit(board: Board, language: Language, words: list[_Word]) -> tuple[bool, float]:
    held = [word for word in words if trace(board, word.spelling)]
    worth = sum(word.worth for word in held) + _DULLNESS_COST * _liveliness(board, language)
    return held[:1] == words[:1], worth
