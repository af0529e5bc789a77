"""Where a given spelling lies on a board, whether or not it is a word."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import lru_cache

from wordtrail.words.grid.board import DIRECTIONS, Board, Path

# Tracing is as hard as finding a Hamiltonian path, so some contrived spelling on a board of two or
# three letters defeats any pruning. Past this many steps, it counts as not on the board.
_MAX_STEPS = 2000


def trace(board: Board, word: str, *, straight: bool = False) -> Path | None:
    """A chain of touching tiles, none used twice, that spells a normalized word."""
    letters = Counter("".join(tile for row in board.rows for tile in row))
    if not word.isalpha() or not Counter(word) <= letters:
        return None
    return _trace_straight(board, word) if straight else _BentTrace(board, word).run()


@lru_cache(maxsize=16)
def rays(height: int, width: int) -> tuple[Path, ...]:
    """From every cell in every direction, the cells up to the edge."""
    return tuple(
        tuple(
            (row + step * down, column + step * right)
            for step in range(max(height, width))
            if 0 <= row + step * down < height and 0 <= column + step * right < width
        )
        for row in range(height)
        for column in range(width)
        for down, right in DIRECTIONS
    )


def _trace_straight(board: Board, word: str) -> Path | None:
    for ray in rays(board.height, board.width):
        done = 0
        for length, (row, column) in enumerate(ray, start=1):
            tile = board.rows[row][column]
            if not word.startswith(tile, done):
                break
            done += len(tile)
            if done == len(word):
                return ray[:length]
    return None


class _BentTrace:
    """A depth-first search that takes a step only if the rest of the word still looks possible.

    A set of cells is an integer with a bit a cell. A spare column keeps shifts from wrapping.
    """

    def __init__(self, board: Board, word: str) -> None:
        self._stride = board.width + 1
        self._steps = 0
        cells: defaultdict[str, int] = defaultdict(int)
        for row, tiles in enumerate(board.rows):
            for column, tile in enumerate(tiles):
                cells[tile] |= 1 << (row * self._stride + column)
        self._all = sum(cells.values())
        # For each offset in the word, the cells that spell its next letter, and its next two.
        self._singles = [cells[letter] for letter in word]
        self._doubles = [cells[word[at : at + 2]] for at in range(len(word) - 1)] + [0]

    def run(self) -> Path | None:
        bits = self._extend(0, self._all, self._all)
        if bits is None:
            return None
        return tuple(divmod(bit.bit_length() - 1, self._stride) for bit in bits)

    def _extend(self, done: int, reachable: int, free: int) -> list[int] | None:
        if done == len(self._singles):
            return []
        self._steps += 1
        choices = _bits(reachable & self._possible_starts(done, free))
        # Cells with few ways out go first, so that a long word strands none (Warnsdorff's rule).
        for bit in sorted(choices, key=lambda bit: (self._around(bit) & free).bit_count()):
            if self._steps > _MAX_STEPS:
                break
            letters = 2 if bit & self._doubles[done] else 1
            rest = self._extend(done + letters, self._around(bit), free ^ bit)
            if rest is not None:
                return [bit, *rest]
        return None

    def _possible_starts(self, done: int, free: int) -> int:
        """The free cells that could start the rest of the word, if cells could be used twice."""
        cells = 0
        before_next, before_second = self._all, 0
        for at in range(len(self._singles) - 1, done - 1, -1):
            cells = free & (self._singles[at] & before_next | self._doubles[at] & before_second)
            before_next, before_second = self._around(cells), before_next
        return cells

    def _around(self, cells: int) -> int:
        beside = cells << 1 | cells >> 1
        row = beside | cells
        return beside | row << self._stride | row >> self._stride


def _bits(cells: int) -> Iterator[int]:
    while cells:
        lowest = cells & -cells
        yield lowest
        cells ^= lowest
