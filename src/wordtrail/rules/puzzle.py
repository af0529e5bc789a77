"""A dealt board with its whole solution, so that a game never needs the dictionary again."""

from typing import Literal

from msgspec import Struct

from wordtrail.words.board import Board, Path
from wordtrail.words.lexicon import Grade

Origin = Literal["random", "seed", "typed"]


class Answer(Struct, frozen=True, array_like=True, gc=False):
    """One word of the solution. Cells are numbered row by row, which keeps the log small."""

    points: int
    cells: tuple[int, ...]
    grade: Grade
    rude: bool = False
    planted: bool = False


class Puzzle(Struct, frozen=True):
    rows: tuple[tuple[str, ...], ...]
    seed: str | None
    origin: Origin
    answers: dict[str, Answer]

    @property
    def board(self) -> Board:
        return Board(self.rows)

    def path_of(self, word: str) -> Path:
        width = len(self.rows[0])
        return tuple([divmod(cell, width) for cell in self.answers[word].cells])


def number_cells(board: Board, path: Path) -> tuple[int, ...]:
    width = board.width
    return tuple([row * width + column for row, column in path])
