"""Hints: a word's first tile and its length, and then one more tile each time."""

from wordtrail.rules.model.draft import Draft
from wordtrail.rules.model.events import Hinted
from wordtrail.rules.model.game import Game, Seat
from wordtrail.rules.model.refusals import Refusal
from wordtrail.rules.model.shapes import HintView
from wordtrail.rules.scoring.clearing import words_left

# Long enough to be worth a hint, and short enough to be found with one.
_BEST_LENGTH = 5
# In clearing a board, hints are given only once this few words are left.
LAST_WORDS_OF_A_CLEAR = 10


def give_hint(draft: Draft, player: str) -> None:
    game, seat = draft.game, draft.game.seats[player]
    settings = game.settings
    if not game.source.may_hint:
        raise Refusal("no_hint", "An assignment has no hints.")
    if settings.mode != "classic" or settings.seconds or settings.max_players > 1:
        raise Refusal("no_hint", "Hints are for a classic round played alone, with no clock.")
    if game.source.clears_board and len(words_left(game)) > LAST_WORDS_OF_A_CLEAR:
        raise Refusal("no_hint", f"Hints come with the last {LAST_WORDS_OF_A_CLEAR} words.")
    if hint := _open_hint(seat):
        word, tiles = hint.word, min(hint.tiles + 1, len(game.puzzle.answers[hint.word].cells))
    else:
        word, tiles = _word_to_hint(game, seat), 1
    draft.add(Hinted(player, word, tiles, at=draft.now))


def hint_view(game: Game, viewer: str | None) -> HintView | None:
    hint = _open_hint(game.seats[viewer]) if viewer in game.seats else None
    if hint is None or game.status != "active":
        return None
    return {"length": len(hint.word), "path": game.puzzle.path_of(hint.word)[: hint.tiles]}


def _open_hint(seat: Seat) -> Hinted | None:
    return seat.hint if seat.hint and seat.hint.word not in seat.finds else None


def _word_to_hint(game: Game, seat: Seat) -> str:
    left = [word for word in game.common_words(seat.player) if word not in seat.finds]
    if not left:
        raise Refusal("no_hint", "You have found every common word.", "all_found")
    answers = game.puzzle.answers
    return min(left, key=lambda word: (not answers[word].planted, abs(len(word) - _BEST_LENGTH)))
