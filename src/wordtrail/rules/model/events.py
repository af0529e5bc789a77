"""What has happened in a game: its log, and a stored format.

Every event ever written must decode for good. Add event types, or fields with defaults; never
rename, remove or change the meaning of one. Events hold player ids and never names. Times are
milliseconds since 1970, and `elapsed_ms` is play time since the board was shown.
"""

from typing import Literal

import msgspec
from msgspec import Struct

from wordtrail.rules.model.puzzle import Answer, Puzzle
from wordtrail.rules.model.room import Handicap, Room
from wordtrail.rules.model.settings import Settings, SharingName
from wordtrail.rules.model.source import Source

FORMAT = 1

Ending = Literal["time", "all_out", "host", "abandoned", "all_found"]


class Result(Struct, frozen=True):
    player: str
    rank: int
    score: int


class Ghost(Struct, frozen=True):
    """A seat that repeats an earlier player's words, at the times when they found them."""

    id: str
    words: tuple[tuple[int, str], ...]


class _Event(Struct, frozen=True, kw_only=True, omit_defaults=True):
    at: int
    # Names the command that caused the event, so that sending it again changes nothing.
    request: str | None = None


class Opened(_Event, frozen=True, tag="opened"):
    format: int
    id: str
    settings: Settings
    puzzle: Puzzle
    room: Room
    # Logs from 0.1 have these two only here, and not in `room`.
    host: str | None
    invited: tuple[str, ...] = ()
    ghost: Ghost | None = None
    source: Source | None = None
    held: bool = False
    # Logs from 0.1 have these four in place of `source`.
    quick: bool = False
    veil: int | None = None
    daily: bool = False
    challenge: str | None = None


class Joined(_Event, frozen=True, tag="joined"):
    player: str
    # Given their kept seat at the start, without asking for it.
    carried: bool = False


class Arrived(_Event, frozen=True, tag="arrived"):
    """A player who was carried into the round has turned up."""

    player: str


class RollCalled(_Event, frozen=True, tag="roll_called"):
    """Every person with a seat counts as absent until they have `Arrived`."""


class Left(_Event, frozen=True, tag="left"):
    player: str
    stays_member: bool = False


class HostChanged(_Event, frozen=True, tag="host_changed"):
    """The new host becomes the room's owner too, unless they only stand in."""

    player: str
    stand_in: bool = False
    # The new owner will not play, even if they have played in this room before.
    only_hosts: bool = False


class Held(_Event, frozen=True, tag="held"):
    """The round will start only on the host's Start."""


class Closed(_Event, frozen=True, tag="closed"):
    """The room will have no more rounds."""


class SharingChanged(_Event, frozen=True, tag="sharing_changed"):
    scoring: SharingName


class CountdownBegan(_Event, frozen=True, tag="countdown_began"):
    pass


class Started(_Event, frozen=True, tag="started"):
    pass


class Scripted(_Event, frozen=True, tag="scripted"):
    """The words that a bot will play, each with its play time."""

    player: str
    words: tuple[tuple[int, str], ...]


class ScriptsPlayed(_Event, frozen=True, tag="scripts_played"):
    """The round is ending, so the bots play their remaining words at once.

    With `until_ms`, they play only those that were due by that play time.
    """

    until_ms: int | None
    # A word is found only once, by whoever has it first.
    as_team: bool


class Delayed(_Event, frozen=True, tag="delayed"):
    """The server acted on a deadline late, so the players may have lost time."""


class WordFound(_Event, frozen=True, tag="word_found"):
    player: str
    word: str
    points: int
    elapsed_ms: int


class WordMissed(_Event, frozen=True, tag="word_missed"):
    player: str
    word: str
    verdict: Literal["not_on_board", "not_a_word"]
    elapsed_ms: int


class Hinted(_Event, frozen=True, tag="hinted"):
    player: str
    word: str
    tiles: int


class TurnBegan(_Event, frozen=True, tag="turn_began"):
    player: str


class TurnLost(_Event, frozen=True, tag="turn_lost"):
    player: str


class Passed(_Event, frozen=True, tag="passed"):
    player: str


class Finished(_Event, frozen=True, tag="finished"):
    ending: Ending
    results: tuple[Result, ...]
    cancelled: frozenset[str] = frozenset()


class Cancelled(_Event, frozen=True, tag="cancelled"):
    pass


class RematchOffered(_Event, frozen=True, tag="rematch_offered"):
    player: str
    next_game: str


class Expected(_Event, frozen=True, tag="expected"):
    """Somebody who came in mid-round, and has a seat in the next."""

    player: str


class Removed(_Event, frozen=True, tag="removed"):
    player: str
    # Removed from a round under way, so their words in it count for nothing.
    forfeits: bool = False


class Locked(_Event, frozen=True, tag="locked"):
    locked: bool


class Redealt(_Event, frozen=True, tag="redealt"):
    settings: Settings
    puzzle: Puzzle
    # The lobby is told of the change even if the game is no longer listed.
    was_listed: bool = False
    # In logs from 0.1, a change of game cleared the handicaps.
    keeps_handicaps: bool = False


class HandicapSet(_Event, frozen=True, tag="handicap_set"):
    player: str
    handicap: Handicap | None


class Paused(_Event, frozen=True, tag="paused"):
    pass


class Resumed(_Event, frozen=True, tag="resumed"):
    pass


class WordAllowed(_Event, frozen=True, tag="word_allowed"):
    """`finders` are those who had tried it, each with the play time of their try."""

    word: str
    answer: Answer
    finders: tuple[tuple[str, int], ...]


class Rescored(_Event, frozen=True, tag="rescored"):
    results: tuple[Result, ...]
    cancelled: frozenset[str]


class TotalsCorrected(_Event, frozen=True, tag="totals_corrected"):
    """An earlier round has been scored again."""

    changes: dict[str, int]
    round: int = 0


class SeriesSet(_Event, frozen=True, tag="series_set"):
    """A series begins with this round, or the one under way changes its length. None ends it."""

    rounds: int | None


class Unsealed(_Event, frozen=True, tag="unsealed"):
    """Nobody can play this board any more, so its answers may be shown."""


Event = (
    Opened
    | Joined
    | Arrived
    | RollCalled
    | Left
    | HostChanged
    | Held
    | Closed
    | SharingChanged
    | CountdownBegan
    | Started
    | Scripted
    | ScriptsPlayed
    | Delayed
    | WordFound
    | WordMissed
    | Hinted
    | TurnBegan
    | TurnLost
    | Passed
    | Finished
    | Cancelled
    | RematchOffered
    | Expected
    | Removed
    | Locked
    | Redealt
    | HandicapSet
    | Paused
    | Resumed
    | WordAllowed
    | Rescored
    | TotalsCorrected
    | SeriesSet
    | Unsealed
)

_encoder = msgspec.json.Encoder()
_decoder: msgspec.json.Decoder[Event] = msgspec.json.Decoder(Event)


def encode(event: Event) -> str:
    return _encoder.encode(event).decode()


def decode(text: str) -> Event:
    return _decoder.decode(text)
