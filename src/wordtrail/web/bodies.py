"""What callers may send, over REST and STOMP alike."""

from typing import Annotated, Literal

from pydantic import Base64Bytes, BaseModel, ConfigDict, Field, field_validator

from wordtrail.rules.bots import Level
from wordtrail.rules.settings import (
    MAX_PLAYERS,
    MAX_SECONDS,
    MAX_SEED_LENGTH,
    MAX_TURNS,
    MIN_SECONDS,
    ModeName,
    Paths,
    Scoring,
    Wish,
)
from wordtrail.rules.shapes import Status

MAX_WORD_LENGTH = 100
MAX_BOARD_TEXT = 1000
MAX_LIST_TEXT = 20_000
MAX_PAGE = 100
PAGE = 20

Name = Annotated[str, Field(max_length=200, description="1 to 24 characters, in any script.")]
Password = Annotated[str, Field(max_length=1000, description="8 to 128 characters.")]
Limit = Annotated[int, Field(ge=1, le=MAX_PAGE)]
BoardText = Annotated[str, Field(max_length=MAX_BOARD_TEXT, examples=["pers/latg/sine/ters"])]
OwnWords = Annotated[list[Annotated[str, Field(max_length=MAX_WORD_LENGTH)]], Field(max_length=500)]


class Body(BaseModel):
    model_config = ConfigDict(strict=True, frozen=True)

    request_id: str | None = Field(
        default=None,
        max_length=128,
        description="Sent again with the same command, it changes nothing.",
    )


class NewGuest(Body):
    name: Name | None = None


class NewName(Body):
    name: Name


class Credentials(Body):
    name: Name
    password: Password


class Recovery(Credentials):
    recovery_code: str = Field(max_length=100)


class NewPassword(Body):
    current_password: Password
    password: Password


class Confirmation(Body):
    password: Password = ""


class NewTicket(Body):
    mode: ModeName


class NewBot(Body):
    level: Level = "medium"


class NewLock(Body):
    locked: bool


class NewHandicap(Body):
    min_length: int | None = Field(default=None, ge=3, le=6)
    keeps_words: bool = Field(default=False, description="This player's words are never cancelled.")


class PastedList(Body):
    text: str = Field(default="", max_length=MAX_LIST_TEXT)
    file: Base64Bytes | None = Field(default=None, strict=False, description="In place of `text`.")


class NewWord(Body):
    word: str = Field(max_length=MAX_WORD_LENGTH)


class NewGame(Body):
    """A setting that is left out or null has the game's default."""

    # A misspelt setting would otherwise give a different game with no word of warning.
    model_config = ConfigDict(
        extra="forbid", json_schema_extra={"examples": [{"mode": "classic", "max_players": 1}]}
    )

    mode: ModeName
    max_players: int = Field(ge=1, le=MAX_PLAYERS)
    listed: bool | None = None
    plays: bool | None = Field(
        default=None, description="False to run the game without taking a seat."
    )
    size: int | None = None
    min_length: int | None = None
    seconds: int | None = Field(default=None, description="5 to 1,800, or 0 for no clock.")
    min_words: Annotated[int, Field(ge=0)] | Literal["rich"] | None = Field(
        default=None, description="Classic: the common words that the board must have."
    )
    paths: Paths | None = None
    scoring: Scoring | None = None
    seed: Annotated[str, Field(max_length=MAX_SEED_LENGTH)] | None = None
    board: BoardText | None = None
    words: OwnWords | None = Field(default=None, description="Search: plant these words.")
    show_words: bool | None = None
    race: bool | None = Field(default=None, description="Search: everyone plays at once.")
    family: bool | None = None
    turns: int | None = Field(default=None, ge=0, le=MAX_TURNS, description="0 for no limit.")

    @field_validator("seed", mode="before")
    @classmethod
    def _without_spaces_around(cls, seed: object) -> object:
        return seed.strip() if isinstance(seed, str) else seed

    @field_validator("seconds")
    @classmethod
    def _a_clock_or_none(cls, seconds: int | None) -> int | None:
        if seconds and not MIN_SECONDS <= seconds <= MAX_SECONDS:
            raise ValueError(f"must be {MIN_SECONDS} to {MAX_SECONDS}, or 0 for no clock")
        return seconds

    def wish(self) -> Wish:
        return Wish(**self.model_dump(exclude={"request_id", "plays"}))


class GameQuery(Body):
    status: Status | None = None
    cursor: Annotated[str, Field(max_length=100)] | None = None
    limit: Limit = PAGE


class BoardToSolve(Body):
    board: BoardText
    min_length: int = Field(default=3, ge=2, le=64)
