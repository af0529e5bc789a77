"""What can be asked of a game."""

from msgspec import Struct

from wordtrail.rules.bots import Level
from wordtrail.rules.events import Handicap
from wordtrail.rules.puzzle import Puzzle
from wordtrail.rules.settings import Settings


class PlayerCommand(Struct, frozen=True, kw_only=True):
    player: str
    request_id: str | None = None


class HostCommand(PlayerCommand, frozen=True):
    """Refused unless its player is the host."""


class Join(PlayerCommand, frozen=True):
    pass


class Enter(PlayerCommand, frozen=True):
    pass


class Leave(PlayerCommand, frozen=True):
    pass


class Pass(PlayerCommand, frozen=True):
    pass


class AskHint(PlayerCommand, frozen=True):
    pass


class Start(HostCommand, frozen=True):
    pass


class End(HostCommand, frozen=True):
    pass


class Pause(HostCommand, frozen=True):
    pass


class Resume(HostCommand, frozen=True):
    pass


class AddBot(HostCommand, frozen=True):
    level: Level


class Remove(HostCommand, frozen=True):
    target: str


class Lock(HostCommand, frozen=True):
    locked: bool


class ChangeSettings(HostCommand, frozen=True):
    settings: Settings
    puzzle: Puzzle


class SetHandicap(HostCommand, frozen=True):
    target: str
    handicap: Handicap | None


class AllowWord(HostCommand, frozen=True):
    word: str


class OfferRematch(PlayerCommand, frozen=True):
    next_game: str


class PlayWord(PlayerCommand, frozen=True):
    word: str


class Tick(Struct, frozen=True):
    """Do whatever has fallen due. Harmless when nothing has."""


class ReplaceHost(Struct, frozen=True):
    """`host` has been away too long, while `present` are here."""

    host: str
    present: frozenset[str]


class CorrectTotals(Struct, frozen=True):
    changes: dict[str, int]


Command = PlayerCommand | Tick | ReplaceHost | CorrectTotals
