"""Search grids in any alphabet and in chosen directions, on which each listed word lies once.

A word that is part of a longer listed one lies inside it, where the directions allow. A seed gives
the same grid in every release, so the order of the draws and the numbers of attempts are frozen.
"""

import unicodedata
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Literal, NamedTuple

from wordtrail.words.dealing.chance import Chance, normalize_seed
from wordtrail.words.dealing.planting import draw_words, no_room
from wordtrail.words.dictionary import bundled
from wordtrail.words.grid.board import DIRECTIONS, Cell, Path
from wordtrail.words.languages.language import Language

Directions = Literal["easy", "forward", "all"]
Tiles = tuple[str, ...]

_STEPS: dict[Directions, Sequence[Cell]] = {
    "easy": ((0, 1), (1, 0)),
    "forward": ((0, 1), (1, 0), (1, 1), (-1, 1)),
    "all": DIRECTIONS,
}
_AXES = _STEPS["forward"]
_SCATTERED_ATTEMPTS = 12
_PACKED_ATTEMPTS = 20


class Grid(NamedTuple):
    rows: tuple[Tiles, ...]
    paths: dict[Tiles, Path]


def pick_words(seed: str, language: Language, *, size: int, min_length: int) -> list[str]:
    """Common words for a grid that has no list."""
    chance = Chance(f"exact words/{size}/{normalize_seed(seed)}")
    choices = [word for word in bundled.planting_words(language) if min_length <= len(word) < size]
    return draw_words(chance, choices, size - 3)


def plant_exactly(
    seed: str, language: Language, words: Sequence[Tiles], *, size: int, directions: Directions
) -> Grid:
    chance = Chance(f"exact/{size}/{directions}/{normalize_seed(seed)}")
    longest_first = sorted(set(words), key=lambda word: (-len(word), word))
    left_over = [word for word in longest_first if len(word) > size]
    for attempt in range(0 if left_over else _SCATTERED_ATTEMPTS + _PACKED_ATTEMPTS):
        draft = _Draft(chance, language, longest_first, size, _STEPS[directions])
        unplaced = draft.place_all(packed=attempt >= _SCATTERED_ATTEMPTS)
        if not unplaced:
            return Grid(draft.fill(), draft.paths)
        left_over = min(left_over or unplaced, unplaced, key=len)
    raise no_room(["".join(word) for word in left_over], size)


class _Draft:
    def __init__(
        self,
        chance: Chance,
        language: Language,
        words: list[Tiles],
        size: int,
        steps: Sequence[Cell],
    ) -> None:
        self.paths: dict[Tiles, Path] = {}
        self._chance = chance
        self._words = words
        self._size = size
        self._steps = chance.shuffled(steps)
        self._tiles: dict[Cell, str] = {}
        self._listed = {way for word in words for way in (word, word[::-1])}
        self._rude = _rude_runs(language)
        self._lengths = sorted(set(map(len, self._listed | self._rude)))

    def place_all(self, *, packed: bool) -> list[Tiles]:
        """Returns the words that found no place."""
        return [word for word in self._words if not self._place(word, packed)]

    def fill(self) -> tuple[Tiles, ...]:
        own = [tile for word in self._words for tile in word]
        # Each letter once more, so that a list's rarest letters do not give their words away.
        letters, spare = [*own, *sorted(set(own))], _spare_letters(own)
        cells = [[(row, column) for column in range(self._size)] for row in range(self._size)]
        for cell in (cell for row in cells for cell in row if cell not in self._tiles):
            choices = [self._chance.pick(letters), *self._chance.shuffled(sorted(set(own))), *spare]
            for self._tiles[cell] in choices:
                if not any(self._unwanted_runs(cell)):
                    break
        return tuple(tuple(self._tiles[cell] for cell in row) for row in cells)

    def _place(self, word: Tiles, packed: bool) -> bool:
        for path in self._inside_others(word):
            self.paths[word] = path
            return True
        for path in self._candidates(word, packed):
            new = [cell for cell in path if cell not in self._tiles]
            self._tiles.update(zip(path, word, strict=True))
            runs = (run for cell in new for run in self._unwanted_runs(cell))
            if all(run <= set(path) for run in runs):
                self.paths[word] = path
                # The directions are used in turn.
                self._steps.sort(key=lambda step: step == _step_of(path))
                return True
            for cell in new:
                del self._tiles[cell]
        return False

    def _inside_others(self, word: Tiles) -> Iterator[Path]:
        for whole in self.paths.values():
            for way in (whole, whole[::-1]):
                for start in range(len(way) - len(word) + 1):
                    path = way[start : start + len(word)]
                    if _step_of(way) in self._steps and self._spelled(path) == word:
                        yield path

    def _candidates(self, word: Tiles, packed: bool) -> Iterator[Path]:
        for step in sorted(self._steps, key=_is_diagonal) if packed else list(self._steps):
            places = self._chance.shuffled(self._places(word, step))
            if packed:
                # Hard against an edge or another word, which wastes the fewest cells.
                places.sort(key=lambda path: (-self._crossings(path), self._is_loose(path)))
            elif self._chance.below(2):
                places.sort(key=lambda path: not self._crossings(path))
            yield from places

    def _places(self, word: Tiles, step: Cell) -> Iterator[Path]:
        span = range(self._size)
        for row in span:
            for column in span:
                path = tuple((row + n * step[0], column + n * step[1]) for n in range(len(word)))
                fits = path[-1][0] in span and path[-1][1] in span
                if fits and all(
                    self._tiles.get(c, t) == t for c, t in zip(path, word, strict=True)
                ):
                    yield path

    def _crossings(self, path: Path) -> int:
        return sum(cell in self._tiles for cell in path)

    def _is_loose(self, path: Path) -> bool:
        down, right = _step_of(path)
        before = (path[0][0] - down, path[0][1] - right)
        return before not in self._tiles and all(0 <= n < self._size for n in before)

    def _unwanted_runs(self, cell: Cell) -> Iterator[set[Cell]]:
        """The straight runs through a cell that spell a listed or a rude word, either way."""
        for down, right in _AXES:
            line = [cell]
            while (before := (line[0][0] - down, line[0][1] - right)) in self._tiles:
                line.insert(0, before)
            at = len(line) - 1
            while (after := (line[-1][0] + down, line[-1][1] + right)) in self._tiles:
                line.append(after)
            tiles = self._spelled(line)
            for length in self._lengths:
                for start in range(max(0, at - length + 1), min(at, len(line) - length) + 1):
                    run = tiles[start : start + length]
                    if run in self._listed or run in self._rude:
                        yield set(line[start : start + length])

    def _spelled(self, cells: Sequence[Cell]) -> Tiles:
        return tuple([self._tiles[cell] for cell in cells])


def _step_of(path: Path) -> Cell:
    return path[1][0] - path[0][0], path[1][1] - path[0][1]


def _is_diagonal(step: Cell) -> bool:
    return all(step)


def _spare_letters(own: Sequence[str]) -> list[str]:
    """Letters near the list's own in Unicode, for a cell where all of those would spell a word."""
    first = unicodedata.normalize("NFD", min(own))[0]
    near = sorted(
        range(max(0, ord(first) - 40), ord(first) + 40), key=lambda n: abs(n - ord(first))
    )
    letters = (chr(n) for n in near)
    return [c for c in letters if c.isalpha() and c == c.lower() and c not in own]


@cache
def _rude_runs(language: Language) -> frozenset[Tiles]:
    words = [tuple(word) for word in bundled.unspelled_words(language).words()]
    return frozenset(way for word in words for way in (word, word[::-1]))
