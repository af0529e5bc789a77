"""The boards that `wordtrail solve` is given: typed, in files, or on standard input."""

import os.path
import re
import sys
from contextlib import suppress
from itertools import groupby

from wordtrail.cli.wording import language_advice
from wordtrail.words.grid.board import Board
from wordtrail.words.grid.board_file import read_board_file
from wordtrail.words.grid.causes import explained
from wordtrail.words.grid.errors import BoardError
from wordtrail.words.grid.notation import MAX_TYPED_SIDE
from wordtrail.words.grid.spelling import Alphabet

STANDARD_INPUT = "-"

_AT_MOST_A_ROW = re.compile(rf"/?(qu|[^\s/,]){{0,{MAX_TYPED_SIDE}}}[/,]?", re.IGNORECASE)
# These are in no board, so a name that has one is reported as a missing file.
_LIKE_A_FILE = re.compile(r"[.\\]")


def read_boards(arguments: list[str], alphabet: Alphabet) -> list[Board]:
    """What reads as a typed board is one, whatever files there happen to be."""
    if arguments.count(STANDARD_INPUT) > 1:
        raise BoardError("Standard input can be read once, so give - only once.")
    with suppress(BoardError):
        return _typed(arguments, 1, alphabet)
    boards: list[Board] = []
    for are_files, group in groupby(arguments, key=lambda it: _names_a_file(it, alphabet)):
        if are_files:
            boards += [_from_file(name, alphabet) for name in group]
        else:
            boards += _typed(list(group), len(boards) + 1, alphabet)
    return boards


def _typed(texts: list[str], first_number: int, alphabet: Alphabet) -> list[Board]:
    # Typed without quotes, PERS LATG SINE TERS arrives as four arguments.
    if len(texts) == 1 or all(map(_AT_MOST_A_ROW.fullmatch, texts)):
        boards = [_parse(" ".join(texts), alphabet)]
    else:
        numbered = enumerate(texts, start=first_number)
        boards = [_parse(text, alphabet, f"Board {number}: ") for number, text in numbered]
    for name in filter(os.path.isfile, texts):
        print(f"{name} is read as letters. For the file, write ./{name}", file=sys.stderr)
    return boards


def _parse(text: str, alphabet: Alphabet, where: str = "") -> Board:
    try:
        return Board.parse(text, alphabet)
    except BoardError as error:
        raise BoardError(f"{where}{_with_advice(error, alphabet)}") from None


def _names_a_file(argument: str, alphabet: Alphabet) -> bool:
    with suppress(BoardError):
        Board.parse(argument, alphabet)
        return False
    # Not Path.exists, which raises for a name that is too long.
    exists = os.path.exists(argument)  # noqa: PTH110
    return exists or argument == STANDARD_INPUT or bool(_LIKE_A_FILE.search(argument))


def _from_file(name: str, alphabet: Alphabet) -> Board:
    shown = "standard input" if name == STANDARD_INPUT else name
    try:
        with open(0 if name == STANDARD_INPUT else name, "rb") as file:  # noqa: PTH123
            return read_board_file(file, alphabet)
    except OSError as error:
        raise BoardError(f"Cannot read {shown}: {error.strerror}.") from None
    except BoardError as error:
        raise BoardError(f"In {shown}: {_with_advice(error, alphabet)}") from None


def _with_advice(error: BoardError, alphabet: Alphabet) -> str:
    refused = explained(error).values.get("character", "")
    return f"{error}{language_advice(str(refused), alphabet)}"
