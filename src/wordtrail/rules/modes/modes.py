"""What differs between the games: how one is set up, and how its play flows.

A new game is a module that fits `Mode` and a row in `MODES`. It takes a `Flow`, or brings its own.
"""

from typing import Protocol

from wordtrail.rules.model.draft import Draft
from wordtrail.rules.model.events import Ending
from wordtrail.rules.model.game import Game
from wordtrail.rules.model.puzzle import Puzzle
from wordtrail.rules.model.settings import GameRequest, ModeName, Settings
from wordtrail.rules.model.shapes import Verdict
from wordtrail.rules.modes import classic, search, simultaneous, turns
from wordtrail.words.dictionary.lexicon import Lexicon


class Mode(Protocol):
    QUICK_MATCH_TURNS: int | None

    def settings_for(self, request: GameRequest) -> Settings:
        """Fill in the defaults, or refuse what this game does not offer."""

    def deal(
        self, settings: Settings, request: GameRequest, fallback_seed: str, lexicon: Lexicon
    ) -> Puzzle:
        """`fallback_seed` is used when the request has no seed."""

    def takes_turns(self, settings: Settings) -> bool:
        """Otherwise everyone plays at once."""


class Flow(Protocol):
    """How play runs. Its methods are called only for an active game."""

    def advance(self, draft: Draft) -> None:
        """Move play on, after the board is shown or a player goes out."""

    def play_word(self, draft: Draft, player: str, word: str, request: str | None) -> Verdict:
        """Judge the word of a player who is not out, and record what follows."""

    def check_pass(self, game: Game, player: str) -> None:
        """Refuse a pass that may not be made now."""

    def deadline(self, game: Game) -> int | None:
        """When the clock that players see runs out."""

    def time_up(self, draft: Draft) -> None:
        """Act on a deadline that has passed."""

    def bots_due_at(self, game: Game) -> int | None:
        """When a bot next plays."""

    def play_bots(self, draft: Draft) -> None:
        """Play every bot whose word is due."""

    def finish(self, draft: Draft, ending: Ending) -> None:
        """Score the game and end it."""

    def words_are_public(self, game: Game) -> bool:
        """Whether everyone sees a word as soon as it is found."""


MODES: dict[ModeName, Mode] = {"classic": classic, "search": search}
_FLOWS: dict[bool, Flow] = {True: turns, False: simultaneous}


def flow_of(game: Game) -> Flow:
    return _FLOWS[MODES[game.settings.mode].takes_turns(game.settings)]
