"""Why a game exists, and what follows from that.

A game's opening event stores its source, so a tag or a field here is never renamed or removed.
A new source is one more class, listed in `Source` and `SourceName`. It overrides only the answers
of `_Source` that differ for it. The rules ask those questions, and not which source a game has.
"""

from collections.abc import Mapping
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
    # Whether a game with no clock stays as it is when its player leaves, so that they can go on.
    resumable: ClassVar[bool] = False
    may_hint: ClassVar[bool] = True
    has_par: ClassVar[bool] = True
    may_rematch: ClassVar[bool] = True
    # Whether the answers stay secret after the game, until it is `Unsealed`.
    sealed: ClassVar[bool] = False
    # Whether a group's leaders see those answers meanwhile.
    leaders_see_answers: ClassVar[bool] = False
    # Whether the game ends once every common word is found.
    clears_board: ClassVar[bool] = False
    # Whether its scores are ranked in public even though they count for no record.
    has_public_ranks: ClassVar[bool] = False
    # Whether the server chose the players, who must then be told of the game.
    from_queue: ClassVar[bool] = False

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

    @property
    def allows_high_score(self) -> bool:
        return True

    @property
    def strengths_at_start(self) -> Mapping[str, tuple[float, float]]:
        """In a rated game: the rating model's mean and deviation for each player who is rated."""
        return {}

    def next(self) -> "Source":
        """The source of the game that Play again opens."""
        return Solo()

    def with_more_seats(self) -> "Source":
        """The source of this game if its host gives it more than one seat."""
        return cast("Source", self)


class Solo(_Source, frozen=True, tag="solo"):
    def with_more_seats(self) -> "Source":
        return InRoom()


class InRoom(_Source, frozen=True, tag="room"):
    keeps_room = True

    def next(self) -> "Source":
        return self


class Quick(_Source, frozen=True, tag="quick"):
    strengths: dict[str, tuple[float, float]] = {}

    rated = True
    from_queue = True

    @property
    def strengths_at_start(self) -> Mapping[str, tuple[float, float]]:
        return self.strengths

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

    @property
    def allows_high_score(self) -> bool:
        return not self.picked


class DailyClear(_Source, frozen=True, tag="daily_clear"):
    """The untimed search for all of a daily board's common words."""

    day: int

    counts = False
    may_allow_words = False
    resumable = True
    clears_board = True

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
    leaders_see_answers = True


class LiveRound(_Source, frozen=True, tag="live"):
    round: int
    joined_ms: int = 0

    counts = False
    may_pause = False
    may_allow_words = False
    may_rematch = False
    has_par = False
    has_public_ranks = True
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
