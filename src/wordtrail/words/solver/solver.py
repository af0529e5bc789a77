"""Every word of a graph that lies on a board.

The C solver answers where it is built, except for the few boards that are too much for it.
"""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache

from wordtrail.words.grid.board import DIRECTIONS, Board, Cell, Path
from wordtrail.words.grid.causes import because
from wordtrail.words.grid.errors import BoardError
from wordtrail.words.grid.notation import BLOCKED
from wordtrail.words.grid.paths import rays, trace
from wordtrail.words.solver.dawg import ROOT, Dawg

try:
    from wordtrail.words.solver import _solver
except ImportError:
    compiled = False
else:
    compiled = True

# On a board of few letters, one prefix can be spelled in millions of ways. When there are many
# leads, each prefix keeps only so many, and a crowded prefix's words are traced one by one as well.
_MANY_LEADS = 2000
_LONG_PREFIX = 6
_MAX_LEADS_IF_LONG = 100
_MAX_LEADS_IF_SHORT = 5000

# A move onto a tile: the bit of its first letter, the bits below that, the bit of its cell, the
# tile, its second letter, what may come after it (a neighbour's letter or the end), the moves from
# it, and its cell.
_Move = tuple[int, int, int, str, str, int, "list[_Move]", Cell]

# A path that may go on: the moves from its end, its edge's mask and first, the bits of its cells,
# what it spells, the lead that it grew from, and its last cell.
_Lead = tuple[list[_Move], int, int, int, str, "_Lead | None", Cell]

# The lead that a word grew from, and its last cell.
_Find = tuple[_Lead, Cell]


def find_words(dawg: Dawg, board: Board, min_length: int, *, straight: bool) -> list[str]:
    """The words, in alphabetical order."""
    if compiled:
        words = _solver.find_words(
            dawg.masks, dawg.firsts, dawg.ranks, dawg.letters, board.rows, min_length, straight
        )
        if words is not None:
            return words
    _check_letters(dawg, board)
    if straight:
        words = list(_walk_straight(dawg, board))
    else:
        finds, traced = _walk_bent(dawg, board)
        words = [*finds, *traced]
    return sorted([word for word in words if len(word) >= min_length])


def find_paths(dawg: Dawg, board: Board, min_length: int, *, straight: bool) -> dict[str, Path]:
    """The words, in alphabetical order, each with one of its paths."""
    if compiled:
        paths = _solver.find_paths(
            dawg.masks, dawg.firsts, dawg.ranks, dawg.letters, board.rows, min_length, straight
        )
        if paths is not None:
            return paths
    _check_letters(dawg, board)
    if straight:
        paths = _walk_straight(dawg, board)
    else:
        finds, traced = _walk_bent(dawg, board)
        paths = {word: _path(*find) for word, find in finds.items()} | traced
    return {word: paths[word] for word in sorted(paths) if len(word) >= min_length}


def _check_letters(dawg: Dawg, board: Board) -> None:
    letters = {letter for row in board.rows for tile in row for letter in tile}
    if foreign := letters - {*dawg.letters, BLOCKED}:
        raise BoardError(
            because(
                "foreign_letter",
                f"The dictionary's language has no letter {min(foreign).upper()}.",
                character=min(foreign).upper(),
            )
        )


def _walk_straight(dawg: Dawg, board: Board) -> dict[str, Path]:
    found: dict[str, Path] = {}
    for word, path in straight_words(dawg, board):
        found.setdefault(word, path)
    return found


def straight_words(dawg: Dawg, board: Board) -> Iterator[tuple[str, Path]]:
    """Every place where a word lies in a straight line, in the order of `rays`."""
    for ray in rays(board.height, board.width):
        edge, spelled = ROOT, ""
        for length, (row, column) in enumerate(ray, start=1):
            tile = board.rows[row][column]
            following = dawg.follow(edge, tile)
            if following is None:
                break
            edge = following
            spelled += tile
            if dawg.masks[edge] & dawg.end:
                yield spelled, ray[:length]


