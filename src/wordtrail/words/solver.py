"""Every word of a graph that lies on a board."""

from collections.abc import Iterator
from functools import lru_cache

from wordtrail.words.board import DIRECTIONS, Board, Cell, Path
from wordtrail.words.dawg import END, LETTER_BITS, ROOT, Dawg
from wordtrail.words.paths import rays, trace

# On a board of few letters, one prefix can be spelled in millions of ways. Once a long prefix has
# been met this often, the walk leaves it alone, and its words are traced one by one instead.
_LONG_PREFIX = 6
_MAX_VISITS = 100

# A move onto a tile: the bit of its first letter, the bits below that, the bit of its cell, the
# tile, its second letter, what may come after it (a neighbour's letter or END), the moves from it,
# and its cell as a path of one.
_Move = tuple[int, int, int, str, str, int, "list[_Move]", Path]


def find_paths(dawg: Dawg, board: Board, min_length: int, *, straight: bool) -> dict[str, Path]:
    """Each word with one of its paths, in no particular order."""
    found = _walk_straight(dawg, board) if straight else _walk_bent(dawg, board)
    return {word: path for word, path in found.items() if len(word) >= min_length}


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
            if dawg.masks[edge] & END:
                yield spelled, ray[:length]


def _walk_bent(dawg: Dawg, board: Board) -> dict[str, Path]:
    masks, firsts, follow = dawg.masks, dawg.firsts, dawg.follow
    found: dict[str, Path] = {}
    visits: dict[str, int] = {}

    # The hot loop. A call costs more than anything else here, so none is made for a dead end.
    def walk(moves: list[_Move], mask: int, first: int, used: int, prefix: str, path: Path) -> None:
        for move in moves:
            if mask & move[0] and not used & move[2]:
                _, below, cell_bit, tile, second, wanted, onward, step = move
                edge = first + (mask & below).bit_count()
                if second:
                    following = follow(edge, second)
                    if following is None:
                        continue
                    edge = following
                next_mask = masks[edge]
                hopes = next_mask & wanted
                if not hopes:
                    continue
                spelled = prefix + tile
                if hopes >= END:
                    if spelled not in found:
                        found[spelled] = path + step
                    if hopes == END:
                        continue
                if len(spelled) >= _LONG_PREFIX:
                    visits[spelled] = count = visits.get(spelled, 0) + 1
                    if count > _MAX_VISITS:
                        continue
                walk(onward, next_mask, firsts[edge], used | cell_bit, spelled, path + step)

    walk(_moves(board), masks[ROOT], firsts[ROOT], 0, "", ())

    crowded = [prefix for prefix, count in visits.items() if count > _MAX_VISITS]
    for word in {word for prefix in crowded for word in dawg.words(prefix)} - found.keys():
        if path := trace(board, word):
            found[word] = path
    return found


def _moves(board: Board) -> list[_Move]:
    """A move onto each tile. A blocked tile has no letter bit, so its move is never taken."""
    tiles = [tile for row in board.rows for tile in row]
    bits = [LETTER_BITS.get(tile[0], 0) for tile in tiles]
    layout = _layout(board.height, board.width)
    moves: list[_Move] = []
    for index, (cell, neighbours) in enumerate(layout):
        wanted = END
        for neighbour in neighbours:
            wanted |= bits[neighbour]
        tile, bit = tiles[index], bits[index]
        moves.append((bit, bit - 1, 1 << index, tile, tile[1:], wanted, [], (cell,)))
    for move, (_, neighbours) in zip(moves, layout, strict=True):
        move[6].extend([moves[neighbour] for neighbour in neighbours])
    return moves


@lru_cache(maxsize=64)
def _layout(height: int, width: int) -> list[tuple[Cell, list[int]]]:
    """Each cell in reading order, with its neighbours' places in that order."""
    return [
        (
            (row, column),
            [
                (row + down) * width + column + right
                for down, right in DIRECTIONS
                if 0 <= row + down < height and 0 <= column + right < width
            ],
        )
        for row in range(height)
        for column in range(width)
    ]
