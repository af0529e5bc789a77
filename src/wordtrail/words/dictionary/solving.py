"""A board's whole solution, in the shape of `wordtrail solve --json`."""

from typing import NotRequired

# Pydantic reads this TypedDict, and before Python 3.12 it refuses the one in `typing`.
from typing_extensions import TypedDict

from wordtrail.words.dictionary.bundled import Grade
from wordtrail.words.dictionary.lexicon import Lexicon
from wordtrail.words.dictionary.points import classic_points
from wordtrail.words.grid.board import Board


class SolvedWord(TypedDict):
    word: str
    points: int
    path: list[tuple[int, int]]
    grade: NotRequired[Grade]
    rude: NotRequired[bool]


class Solved(TypedDict):
    board: list[list[str]]
    points: int
    words: list[SolvedWord]


def solve_board(
    lexicon: Lexicon, board: Board, min_length: int, *, rude: bool = True, grades: bool = False
) -> Solved:
    """Every word on the board, longest first, scored by the 1-1-2-3-5-11 table."""
    paths = lexicon.find_paths(board, min_length)
    words = [
        SolvedWord(word=word, points=classic_points(word), path=list(paths[word]))
        for word in sorted(paths, key=len, reverse=True)
        if rude or not lexicon.is_rude(word)
    ]
    for found in words if grades else ():
        found["grade"] = lexicon.grade(found["word"]) or "obscure"
        found["rude"] = lexicon.is_rude(found["word"])
    return Solved(
        board=[list(row) for row in board.rows],
        points=sum(word["points"] for word in words),
        words=words,
    )
