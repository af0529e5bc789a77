"""What can be asked of a game."""

from msgspec import Struct

from wordtrail.rules.model.puzzle import Puzzle
from wordtrail.rules.model.room import Handicap
from wordtrail.rules.model.settings import Settings
from wordtrail.rules.modes.bots import Level
from wordtrail.words.grid.board import Path


class PlayerCommand(Struct, frozen=True, kw_only=True):
    player: str
    request_id: str | None = None


class Join(PlayerCommand, frozen=True):
    pass


class Enter(PlayerCommand, frozen=True):
    # Who is in the room now, if known. After a break, a full room gives away an absentee's seat.
    present: frozenset[str] | None = None


class Leave(PlayerCommand, frozen=True):
    pass


class StepOut(PlayerCommand, frozen=True):
    """Leave, but stay a member of the room."""


class Hold(PlayerCommand, frozen=True):
    pass


class HandOver(PlayerCommand, frozen=True):
    target: str
    plays: bool = True


class Close(PlayerCommand, frozen=True):
    pass


class Pass(PlayerCommand, frozen=True):
    pass


class AskHint(PlayerCommand, frozen=True):
    pass


class Start(PlayerCommand, frozen=True):
    pass


class End(PlayerCommand, frozen=True):
    pass


class Pause(PlayerCommand, frozen=True):
    pass


class Resume(PlayerCommand, frozen=True):
    pass


class AddBot(PlayerCommand, frozen=True):
    level: Level


class Remove(PlayerCommand, frozen=True):
    target: str


class Lock(PlayerCommand, frozen=True):
    locked: bool


class ChangeSettings(PlayerCommand, frozen=True):
    settings: Settings
    puzzle: Puzzle


class SetHandicap(PlayerCommand, frozen=True):
    target: str
    handicap: Handicap | None


class SetSeries(PlayerCommand, frozen=True):
    rounds: int | None


class AllowWord(PlayerCommand, frozen=True):
    word: str
    # The player is known to host the room now, whoever hosted this round.
    hosts_room: bool = False


class OfferRematch(PlayerCommand, frozen=True):
    next_game: str


class PlayWord(PlayerCommand, frozen=True):
    # As it was typed.
    word: str
    path: Path | None = None


class Tick(Struct, frozen=True):
    """Do whatever has fallen due. Harmless when nothing has."""


class ReplaceHost(Struct, frozen=True):
    """`host` has been away too long, while `present` are here."""

    host: str
    present: frozenset[str]


class Arrive(Struct, frozen=True):
    """These players are watching the game, or have asked about it."""

    players: tuple[str, ...]


class DropDeleted(Struct, frozen=True):
    """These players have been deleted, or are no longer in the room's group."""

    players: frozenset[str]


class CarryWords(Struct, frozen=True):
    """The player found these on the same board in an earlier game."""

    player: str
    words: tuple[str, ...]


class CorrectTotals(Struct, frozen=True):
    changes: dict[str, int]
    round: int


class TakeOver(Struct, frozen=True):
    """A member of a group, usually a leader, becomes the owner of its room."""

    player: str
    plays: bool


class Stop(Struct, frozen=True):
    """The game's assignment is closing, so it ends with the words found so far."""


class Unseal(Struct, frozen=True):
    pass


Command = (
    PlayerCommand
    | Tick
    | ReplaceHost
    | Arrive
    | DropDeleted
    | CarryWords
    | CorrectTotals
    | TakeOver
    | Stop
    | Unseal
)
