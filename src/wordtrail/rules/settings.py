"""What the creator of a game asks for, and the settings that follow once defaults are filled in."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from wordtrail.rules.refusals import Refusal

ModeName = Literal["classic", "search"]
Paths = Literal["bent", "straight"]
Scoring = Literal["unique", "all", "coop"]

MAX_PLAYERS = 200
MIN_SECONDS = 5
MAX_SECONDS = 1800
MAX_SEED_LENGTH = 64
MAX_OWN_WORDS = 40
MAX_TURNS = 1000


class Wish(Struct, frozen=True, kw_only=True):
    """A request for a game. None leaves a choice to the game's own defaults."""

    mode: ModeName
    max_players: int
    listed: bool | None = None
    size: int | None = None
    min_length: int | None = None
    min_words: int | Literal["rich"] | None = None
    seconds: int | None = None
    paths: Paths | None = None
    scoring: Scoring | None = None
    seed: str | None = None
    board: str | None = None
    words: Sequence[str] | None = None
    show_words: bool | None = None
    turns: int | None = None
    race: bool | None = None
    family: bool | None = None

    def forbid(self, *names: str) -> None:
        """Refuse settings that belong to another game."""
        for name in names:
            if getattr(self, name):
                raise Refusal("invalid_request", f"{name}: a {self.mode} game has no such setting.")

    @property
    def is_listed(self) -> bool:
        return self.max_players > 1 if self.listed is None else self.listed


class Settings(Struct, frozen=True, kw_only=True):
    """Public, and the same in a rematch. Secrets (seed, board, words) belong to the puzzle."""

    mode: ModeName
    max_players: int
    listed: bool
    size: int
    min_length: int
    seconds: int
    paths: Paths
    scoring: Scoring
    show_words: bool = False
    turns: int | None = None
    race: bool = False
    family: bool = False
    min_words: int | None = None