def _walk_bent(dawg: Dawg, board: Board) -> tuple[dict[str, _Find], dict[str, Path]]:
    """The words that the walk reaches, and any others that had to be traced.

    All paths grow a tile at a time, which needs no calls: they would cost more than anything else.
    """
    masks, firsts, end = dawg.masks, dawg.firsts, dawg.end
    finds: dict[str, _Find] = {}
    crowded: set[str] = set()
    moves = _moves(dawg, board)
    leads: list[_Lead] = [(moves, masks[ROOT], firsts[ROOT], 0, "", None, (0, 0))]
    while leads:
        level, leads = _thin_out(leads, crowded) if len(leads) > _MANY_LEADS else leads, []
        for lead in level:
            choices, mask, first, used, prefix, _, _ = lead
            for move in choices:
                if mask & move[0] and not used & move[2]:
                    _, below, cell_bit, tile, second, wanted, onward, cell = move
                    edge = first + (mask & below).bit_count()
                    if second:
                        following = dawg.follow(edge, second)
                        if following is None:
                            continue
                        edge = following
                    next_mask = masks[edge]
                    hopes = next_mask & wanted
                    if not hopes:
                        continue
                    spelled = prefix + tile
                    if hopes >= end:
                        if spelled not in finds:
                            finds[spelled] = lead, cell
                        if hopes == end:
                            continue
                    leads.append(
                        (onward, next_mask, firsts[edge], used | cell_bit, spelled, lead, cell)
                    )
    # The moves refer to each other, and would otherwise wait for the cycle collector.
    for move in moves:
        move[6].clear()
    unsure = {word for prefix in crowded for word in dawg.words(prefix) if word not in finds}
    return finds, {word: path for word in unsure if (path := trace(board, word))}


def _thin_out(leads: list[_Lead], crowded: set[str]) -> list[_Lead]:
    """The first leads of each prefix. A prefix that loses any is added to `crowded`."""
    counts: Counter[str] = Counter()
    kept = []
    for lead in leads:
        prefix = lead[4]
        counts[prefix] += 1
        most = _MAX_LEADS_IF_LONG if len(prefix) >= _LONG_PREFIX else _MAX_LEADS_IF_SHORT
        if counts[prefix] <= most:
            kept.append(lead)
        else:
            crowded.add(prefix)
    return kept


def _path(lead: _Lead, last: Cell) -> Path:
    cells = [last]
    while previous := lead[5]:
        cells.append(lead[6])
        lead = previous
    return tuple(reversed(cells))


def _moves(dawg: Dawg, board: Board) -> list[_Move]:
    """A move onto each tile. A blocked tile has no letter bit, so its move is never taken."""
    tiles = [tile for row in board.rows for tile in row]
    bits = [dawg.bits.get(tile[0], 0) for tile in tiles]
    layout = _layout(board.height, board.width)
    moves: list[_Move] = []
    for index, (cell, neighbours) in enumerate(layout):
        wanted = dawg.end
        for neighbour in neighbours:
            wanted |= bits[neighbour]
        tile, bit = tiles[index], bits[index]
        moves.append((bit, bit - 1, 1 << index, tile, tile[1:], wanted, [], cell))
    for move, (_, neighbours) in zip(moves, layout, strict=True):
        move[6].extend([moves[neighbour] for neighbour in neighbours])
    return moves


@lru_cache(maxsize=64)
def _layout(height: int, width: int) -> list[tuple[Cell, list[int]]]:
    """Each cell in reading order, with its neighbours' places, also in that order."""
    return [
        (
            (row, column),
            [
                (row + down) * width + column + right
                for down, right in sorted(DIRECTIONS)
                if 0 <= row + down < height and 0 <= column + right < width
            ],
        )
        for row in range(height)
        for column in range(width)
    ]
