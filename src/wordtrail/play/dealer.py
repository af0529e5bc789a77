"""Deals puzzles off the event loop, with this server's dictionary and family setting."""

from typing import NamedTuple

from msgspec.structs import replace

from wordtrail.play.dictionary import Dictionary
from wordtrail.rules.actions.rematch import wish_again
from wordtrail.rules.model.game import Game
from wordtrail.rules.model.puzzle import Puzzle
from wordtrail.rules.model.refusals import Refusal
from wordtrail.rules.model.settings import Settings, Wish
from wordtrail.rules.modes.modes import MODES
from wordtrail.rules.sources.practice import deal_practice
from wordtrail.runtime.node import Node
from wordtrail.runtime.timing import think
from wordtrail.store.ids import new_id
from wordtrail.words.dictionary.amended import AmendedLexicon
from wordtrail.words.dictionary.lexicon import Lexicon
from wordtrail.words.grid.errors import BoardError

# Enough to pass over a list of bans that hits every other grid.
MOST_DEALS = 20


class Dealt(NamedTuple):
    settings: Settings
    puzzle: Puzzle


class Dealer:
    def __init__(self, node: Node, dictionary: Dictionary) -> None:
        self._family = node.family
        self._dictionary = dictionary

    async def deal(self, wish: Wish, luck: str | None = None) -> Dealt:
        """`luck` is a seed that nobody chose. Without it, one is drawn."""
        wish = self._as_served(wish)
        try:
            settings = MODES[wish.mode].settings_for(wish)
            lexicon = await self._dictionary.current()
            return Dealt(settings, await think(_deal, settings, wish, luck, lexicon))
        except BoardError as error:
            field = next((f for f in ("board", "words", "min_words") if getattr(wish, f)), None)
            raise Refusal("invalid_request", str(error), field=field) from None

    async def deal_again(self, game: Game) -> Puzzle:
        lexicon = await self._dictionary.current()
        try:
            return await think(_deal, game.settings, wish_again(game), None, lexicon)
        except BoardError:
            # A host's list that only just fitted once may not fit with new luck.
            return game.puzzle.turned()

    async def deal_around(self, wanted: list[str]) -> Dealt:
        wish = self._as_served(Wish(mode="classic", max_players=1, seconds=0))
        settings, lexicon = MODES[wish.mode].settings_for(wish), await self._dictionary.current()
        puzzle = await think(deal_practice, settings, wanted, new_id(), lexicon)
        return Dealt(settings, await think(_with_bans, puzzle, settings, lexicon))

    def _as_served(self, wish: Wish) -> Wish:
        return wish.model_copy(update={"family": True}) if self._family else wish


def _deal(settings: Settings, wish: Wish, luck: str | None, lexicon: Lexicon) -> Puzzle:
    """A seed keeps its grid, but the server need not pick one that plants a banned word."""
    for _ in range(MOST_DEALS):
        dealt = MODES[settings.mode].deal(settings, wish, luck or new_id(), lexicon)
        puzzle = _with_bans(dealt, settings, lexicon)
        if luck or puzzle.origin != "random" or set(puzzle.banned).isdisjoint(puzzle.planted):
            break
    return puzzle


def _with_bans(puzzle: Puzzle, settings: Settings, lexicon: Lexicon) -> Puzzle:
    if not isinstance(lexicon, AmendedLexicon):
        return puzzle
    straight = settings.paths == "straight"
    return replace(puzzle, banned=lexicon.banned_on(puzzle.board, straight=straight))
