"""The state of a game: what its log adds up to. It is never changed in place."""

from msgspec import Struct

from wordtrail.rules.events import Finished, Hinted, Room, WordFound, WordMissed
from wordtrail.rules.puzzle import Puzzle
from wordtrail.rules.settings import Settings
from wordtrail.rules.shapes import Status

# How many refused tries are kept for each player.
KEPT_MISSES = 50
BOT_PREFIX = "bot-"
GHOST_PREFIX = "ghost-"


def is_bot(player: str) -> bool:
    """A ghost counts as one. A person's id has no hyphen."""
    return "-" in player


class Seat(Struct, frozen=True):
    player: str
    finds: dict[str, WordFound] = {}
    misses: tuple[WordMissed, ...] = ()
    score: int = 0
    out: bool = False
    left: bool = False
    # Left while still playing.
    walked_out: bool = False
    hint: Hinted | None = None
    turns: int = 0
    # Turns begun since this player's last accepted word.
    dry_turns: int = 0


class Game(Struct, frozen=True, kw_only=True):
    id: str
    seq: int
    settings: Settings
    puzzle: Puzzle
    room: Room
    host: str | None
    invited: tuple[str, ...]
    quick: bool
    veil: int | None
    daily: bool
    challenge: str | None
    created_at: int
    touched_at: int
    status: Status = "open"
    status_since: int
    seats: dict[str, Seat] = {}
    # What is still to come of each script.
    scripts: dict[str, tuple[tuple[int, str], ...]] = {}
    delayed: bool = False
    turn: str | None = None
    turn_began_ms: int = 0
    requests: frozenset[str] = frozenset()
    finish: Finished | None = None
    next_game: str | None = None

    @property
    def over(self) -> bool:
        return self.status in ("finished", "cancelled")

    @property
    def practice(self) -> bool:
        ended_early = self.finish is not None and self.finish.ending == "host"
        hinted = any(seat.hint for seat in self.seats.values())
        return self.puzzle.origin != "random" or bool(self.challenge) or hinted or ended_early

    @property
    def awaited(self) -> list[str]:
        """Players of the round before who have not sat down yet."""
        return [player for player in self.invited if player not in self.seats]

    @property
    def people(self) -> list[str]:
        """Everyone whom the game names: seated, awaited, or only running it."""
        return list(dict.fromkeys([*self.seats, *self.invited, *filter(None, [self.host])]))

    @property
    def humans(self) -> list[str]:
        return [player for player in self.seats if not is_bot(player)]

    def common_words(self) -> list[str]:
        """The words that progress is measured against."""
        return [
            word
            for word, answer in self.puzzle.answers.items()
            if answer.grade == "common"
            and not answer.rude
            and len(word) >= self.settings.min_length
        ]

    def belongs(self, player: str | None) -> bool:
        return player is not None and (
            player in self.seats or player == self.host or player in self.invited
        )

    def humans_playing(self) -> bool:
        return any(not seat.out and not is_bot(seat.player) for seat in self.seats.values())

    def seats_after(self, player: str | None) -> list[Seat]:
        """Round the table, from the seat after this player's up to and including it."""
        seats = list(self.seats.values())
        after = list(self.seats).index(player) + 1 if player in self.seats else 0
        return seats[after:] + seats[:after]

    def moment(self, elapsed_ms: int) -> int:
        """When an active game's play time reaches `elapsed_ms`."""
        return self.status_since + elapsed_ms

    def elapsed(self, now: int) -> int:
        """Play time of an active game."""
        return max(0, now - self.status_since)
