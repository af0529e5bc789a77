"""A board as a file: a row a line, perhaps under a line with its numbers of rows and columns."""

import re
from typing import BinaryIO

from wordtrail.words.grid.board import Board
from wordtrail.words.grid.decoding import decode
from wordtrail.words.grid.errors import BoardError
from wordtrail.words.grid.spelling import A_TO_Z, Alphabet

MAX_KILOBYTES = 64

_SIZE = re.compile(r"([0-9]{1,4})[\s,x\u00d7]+([0-9]{1,4})[\s,]*", re.IGNORECASE)
# Quotes that a spreadsheet puts around a tile, and the end mark of DOS.
_IGNORED = re.compile('["\x1a]')
# In a file of several lines these part tiles, where in a typed board they part rows.
_BETWEEN_TILES = re.compile("[;|]")


def read_board_file(file: BinaryIO, alphabet: Alphabet = A_TO_Z) -> Board:
    content = file.read(MAX_KILOBYTES * 1024 + 1)
    if len(content) > MAX_KILOBYTES * 1024:
        raise BoardError(f"A board file may take {MAX_KILOBYTES} KB at most.")
    text = decode(content, cyrillic=alphabet.is_cyrillic)
    if text is None:
        raise BoardError("This is not plain text, so save it as text first.")
    return _read_text(text, alphabet)


def _read_text(text: str, alphabet: Alphabet) -> Board:
    lines = _IGNORED.sub("", text).strip().splitlines()
    if len(lines) > 1:
        lines = [_BETWEEN_TILES.sub(" ", line) for line in lines]
    # A spreadsheet saves an empty row as commas.
    rows = "\n".join(line.strip().strip(", ") for line in lines).strip()
    first, _, rest = rows.partition("\n")
    if size := _SIZE.fullmatch(first):
        return _board_of_size(rest, int(size[1]), int(size[2]), alphabet)
    board = Board.parse(rows, alphabet)
    if _looks_like_several(rows, board):
        raise BoardError("This looks like several boards, so give each a file of its own.")
    return board


def _board_of_size(rows: str, height: int, width: int, alphabet: Alphabet) -> Board:
    tiles = rows.replace(",", " ").split()
    if width and len(tiles) == height * width and "\n" not in rows.strip():
        rows = "\n".join(" ".join(tiles[at : at + width]) for at in range(0, len(tiles), width))
    board = Board.parse(rows, alphabet)
    if (board.height, board.width) != (height, width):
        raise BoardError(
            f"The first line says {height} rows of {width} tiles, "
            f"but there are {board.height} rows of {board.width}."
        )
    return board


def _looks_like_several(rows: str, board: Board) -> bool:
    """Boards one under another would be read as one tall board. A square one is taken as meant."""
    blocks = sum("\n" in block for block in re.split(r"\n{2,}", rows))
    typed_boards = sum("/" in line.strip("/") for line in rows.splitlines())
    return typed_boards > 1 or (blocks > 1 and board.height != board.width)
