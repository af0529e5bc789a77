"""Deals puzzles off the event loop, with this server's dictionary and family setting."""

from typing import NamedTuple

from msgspec.structs import replace

from wordtrail.play.dictionary import Dictionary
from wordtrail.rules.actions.rematch import rematch_request
from wordtrail.rules.model.game import Game
from wordtrail.rules.model.puzzle import Puzzle
from wordtrail.rules.model.refusals import unusable
from wordtrail.rules.model.settings import GameRequest, Settings
from wordtrail.rules.modes.modes import MODES
from wordtrail.rules.sources.practice import deal_practice
from wordtrail.runtime.node import Node
from wordtrail.runtime.timing import run_in_pool
from wordtrail.store.ids import new_id
from wordtrail.words.dictionary.amended import AmendedLexicon
from wordtrail.words.dictionary.decency import rude_rows
from wordtrail.words.dictionary.lexicon import Lexicon
from wordtrail.words.grid.errors import BoardError
from wordtrail.words.languages.language import language_of

# Enough to find a fit grid, even if only a third of all grids are.
MOST_DEALS = 30


class Dealt(NamedTuple):
    settings: Settings
    puzzle: Puzzle


class Dealer:
    def __init__(self, node: Node, dictionary: Dictionary) -> None:
        self._family = node.family
        self._dictionary = dictionary

    async def deal(self, request: GameRequest, fallback_seed: str | None = None) -> Dealt:
        """`fallback_seed` is used if the request has no seed. With neither, one is drawn."""
        request = self._as_served(request)
        try:
            settings = MODES[request.mode].settings_for(request)
            lexicon = await self._dictionary.current(settings.language)
            return Dealt(
                settings, await run_in_pool(_deal, settings, request, fallback_seed, lexicon)
            )
        except BoardError as error:
            field = next((f for f in ("board", "words", "min_words") if getattr(request, f)), None)
            raise unusable(error, field) from None

    async def deal_again(self, game: Game) -> Puzzle:
        if game.status == "cancelled":
            # Nobody has seen its board, which the host may have chosen.
            return game.puzzle
        lexicon = await self._dictionary.current(game.settings.language)
        try:
            return await run_in_pool(_deal, game.settings, rematch_request(game), None, lexicon)
        except BoardError:
            # A host's list that only just fitted once may not fit with a new seed.
            return game.puzzle.turned() if game.settings.directions == "all" else game.puzzle

    async def deal_around(self, wanted: list[str], language: str) -> Dealt:
        request = GameRequest(mode="classic", max_players=1, seconds=0, language=language)
        settings = MODES[request.mode].settings_for(self._as_served(request))
        lexicon = await self._dictionary.current(language)
        settings, puzzle = await run_in_pool(deal_practice, settings, wanted, new_id(), lexicon)
        return Dealt(settings, await run_in_pool(_with_bans, puzzle, settings, lexicon))

    def _as_served(self, request: GameRequest) -> GameRequest:
        return request.model_copy(update={"family": True}) if self._family else request


def _deal(
    settings: Settings, request: GameRequest, fallback_seed: str | None, lexicon: Lexicon
) -> Puzzle:
    """A given seed always deals its own grid. A random seed is replaced until its grid is fit."""
    for _ in range(MOST_DEALS):
        dealt = MODES[settings.mode].deal(settings, request, fallback_seed or new_id(), lexicon)
        puzzle = _with_bans(dealt, settings, lexicon)
        # The planting list is frozen, so some of its words may be banned or no longer common.
        are_fit = all(lexicon.grade(word) == "common" for word in puzzle.planted)
        if settings.family and settings.mode == "classic":
            are_fit = not rude_rows(puzzle.board, language_of(settings.language))
        if fallback_seed or puzzle.origin != "random" or are_fit:
            break
    return puzzle


def _with_bans(puzzle: Puzzle, settings: Settings, lexicon: Lexicon) -> Puzzle:
    if settings.exact or not isinstance(lexicon, AmendedLexicon):
        return puzzle
    straight = settings.paths == "straight"
    return replace(puzzle, banned=lexicon.banned_on(puzzle.board, straight=straight))
