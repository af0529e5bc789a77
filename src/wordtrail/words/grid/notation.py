"""Boards as people type them."""

import math
import re
import unicodedata

from wordtrail.words.grid.causes import because, explained
from wordtrail.words.grid.errors import BoardError, SpellingError
from wordtrail.words.grid.spelling import Alphabet

BLOCKED = "#"
MIN_TYPED_SIDE = 2
MAX_TYPED_SIDE = 8
_MAX_TEXT = 2000

_ROW_BREAK = re.compile(r"[/|;\r\n]")
_GAP = re.compile(r"[\s,]+")

Rows = tuple[tuple[str, ...], ...]


def read_rows(text: str, alphabet: Alphabet) -> Rows:
    """The tiles of a typed board, in which `q` and `qu` both mean the Qu tile."""
    if len(text) > _MAX_TEXT:
        raise BoardError(
            because(
                "too_long",
                f"That is too long for a board of {MAX_TYPED_SIDE}x{MAX_TYPED_SIDE}.",
                most=_MAX_TEXT,
            )
        )
    # Full-width separators come with full-width letters; the letters are folded one by one.
    text = "".join(c if c.isalpha() else _plain_separator(c) for c in text)
    lines = [_pieces(line, alphabet) for line in _split_rows(text, alphabet)]
    lines = [line for line in lines if line]
    if not lines:
        raise BoardError(
            because("missing", "The board is empty: type its rows, as in pers/latg/sine/ters.")
        )
    rows = _square(lines[0]) if len(lines) == 1 else _rectangle(lines)
    height, width = len(rows), len(rows[0])
    if min(height, width) < MIN_TYPED_SIDE or max(height, width) > MAX_TYPED_SIDE:
        raise BoardError(
            because(
                "board_size",
                f"A board has {MIN_TYPED_SIDE} to {MAX_TYPED_SIDE} tiles a side, "
                f"and this one is {height}x{width}.",
                least=MIN_TYPED_SIDE,
                most=MAX_TYPED_SIDE,
                height=height,
                width=width,
            )
        )
    return rows


def write_rows(rows: Rows) -> str:
    """The shortest form that leaves no doubt where each tile ends."""
    gap = " " if any(len(tile) > 1 for row in rows for tile in row) else ""
    return "/".join(gap.join(row) for row in rows)


def _plain_separator(character: str) -> str:
    plain = unicodedata.normalize("NFKC", character)
    return plain if plain in {"/", "|", ";", ",", BLOCKED} else character


def _split_rows(text: str, alphabet: Alphabet) -> list[str]:
    """With no slashes or line ends, commas may part rows and spaces tiles, or the reverse."""
    lines = [line for line in _ROW_BREAK.split(text) if line.strip()]
    if len(lines) != 1:
        return lines
    (line,) = lines
    for rows in (line.split(","), line.split()):
        if len(rows) > 1 and all(len(_pieces(row, alphabet)) > 1 for row in rows):
            return rows
    pieces = _pieces(line, alphabet)
    lengths = [len(piece) for piece in pieces]
    return lines if 1 in lengths and max(lengths) <= 2 else pieces


def _pieces(line: str, alphabet: Alphabet) -> list[str]:
    try:
        return [
            BLOCKED.join(
                letters and alphabet.normalize(letters) for letters in piece.split(BLOCKED)
            )
            for piece in _GAP.split(line)
            if piece
        ]
    except SpellingError as error:
        raise BoardError(explained(error)) from None


def _square(pieces: list[str]) -> Rows:
    counts = _tile_counts(pieces)
    for count in counts:
        side = math.isqrt(count)
        if side * side == count:
            tiles = _tiles(pieces, count)
            return tuple(tiles[start : start + side] for start in range(0, count, side))
    raise BoardError(
        because(
            "board_not_square",
            f"{counts[0]} tiles do not make a square board, "
            "so check them or put a / between the rows.",
            count=counts[0],
        )
    )


def _rectangle(lines: list[list[str]]) -> Rows:
    widths = list(_tile_counts(lines[0]))
    for number, line in enumerate(lines[1:], start=2):
        counts = _tile_counts(line)
        shared = [width for width in widths if width in counts]
        if not shared:
            raise BoardError(
                because(
                    "rows_uneven",
                    f"The rows must be equally long, but row 1 has {widths[0]} "
                    f"and row {number} has {counts[0]} tiles.",
                    width=widths[0],
                    row=number,
                    count=counts[0],
                )
            )
        widths = shared
    width = len(lines) if len(lines) in widths else widths[0]
    return tuple(_tiles(line, width) for line in lines)


def _tile_counts(pieces: list[str]) -> range:
    """How many tiles a line may be, given that each `qu` in a run is one tile or two."""
    if len(pieces) > 1:
        return range(len(pieces), len(pieces) + 1)
    (run,) = pieces
    return range(len(run) - run.count("qu"), len(run) + 1)


def _tiles(pieces: list[str], count: int) -> tuple[str, ...]:
    if len(pieces) == 1:
        (run,) = pieces
        pieces = list(run.replace("qu", "q", len(run) - count))
    return tuple("qu" if piece == "q" else piece for piece in pieces)
