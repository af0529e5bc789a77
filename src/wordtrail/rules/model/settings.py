"""A game's settings: as its creator asks for them, as they are stored, and as they are shown."""

from typing import Annotated, Literal

from msgspec import Struct
from pydantic import AfterValidator, BaseModel, ConfigDict, Field, field_validator
from typing_extensions import TypedDict

from wordtrail.rules.model.refusals import invalid
from wordtrail.words.dealing.exact_planting import Directions
from wordtrail.words.grid.board import Board
from wordtrail.words.grid.causes import because
from wordtrail.words.grid.errors import BoardError
from wordtrail.words.grid.spelling import Alphabet
from wordtrail.words.languages.language import ENGLISH, language_of, read_code

ModeName = Literal["classic", "search"]
Paths = Literal["bent", "straight"]
PresetName = Literal["classic", "sprint"]
SharingName = Literal["unique", "all", "coop"]

MIN_SECONDS = 5
MAX_SECONDS = 1800
MAX_OWN_WORDS = 40
MAX_CLUE = 500

BoardText = Annotated[str, Field(max_length=1000, examples=["pers/latg/sine/ters"])]
_Row = Annotated[str, Field(max_length=100)]
_Tile = Annotated[str, Field(max_length=8)]
BoardInput = (
    BoardText
    | Annotated[list[Annotated[list[_Tile], Field(max_length=50)]], Field(max_length=50)]
    | Annotated[list[_Row], Field(max_length=50)]
)
WordText = Annotated[str, Field(max_length=100)]
LanguageCode = Annotated[
    str,
    Field(max_length=40, description="A `code` from `GET /languages`.", examples=[ENGLISH]),
    AfterValidator(read_code),
]


class OwnWord(BaseModel):
    """An item as `POST /word-lists` gives it. Other fields are ignored."""

    model_config = ConfigDict(strict=True, frozen=True)

    word: WordText
    entry: WordText | None = Field(default=None, description="How it is listed, with its spaces.")
    clue: Annotated[str, Field(max_length=MAX_CLUE)] | None = None


OwnWords = Annotated[list[WordText | OwnWord], Field(max_length=500)]


def read_board(given: BoardInput, alphabet: Alphabet) -> Board:
    """A typed board, or its rows as the API sends them, where `q` is a plain Q."""
    if isinstance(given, str):
        return Board.parse(given, alphabet)
    text = "/".join(row if isinstance(row, str) else " ".join(row) for row in given)
    board = Board.parse(text, alphabet)
    rows = [row for row in given if isinstance(row, list)]
    if not rows:
        return board
    if [len(row) for row in rows] != [board.width] * board.height:
        raise BoardError("Each item of a row must be one tile.")
    return Board(
        tuple(
            tuple(
                "q" if sent.strip().lower() == "q" else tile
                for sent, tile in zip(*pair, strict=True)
            )
            for pair in zip(rows, board.rows, strict=True)
        )
    )


class GameRequest(BaseModel):
    """A request for a game. None leaves a choice to the game's own defaults."""

    # A misspelt setting would otherwise give a different game with no word of warning.
    model_config = ConfigDict(strict=True, frozen=True, extra="forbid")

    mode: ModeName
    max_players: int = Field(ge=1, le=200)
    language: LanguageCode | None = None
    listed: bool | None = None
    size: int | None = Field(default=None, description="Classic: 4 to 6. Search: 8 to 20.")
    min_length: int | None = Field(default=None, description="Classic: 3 to 6. Search: 2 to 6.")
    seconds: int | None = Field(default=None, description="5 to 1,800, or 0 for no clock.")
    min_words: Annotated[int, Field(ge=0)] | Literal["rich"] | None = Field(
        default=None, description="Classic: the common words that the board must have."
    )
    paths: Paths | None = None
    values: PresetName | None = Field(default=None, description="Classic: what a word is worth.")
    scoring: SharingName | None = None
    auto_scoring: bool | None = Field(
        default=None,
        description="Classic, unless co-op: `scoring` is `all` above 8 players, and else `unique`.",
    )
    seed: Annotated[str, Field(max_length=64)] | None = None
    board: BoardInput | None = None
    words: OwnWords | None = Field(default=None, description="Search: plant these words.")
    show_words: bool | None = None
    exact: bool | None = Field(
        default=None, description="Search: only the list counts, in its own letters, and traced."
    )
    directions: Directions | None = Field(default=None, description="Search: how words may run.")
    clues: bool | None = Field(default=None, description="Search: list clues in place of words.")
    lower_case: bool | None = Field(default=None, description="Search: how the letters are shown.")
    race: bool | None = Field(default=None, description="Search: everyone plays at once.")
    family: bool | None = None
    turns: int | None = Field(default=None, ge=0, le=1000, description="0 for no limit.")
    custom_board: bool | None = Field(
        default=None, description="When changing a game's settings: keep its typed board."
    )
    custom_words: bool | None = Field(
        default=None, description="When changing a game's settings: keep its list of words."
    )

    @field_validator("seed", mode="before")
    @classmethod
    def _without_spaces_around(cls, seed: object) -> object:
        return seed.strip() if isinstance(seed, str) else seed

    @field_validator("seconds")
    @classmethod
    def _a_clock_or_none(cls, seconds: int | None) -> int | None:
        if seconds and not MIN_SECONDS <= seconds <= MAX_SECONDS:
            raise ValueError(
                because(
                    "out_of_range",
                    f"must be {MIN_SECONDS} to {MAX_SECONDS}, or 0 for no clock",
                    least=MIN_SECONDS,
                    most=MAX_SECONDS,
                )
            )
        return seconds

    def forbid(self, *names: str) -> None:
        """Refuse settings that belong to another game."""
        for name in names:
            if getattr(self, name):
                raise invalid(name, f"a {self.mode} game has no such setting.")

    def within_group(self) -> "GameRequest":
        """The same game, as a room that children may be in must have it."""
        return self.model_copy(update={"listed": False, "family": True})

    @property
    def is_listed(self) -> bool:
        return self.max_players > 1 if self.listed is None else self.listed


class Settings(Struct, frozen=True, kw_only=True):
    """Public, and the same in a rematch. Secrets (seed, board, words) belong to the puzzle.

    It is stored in logs, so a new field needs a default.
    """

    mode: ModeName
    max_players: int
    listed: bool
    size: int
    min_length: int
    seconds: int
    paths: Paths
    scoring: SharingName
    show_words: bool = False
    turns: int | None = None
    race: bool = False
    family: bool = False
    min_words: int | None = None
    auto_scoring: bool = False
    values: PresetName = "classic"
    exact: bool = False
    directions: Directions = "all"
    clues: bool = False
    lower_case: bool = False
    language: str = ENGLISH

    @property
    def alphabet(self) -> Alphabet:
        return language_of(self.language).alphabet


class SettingsView(TypedDict):
    mode: ModeName
    max_players: int
    listed: bool
    size: int
    min_length: int
    seconds: int
    paths: Paths
    scoring: SharingName
    show_words: bool
    turns: int | None
    race: bool
    family: bool
    min_words: int | None
    auto_scoring: bool
    values: PresetName
    exact: bool
    directions: Directions
    clues: bool
    lower_case: bool
    language: str
    custom_board: bool
    custom_words: bool
