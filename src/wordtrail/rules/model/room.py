"""A room: what lasts from round to round.

A room is stored once, in its own row. Its current round holds the working copy, which that
round's events change, and an earlier round keeps the room as it was then. This is a stored format,
so a new field needs a default.
"""

from msgspec import Struct

# When a room has more members than this, the one who joined earliest is dropped.
MOST_MEMBERS = 1000
MOST_SERIES_ROUNDS = 50


class Handicap(Struct, frozen=True):
    min_length: int | None = None
    keeps_words: bool = False


class Series(Struct, frozen=True):
    """A set number of a room's rounds, with totals of their own."""

    first_round: int
    rounds: int
    played: int = 0
    totals: dict[str, int] = {}

    @property
    def finished(self) -> bool:
        return self.played >= self.rounds


class Room(Struct, frozen=True, omit_defaults=True):
    id: str
    code: str
    round: int = 1
    # By player, over the finished rounds.
    totals: dict[str, int] = {}
    locked: bool = False
    removed: tuple[str, ...] = ()
    handicaps: dict[str, Handicap] = {}
    # A quick match's room has no owner.
    owner: str | None = None
    owner_plays: bool = False
    # Who runs the room now: the owner, or a stand-in while an owner who plays is away.
    host: str | None = None
    # Who has a seat kept: in the current round while it is open, and after that in the next.
    invited: tuple[str, ...] = ()
    # Everyone who has come in, and has not left for good or been removed.
    members: tuple[str, ...] = ()
    # Each player's own number, from 1. It picks their colour and tells namesakes apart.
    numbers: dict[str, int] = {}
    closed: bool = False
    series: Series | None = None
    # Only this group's members may see the room and its games.
    group: str | None = None

    def only_hosts(self, player: str | None) -> bool:
        return player is not None and player == self.owner and not self.owner_plays
