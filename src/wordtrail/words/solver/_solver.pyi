"""The solver in C, built from c/. It answers None for a board that it leaves to solver.py."""

from array import array

from wordtrail.words.grid.board import Path

def find_words(
    masks: array[int],
    firsts: array[int],
    ranks: array[int],
    letters: str,
    rows: tuple[tuple[str, ...], ...],
    min_length: int,
    straight: bool,
    /,
) -> list[str] | None: ...
def find_paths(
    masks: array[int],
    firsts: array[int],
    ranks: array[int],
    letters: str,
    rows: tuple[tuple[str, ...], ...],
    min_length: int,
    straight: bool,
    /,
) -> dict[str, Path] | None: ...
