"""What differs between the games. A new game is a module that fits `Mode`, and a row in `MODES`."""

from typing import Protocol

from wordtrail.rules import classic, search
from wordtrail.rules.draft import Draft
from wordtrail.rules.events import Ending
from wordtrail.rules.game import Game
from wordtrail.rules.puzzle import Puzzle
from wordtrail.rules.settings import ModeName, Settings, Wish
from wordtrail.rules.shapes import Verdict
from wordtrail.words.lexicon import Lexicon


class Mode(Protocol):
    """Apart from `settings_for` and `deal`, these are asked only of an active game."""

    QUICK_MATCH_TURNS: int | None

    def settings_for(self, wish: Wish) -> Settings:
        """Fill in the defaults, or refuse what this game does not offer."""

    def deal(self, settings: Settings, wish: Wish, luck: str, lexicon: Lexicon) -> Puzzle:
        """`luck` is the seed, unless the wish has one."""

    def carry_on(self, draft: Draft) -> None:
        """The board has just been shown, or a player has just gone out."""

    def play_word(self, draft: Draft, player: str, word: str, request: str | None) -> Verdict:
        """Judge the word of a player who is not out, and record what follows."""

    def check_pass(self, game: Game, player: str) -> None:
        """Refuse a pass that may not be made now."""

    def deadline(self, game: Game) -> int | None:
        """When the clock that players see runs out."""

    def time_up(self, draft: Draft) -> None:
        """The deadline has passed."""

    def bots_due_at(self, game: Game) -> int | None:
        """When a bot next plays."""

    def play_bots(self, draft: Draft) -> None:
        """That moment has come."""

    def finish(self, draft: Draft, ending: Ending) -> None:
        """Score the game and end it."""

    def words_are_public(self, game: Game) -> bool:
        """Whether everyone sees a word as soon as it is found."""


MODES: dict[ModeName, Mode] = {"classic": classic, "search": search}


def mode_of(game: Game) -> Mode:
    return MODES[game.settings.mode]
