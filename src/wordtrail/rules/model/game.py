"""The state of a game: what its log adds up to. It is never changed in place."""

from itertools import takewhile

from msgspec import Struct

from wordtrail.rules.model.events import Finished, Hinted, WordFound, WordMissed
from wordtrail.rules.model.puzzle import Puzzle
from wordtrail.rules.model.room import Handicap, Room
from wordtrail.rules.model.settings import Settings
from wordtrail.rules.model.shapes import Status
from wordtrail.rules.model.source import Source

# How many refused tries are kept for each player.
KEPT_MISSES = 50
BOT_PREFIX = "bot-"
GHOST_PREFIX = "ghost-"
# No other id has an "o" in it, so the rules know such an account by its id alone.
BOT_ACCOUNT_PREFIX = "robot"


def is_bot(player: str) -> bool:
    """Whether this is one of the server's bots or a ghost. Only their ids have a hyphen."""
    return "-" in player


def is_bot_account(player: str) -> bool:
    """Whether this is the account of somebody's program. It takes a seat as a person does."""
    return player.startswith(BOT_ACCOUNT_PREFIX)


def is_shown_as_bot(player: str) -> bool:
    return is_bot(player) or is_bot_account(player)


class Seat(Struct, frozen=True):
    player: str
    finds: dict[str, WordFound] = {}
    misses: tuple[WordMissed, ...] = ()
    score: int = 0
    out: bool = False
    left: bool = False
    # Left while still playing.
    walked_out: bool = False
    # Was carried into the round, and has not turned up.
    absent: bool = False
    # Was removed while the round was under way.
    forfeited: bool = False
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
    source: Source
    created_at: int
    touched_at: int
    status: Status = "open"
    status_since: int
    seats: dict[str, Seat] = {}
    # For each bot or ghost, the words that it has yet to play, with their play times.
    scripts: dict[str, tuple[tuple[int, str], ...]] = {}
    delayed: bool = False
    # Starts only on the host's Start.
    held: bool = False
    # The host has ended it early, outright or by removing their last rival in mid-round.
    cut_short: bool = False
    paused_at: int | None = None
    paused_ms: int = 0
    was_paused: bool = False
    allowed: tuple[str, ...] = ()
    turn: str | None = None
    turn_began_ms: int = 0
    requests: frozenset[str] = frozenset()
    finish: Finished | None = None
    next_game: str | None = None
    # Others may still play this board, so even its own player is not shown the answers.
    sealed: bool = False

    @property
    def over(self) -> bool:
        return self.status in ("finished", "cancelled")

    @property
    def under_way(self) -> bool:
        return self.status in ("starting", "active")

    @property
    def host(self) -> str | None:
        return self.room.host

    @property
    def waits_for_player(self) -> bool:
        return self.source.resumable and not self.settings.seconds

    @property
    def practice(self) -> bool:
        helped = any(seat.hint or self.handicap(p) for p, seat in self.seats.items())
        return self.puzzle.origin != "random" or not self.source.counts or helped or self.cut_short

    @property
    def awaited(self) -> list[str]:
        """Those for whom a seat is kept: in this game while it is open, and later in the next."""
        return [player for player in self.room.invited if player not in self.seats]

    @property
    def people(self) -> list[str]:
        """Everyone in the game: seated, awaited, or only running it."""
        return list(dict.fromkeys([*self.seats, *self.room.invited, *filter(None, [self.host])]))

    @property
    def named(self) -> list[str]:
        """Those whose names a view needs: its people, and all who have played in its series."""
        return [*self.people, *(self.room.series.totals if self.room.series else ())]

    @property
    def staying(self) -> list[str]:
        """Those who have a seat in this round, or one kept for them, and have not left."""
        seated = [
            p for p, seat in self.seats.items() if not (seat.left or p.startswith(GHOST_PREFIX))
        ]
        return list(dict.fromkeys([*seated, *self.room.invited]))

    @property
    def humans(self) -> list[str]:
        return [player for player in self.seats if not is_bot(player)]

    @property
    def took_part(self) -> list[str]:
        """The people who get a result from this round."""
        return [player for player in self.humans if not self.seats[player].absent]

    def handicap(self, player: str) -> Handicap | None:
        """The room keeps its handicaps through a word search, where they do not apply."""
        return self.room.handicaps.get(player) if self.settings.mode == "classic" else None

    def min_length(self, player: str) -> int:
        handicap = self.handicap(player)
        return (handicap and handicap.min_length) or self.settings.min_length

    @property
    def shortest_allowed(self) -> int:
        """The fewest letters that any of the players needs in a word."""
        return min(map(self.min_length, self.seats), default=self.settings.min_length)

    def keeps_words(self, player: str) -> bool:
        handicap = self.handicap(player)
        return handicap is not None and handicap.keeps_words

    def found(self) -> set[str]:
        return {word for seat in self.seats.values() for word in seat.finds}

    def is_found(self, word: str) -> bool:
        return any(word in seat.finds for seat in self.seats.values())

    def scripted_until(self, until_ms: int | None) -> list[tuple[int, str, str]]:
        """The play time, seat and word of each scripted word that is due by then, or ever."""
        return [
            (elapsed, bot, word)
            for bot, script in self.scripts.items()
            for elapsed, word in takewhile(
                lambda line: until_ms is None or line[0] <= until_ms, script
            )
        ]

    def has_completed_race(self, player: str) -> bool:
        return self.settings.race and self.seats[player].finds.keys() >= set(self.puzzle.planted)

    def race_ms(self, player: str) -> int | None:
        """The play time in which a racer found every planted word, if they have."""
        if not self.has_completed_race(player):
            return None
        return max(self.seats[player].finds[word].elapsed_ms for word in self.puzzle.planted)

    def common_words(self, player: str | None = None) -> list[str]:
        """The common words that one player, or else any of them, is allowed to play."""
        return self.puzzle.common_words(
            self.min_length(player) if player else self.shortest_allowed
        )

    def belongs(self, player: str | None) -> bool:
        return player is not None and (
            player in self.seats
            or player == self.host
            or player in self.room.invited
            or player in self.room.members
        )

    def stays(self, player: str) -> bool:
        """Whether they are in the room now: playing, waiting for a seat, or running it."""
        seat = self.seats.get(player)
        if seat and not seat.left:
            return True
        return player in self.room.invited or self.room.only_hosts(player)

    def is_full_for(self, player: str) -> bool:
        """Whether every seat is taken or kept, and none of them by this player."""
        staying = self.staying
        return player not in staying and len(staying) >= self.settings.max_players

    def humans_playing(self) -> bool:
        return any(not seat.out and not is_bot(seat.player) for seat in self.seats.values())

    def seats_after(self, player: str | None) -> list[Seat]:
        """All seats in turn order, beginning after this player's and ending with it."""
        seats = list(self.seats.values())
        after = list(self.seats).index(player) + 1 if player in self.seats else 0
        return seats[after:] + seats[:after]

    def moment(self, elapsed_ms: int) -> int:
        """When an active game's play time reaches `elapsed_ms`."""
        return self.status_since + self.paused_ms + elapsed_ms

    def elapsed(self, now: int) -> int:
        """Play time of an active game."""
        return max(0, min(now, self.paused_at or now) - self.moment(0))
