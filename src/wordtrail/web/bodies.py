"""What callers may send, over REST and STOMP alike."""

from datetime import date, datetime
from functools import partial
from typing import Annotated

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    WithJsonSchema,
)

from wordtrail.rules.model.room import MOST_SERIES_ROUNDS
from wordtrail.rules.model.settings import (
    BoardInput,
    GameRequest,
    LanguageCode,
    ModeName,
    OwnWords,
    WordText,
)
from wordtrail.rules.model.shapes import Status
from wordtrail.rules.modes.bots import Level
from wordtrail.words.languages.language import ENGLISH

MAX_PAGE = 100
PAGE = 20

Name = Annotated[str, Field(max_length=200, description="1 to 24 characters, in any script.")]
Password = Annotated[str, Field(max_length=1000, description="8 to 128 characters.")]
Limit = Annotated[int, Field(ge=1, le=MAX_PAGE)]
SeriesRounds = Annotated[int, Field(ge=2, le=MOST_SERIES_ROUNDS)]


def _read_date(text: object, form: str, example: str) -> date:
    try:
        return datetime.strptime(str(text).strip(), form).date()
    except ValueError:
        raise ValueError(f"must be written as {example}") from None


Day = Annotated[
    date, BeforeValidator(partial(_read_date, form="%Y-%m-%d", example="a date such as 2026-12-17"))
]
# Read as the month's first day.
Month = Annotated[
    date,
    BeforeValidator(partial(_read_date, form="%Y-%m", example="a month such as 2026-12")),
    WithJsonSchema({"type": "string", "examples": ["2026-12"]}),
]


class Plain(BaseModel):
    model_config = ConfigDict(strict=True, frozen=True)


class Body(Plain):
    # Some languages send "" for a string that was never set.
    request_id: Annotated[str | None, AfterValidator(lambda text: text or None)] = Field(
        default=None,
        max_length=128,
        description="Sent again with the same command, it changes nothing.",
    )


class InLanguage(Body):
    language: LanguageCode | None = None


def language_asked(body: InLanguage | None, in_query: str) -> str:
    return (body and body.language) or in_query


class NewGuest(Body):
    """A `request_id` counts only within one STOMP connection, since the caller is nobody yet."""

    name: Name | None = None


class NewName(Plain):
    name: Name


class Credentials(Plain):
    name: Name
    password: Password
    bot: bool = Field(default=False, description="When signing up: the account is a program's.")


class Recovery(Plain):
    name: Name
    password: Password
    recovery_code: str = Field(max_length=100)


class NewPassword(Plain):
    current_password: Password
    password: Password


class Confirmation(Plain):
    password: Password = ""


class NewTicket(Plain):
    mode: ModeName
    language: LanguageCode | None = None
    bot: bool = Field(default=False, description="Play a bot now, and wait for nobody.")


class NewClear(InLanguage):
    day: Day | None = None


class NewChallenge(Body):
    to: str | None = Field(default=None, max_length=100, description="The id of a rival of yours.")


class NewBot(Body):
    level: Level = "medium"


class NewLock(Body):
    locked: bool


class NewSeries(Body):
    rounds: SeriesRounds | None


class NewOwner(Body):
    player: str = Field(max_length=100, description="The id of a member of the room.")
    plays: bool = Field(default=True, description="False if they will only host.")


class NewHandicap(Body):
    # A misspelt field would otherwise clear the handicap.
    model_config = ConfigDict(extra="forbid")

    min_length: int | None = Field(default=None, ge=3, le=6)
    keeps_words: bool = Field(default=False, description="This player's words are never cancelled.")


class NewWord(Body):
    word: WordText
    path: list[Annotated[list[int], Field(min_length=2, max_length=2)]] | None = Field(
        default=None, max_length=100, description="Its cells. Only an exact search needs them."
    )


class NewList(Body):
    name: str = Field(max_length=1000, description="1 to 80 characters.")
    words: OwnWords


class ListChange(Plain):
    """What is left out stays as it is."""

    name: str | None = Field(default=None, max_length=1000)
    words: OwnWords | None = None


class NewGame(Body, GameRequest):
    """A setting that is left out or null has the game's default."""

    model_config = ConfigDict(
        json_schema_extra={"examples": [{"mode": "classic", "max_players": 1}]}
    )

    plays: bool | None = Field(
        default=None, description="False to run the game without taking a seat."
    )
    series: SeriesRounds | None = Field(default=None, description="Begin a series of so many.")


class GameQuery(Body):
    status: Status | None = None
    cursor: Annotated[str, Field(max_length=100)] | None = None
    limit: Limit = PAGE


class BoardToCheck(Plain):
    board: BoardInput
    language: LanguageCode = ENGLISH


class BoardToSolve(Plain):
    board: BoardInput
    language: LanguageCode = ENGLISH
    min_length: int = Field(default=3, ge=2, le=64)
    grades: bool = Field(default=False, description="Give each word's grade, and mark the rude.")
    family: bool = Field(default=False, description="Leave out the rude words.")
