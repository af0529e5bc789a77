"""Live: one board for the whole site, and everybody's place on it."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import NamedTuple

from msgspec.structs import replace

from wordtrail.rules.model.events import FORMAT, Opened
from wordtrail.rules.model.evolve import evolve
from wordtrail.rules.model.game import Seat, is_bot
from wordtrail.rules.model.live_clock import PLAY_MS
from wordtrail.rules.model.puzzle import Puzzle
from wordtrail.rules.model.room import Room
from wordtrail.rules.model.settings import GameRequest, Settings
from wordtrail.rules.model.source import Solo
from wordtrail.rules.modes import bots

REQUEST = GameRequest(
    mode="classic",
    max_players=1,
    values="sprint",
    seconds=PLAY_MS // 1000,
    min_words="rich",
    family=True,
)
# They fill the round up to five. The last is the first to make way for a person.
BOTS = ("bot-medium-1", "bot-easy-1", "bot-hard-1", "bot-easy-2")
TOP = 10
NEIGHBOURS = 2
RARE_WORDS = 5
# A word is rare if no more of the players found it than this, or nobody else did.
RARE_SHARE = 0.1


class LiveBoard(NamedTuple):
    settings: Settings
    puzzle: Puzzle
    scripts: dict[str, bots.Script]


class Entry(NamedTuple):
    player: str
    # None for a pupil, who is never named.
    name: str | None
    score: int
    # Empty until the round has ended.
    words: tuple[str, ...] = ()
    # False for a bot account, a flagged game or a hidden player. They see a rank of their own,
    # and change nobody else's.
    listed: bool = True


def board_with_bots(settings: Settings, puzzle: Puzzle) -> LiveBoard:
    game = evolve(
        None, Opened(FORMAT, "", settings, puzzle, Room("", ""), None, source=Solo(), at=0)
    )
    seated = replace(game, seats={bot: Seat(bot) for bot in BOTS})
    return LiveBoard(settings, puzzle, bots.scripts(seated, BOTS, PLAY_MS))


def bot_entries(board: LiveBoard, people: int, elapsed_ms: int) -> list[Entry]:
    entries = []
    for bot in BOTS[: max(0, len(BOTS) + 1 - people)]:
        words = tuple(word for at, word in board.scripts[bot] if at <= elapsed_ms)
        score = sum(board.puzzle.answers[word].points for word in words)
        entries.append(Entry(bot, bots.bot_name(bot), score, words))
    return entries


class Standings:
    """Worked out once for a whole crowd, so that each player's part is a lookup."""

    def __init__(self, entries: Iterable[Entry]) -> None:
        self.everyone = {entry.player: entry for entry in entries}
        listed = (entry for entry in self.everyone.values() if entry.listed)
        self.entries = sorted(listed, key=lambda entry: (-entry.score, is_bot(entry.player)))
        self.places = {entry.player: place for place, entry in enumerate(self.entries)}
        self._descending = [-entry.score for entry in self.entries]

    def rank_of(self, score: int) -> int:
        return bisect_left(self._descending, -score) + 1

    def percentile_of(self, own: Entry) -> int | None:
        """The share of the others who scored less. None with no others."""
        others = len(self.entries) - own.listed
        below = len(self.entries) - bisect_left(self._descending, 1 - own.score)
        return 100 * below // others if others > 0 else None

    def around(self, own: Entry) -> list[Entry]:
        place = self.places.get(own.player, self.rank_of(own.score) - 1)
        below = self.entries[place + own.listed : place + own.listed + NEIGHBOURS]
        return [*self.entries[max(0, place - NEIGHBOURS) : place], own, *below]

    @cached_property
    def finders(self) -> Mapping[str, int]:
        return Counter(word for entry in self.entries for word in entry.words)

    def best_word(self, puzzle: Puzzle) -> tuple[str, Entry] | None:
        """The word and its best placed finder. Bots count only if no person found a word."""
        people = [entry for entry in self.entries if entry.words and not is_bot(entry.player)]
        finders = people or self.entries
        words = self._best_first({word for entry in finders for word in entry.words}, puzzle)
        return next(((words[0], it) for it in finders if words and words[0] in it.words), None)

    def found_by(self, word: str, own: Entry | None) -> int:
        """How many found a word. An unlisted finder is counted only in their own view."""
        return self.finders[word] + (own is not None and not own.listed)

    def rare_words(self, own: Entry, puzzle: Puzzle) -> list[str]:
        most = max(1, len(self.entries) * RARE_SHARE)
        rare = (word for word in own.words if self.found_by(word, own) <= most)
        return self._best_first(rare, puzzle)[:RARE_WORDS]

    def _best_first(self, words: Iterable[str], puzzle: Puzzle) -> list[str]:
        return sorted(words, key=lambda w: (-puzzle.answers[w].points, self.finders[w], w))
