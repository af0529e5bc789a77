"""Why a game exists, and what follows from that.

A game's opening event stores its source, so a tag or a field here is never renamed or removed.
A new source is one more class, listed in `Source` and `SourceName`.
"""

from typing import ClassVar, Literal, cast

from msgspec import Struct

from wordtrail.rules.model.live_clock import ends_at

SourceName = Literal[
    "solo",
    "room",
    "quick",
    "quick_rematch",
    "daily",
    "daily_clear",
    "challenge",
    "practice",
    "assignment",
    "live",
]


class _Source(Struct, frozen=True, omit_defaults=True):
    # Whether the result changes ratings.
    rated: ClassVar[bool] = False
    # Whether the result goes into the players' records.
    counts: ClassVar[bool] = True
    may_pause: ClassVar[bool] = True
    # Whether the host may accept a refused word after the round.
    may_allow_words: ClassVar[bool] = True
    # Whether the room is kept for months, and listed for its members.
    keeps_room: ClassVar[bool] = False
    # Whether the start seats the last round's players who have not asked to play again.
    carries_players: ClassVar[bool] = True
    # Whether a game with no clock waits for its player for good, however they leave it.
    resumable: ClassVar[bool] = False
    may_hint: ClassVar[bool] = True
    has_par: ClassVar[bool] = True
    may_rematch: ClassVar[bool] = True
    # Whether the answers stay secret after the game, until it is `Unsealed`.
    sealed: ClassVar[bool] = False

    @property
    def name(self) -> SourceName:
        return cast(SourceName, self.__struct_config__.tag)

    @property
    def veiled_day(self) -> int | None:
        """The UTC day whose daily board this game would give away."""
        return None

    @property
    def unseals_at(self) -> int | None:
        """When a sealed game's answers come out, if that is fixed from the start."""
        return None

    @property
    def shown_at_ms(self) -> int:
        """The play time at which its players first saw the board."""
        return 0

    def next(self) -> "Source":
        """The source of the game that Play again opens."""
        return Solo()


class Solo(_Source, frozen=True, tag="solo"):
    pass


class InRoom(_Source, frozen=True, tag="room"):
    keeps_room = True

    def next(self) -> "Source":
        return self


class Quick(_Source, frozen=True, tag="quick"):
    # The rating model's mean and deviation for each player with an account, at the start.
    strengths: dict[str, tuple[float, float]] = {}

    rated = True

    def next(self) -> "Source":
        return QuickRematch()


class QuickRematch(_Source, frozen=True, tag="quick_rematch"):
    carries_players = False

    def next(self) -> "Source":
        return self


class DailyTry(_Source, frozen=True, tag="daily"):
    day: int
    # The board was picked for its number of words, so a score on it is no highest score.
    picked: bool = False

    may_pause = False
    may_allow_words = False

    @property
    def veiled_day(self) -> int:
        return self.day


class DailyClear(_Source, frozen=True, tag="daily_clear"):
    """The untimed search for all of a daily board's common words."""

    day: int

    counts = False
    may_allow_words = False
    resumable = True

    @property
    def veiled_day(self) -> int:
        return self.day


class ChallengeAnswer(_Source, frozen=True, tag="challenge"):
    challenge: str
    veil: int | None = None

    counts = False

    @property
    def veiled_day(self) -> int | None:
        return self.veil


class PracticeRound(_Source, frozen=True, tag="practice"):
    veil: int | None = None

    counts = False

    @property
    def veiled_day(self) -> int | None:
        return self.veil


class AssignmentTry(_Source, frozen=True, tag="assignment"):
    assignment: str

    counts = False
    may_pause = False
    may_allow_words = False
    may_hint = False
    may_rematch = False
    resumable = True
    sealed = True


class LiveRound(_Source, frozen=True, tag="live"):
    round: int
    joined_ms: int = 0

    counts = False
    may_pause = False
    may_allow_words = False
    may_rematch = False
    has_par = False
    sealed = True

    @property
    def unseals_at(self) -> int:
        return ends_at(self.round)

    @property
    def shown_at_ms(self) -> int:
        return self.joined_ms


Source = (
    Solo
    | InRoom
    | Quick
    | QuickRematch
    | DailyTry
    | DailyClear
    | ChallengeAnswer
    | PracticeRound
    | AssignmentTry
    | LiveRound
)
