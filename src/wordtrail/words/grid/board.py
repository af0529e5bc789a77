"""A rectangle of tiles."""

from dataclasses import dataclass
from typing import Self

from wordtrail.words.grid.causes import because
from wordtrail.words.grid.errors import BoardError, shorten
from wordtrail.words.grid.notation import BLOCKED, read_rows, write_rows
from wordtrail.words.grid.spelling import A_TO_Z, Alphabet

MAX_SIDE = 20
_MAX_SHOWN = 20

Cell = tuple[int, int]
"""A row and a column, from 0."""

Path = tuple[Cell, ...]

DIRECTIONS = ((0, 1), (1, 0), (1, 1), (1, -1), (0, -1), (-1, 0), (-1, -1), (-1, 1))


@dataclass(frozen=True, slots=True)
class Board:
    """Rows of tiles, each one or two lower-case letters, or `#` if blocked.

    Tiles are taken as given, so `"q"` is a plain Q here. Only `parse` reads it as Qu.
    """

    rows: tuple[tuple[str, ...], ...]

    def __post_init__(self) -> None:
        # Rows read from JSON are lists, which would make the board unhashable.
        object.__setattr__(self, "rows", tuple(map(tuple, self.rows)))
        if not (1 <= self.height <= MAX_SIDE and 1 <= self.width <= MAX_SIDE):
            raise BoardError(f"A board has 1 to {MAX_SIDE} tiles a side.")
        for row in self.rows:
            if len(row) != self.width:
                raise BoardError("The rows must be equally long.")
            for tile in row:
                if not (tile == BLOCKED or (len(tile) <= 2 and tile.isalpha() and tile.islower())):
                    shown = shorten(tile, _MAX_SHOWN)
                    raise BoardError(
                        because(
                            "long_tile",
                            "A tile is one or two lower-case letters, or # if blocked, "
                            f"not {shown!r}.",
                            tile=shown,
                        )
                    )

    @classmethod
    def parse(cls, text: str, alphabet: Alphabet = A_TO_Z) -> Self:
        """Read a typed board of up to 8x8, such as `pers/latg/sine/ters` or `Qu E / Th A`."""
        return cls(read_rows(text, alphabet))

    @property
    def height(self) -> int:
        return len(self.rows)

    @property
    def width(self) -> int:
        return len(self.rows[0])

    def __str__(self) -> str:
        return write_rows(self.rows)
