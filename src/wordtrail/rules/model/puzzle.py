"""A dealt board with its whole solution, so that a game never needs the dictionary again."""

from collections.abc import Callable, Mapping
from typing import Literal

from msgspec import Struct
from msgspec.structs import asdict, replace

from wordtrail.rules.model.refusals import invalid
from wordtrail.rules.model.settings import GameRequest, OwnWord
from wordtrail.words.dealing.chance import normalize_seed
from wordtrail.words.dictionary.bundled import Grade
from wordtrail.words.dictionary.decency import is_unfit_name
from wordtrail.words.dictionary.lexicon import Lexicon
from wordtrail.words.grid.board import Board, Path

Origin = Literal["random", "seed", "typed", "words", "misses"]


class Answer(Struct, frozen=True, array_like=True, gc=False):
    """One word of the solution. Cells are numbered row by row, which keeps the log small."""

    points: int
    cells: tuple[int, ...]
    grade: Grade
    rude: bool = False
    planted: bool = False


class Listing(Struct, frozen=True, omit_defaults=True):
    """How a word of a host's own list is shown."""

    entry: str
    clue: str | None = None


class Puzzle(Struct, frozen=True):
    rows: tuple[tuple[str, ...], ...]
    seed: str | None
    origin: Origin
    answers: dict[str, Answer]
    # On the board, but banned by the operator, so that no host may allow them.
    banned: tuple[str, ...] = ()
    # Only for words that have a clue, or are not listed just as they are spelled.
    listings: dict[str, Listing] = {}

    @property
    def board(self) -> Board:
        """Do not use this for an exact search, whose tiles may be in any alphabet."""
        return Board(self.rows)

    @property
    def planted(self) -> list[str]:
        return [word for word, answer in self.answers.items() if answer.planted]

    @property
    def own_words(self) -> list[str | OwnWord]:
        """Its planted words as a request would give them."""
        return [
            OwnWord(word=word, **asdict(self.listings[word])) if word in self.listings else word
            for word in self.planted
        ]

    def common_words(self, min_length: int) -> list[str]:
        return [
            word
            for word, answer in self.answers.items()
            if answer.grade == "common" and not answer.rude and len(word) >= min_length
        ]

    def turned(self) -> "Puzzle":
        """The same square grid, rotated by a quarter turn. It has no seed."""
        size = len(self.rows)
        answers = {
            word: replace(
                answer, cells=tuple(c % size * size + size - 1 - c // size for c in answer.cells)
            )
            for word, answer in self.answers.items()
        }
        rows = tuple(zip(*self.rows[::-1], strict=True))
        return Puzzle(rows, None, self.origin, answers, listings=self.listings)

    def path_of(self, word: str) -> Path:
        width = len(self.rows[0])
        return tuple([divmod(cell, width) for cell in self.answers[word].cells])


def choose_seed(request: GameRequest, fallback_seed: str) -> tuple[str, Origin]:
    """The seed that was asked for, or else `fallback_seed`."""
    chosen = normalize_seed(request.seed or "")
    if request.family and is_unfit_name(chosen):
        raise invalid("seed", "it is shown to all, and is not for a family game.", "seed_unfit")
    return (chosen, "seed") if chosen else (fallback_seed, "random")


def number_cells(board: Board, path: Path) -> tuple[int, ...]:
    width = board.width
    return tuple([row * width + column for row, column in path])


def answers_for(
    board: Board, paths: Mapping[str, Path], points: Callable[[str], int], lexicon: Lexicon
) -> dict[str, Answer]:
    return {
        word: Answer(
            points=points(word),
            cells=number_cells(board, path),
            # A host's own word need not be in the dictionary.
            grade=lexicon.grade(word) or "known",
            rude=lexicon.is_rude(word),
        )
        for word, path in paths.items()
    }
