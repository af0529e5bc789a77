"""Search grids from seeds.

A seed gives the same grid in every release, so everything here is frozen: the word lists, the
order of the draws and the number of attempts.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from wordtrail.words.dealing.chance import Chance, normalize_seed
from wordtrail.words.dictionary import bundled
from wordtrail.words.grid.board import DIRECTIONS, Board, Cell, Path
from wordtrail.words.grid.causes import because
from wordtrail.words.grid.errors import BoardError
from wordtrail.words.languages.language import Language
from wordtrail.words.solver.solver import straight_words

_MOST_WORDS = 12
_ATTEMPTS = 12
_REFILLS = 50

_Layout = dict[str, Path]


class Planted(NamedTuple):
    board: Board
    paths: _Layout


def plant(
    seed: str, language: Language, *, size: int, min_length: int, words: Iterable[str] | None = None
) -> Planted:
    """A grid that holds every one of `words`, which are normalized, or else some common ones."""
    chance = Chance(f"search/{size}/{normalize_seed(seed)}")
    if words is None:
        return _plant_common(chance, language, size, min_length)
    own = _longest_first(words)
    if too_long := [word for word in own if len(word) > size]:
        raise no_room(too_long, size)
    fallback, best = None, _in_rows(chance, own, size)
    for _ in range(_ATTEMPTS):
        layout = _scatter(chance, own, size)
        if len(layout) == len(own):
            board, clean = _fill(chance, language, layout, size)
            fallback = Planted(board, layout)
            if clean:
                break
        best = max(best, layout, key=len)
    if fallback is None and len(best) < len(own):
        raise no_room([word for word in own if word not in best], size)
    return fallback or Planted(_fill(chance, language, best, size)[0], best)


def _plant_common(chance: Chance, language: Language, size: int, min_length: int) -> Planted:
    choices = [word for word in bundled.planting_words(language) if min_length <= len(word) <= size]
    while True:
        words = draw_words(chance, choices, size - 2)
        layout = _scatter(chance, _longest_first(words), size)
        if len(layout) >= len(words) - 1:
            board, clean = _fill(chance, language, layout, size)
            if clean:
                return Planted(board, layout)


def draw_words(chance: Chance, choices: Sequence[str], count: int) -> list[str]:
    """That many words, or the most that a grid gets. None is a part of another."""
    words: list[str] = []
    while len(words) < min(_MOST_WORDS, count):
        # The shorter of two draws, since the list has far more long words than short ones.
        word = min(chance.pick(choices), chance.pick(choices), key=len)
        if not any(word in other or other in word for other in words):
            words.append(word)
    return words


def _longest_first(words: Iterable[str]) -> list[str]:
    return sorted(set(words), key=lambda word: (-len(word), word))


def no_room(words: Sequence[str], size: int) -> BoardError:
    named = ", ".join(word.upper() for word in words)
    return BoardError(
        because(
            "no_room", f"A grid of {size}x{size} has no room for {named}.", size=size, words=named
        )
    )


def _scatter(chance: Chance, words: Sequence[str], size: int) -> _Layout:
    """Place the words that fit, using the directions in turn, and crossing half of the time."""
    layout: _Layout = {}
    letters: dict[Cell, str] = {}
    directions = chance.shuffled(DIRECTIONS)
    for word in words:
        for direction in directions:
            places = list(_places(word, direction, letters, size))
            if places:
                crossing = [path for path in places if any(cell in letters for cell in path)]
                layout[word] = chance.pick(crossing if crossing and chance.below(2) else places)
                letters.update(zip(layout[word], word, strict=True))
                directions.remove(direction)
                directions.append(direction)
                break
    return layout


def _places(word: str, direction: Cell, letters: Mapping[Cell, str], size: int) -> Iterator[Path]:
    down, right = direction
    last = len(word) - 1
    for row in range(max(0, -down * last), min(size, size - down * last)):
        for column in range(max(0, -right * last), min(size, size - right * last)):
            new = False
            for step, letter in enumerate(word):
                there = letters.get((row + step * down, column + step * right))
                if there is None:
                    new = True
                elif there != letter:
                    break
            else:
                # A word that lay wholly on others would be found without being looked for.
                if new:
                    yield tuple([(row + n * down, column + n * right) for n in range(len(word))])


def _in_rows(chance: Chance, words: Sequence[str], size: int) -> _Layout:
    """For a list too dense to scatter: pack the words into the rows."""
    layout: _Layout = {}
    used = dict.fromkeys(chance.shuffled(range(size)), 0)
    for word in words:
        row = next((row for row, taken in used.items() if taken + len(word) <= size), None)
        if row is not None:
            path = tuple((row, used[row] + step) for step in range(len(word)))
            layout[word] = path[:: chance.pick((1, -1))]
            used[row] += len(word)
    return layout


def _fill(chance: Chance, language: Language, layout: _Layout, size: int) -> tuple[Board, bool]:
    """The grid, and whether it spells nothing rude outside the words that were asked for."""
    fixed = {
        c: letter for word, path in layout.items() for c, letter in zip(path, word, strict=True)
    }
    grid = [
        [fixed.get((row, column)) or chance.pick(language.filling) for column in range(size)]
        for row in range(size)
    ]
    for _ in range(_REFILLS):
        board = Board(tuple(map(tuple, grid)))
        rude = [path for _, path in straight_words(bundled.unspelled_words(language), board)]
        loose = [free for path in rude if (free := [cell for cell in path if cell not in fixed])]
        if not loose:
            break
        for cells in loose:
            row, column = chance.pick(cells)
            grid[row][column] = chance.pick(language.filling)
    return board, all(any(set(path) <= set(own) for own in layout.values()) for path in rude)
