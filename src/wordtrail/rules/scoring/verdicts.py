"""Judging a word, the same way in every game."""

from wordtrail.rules.model.game import Game, Seat
from wordtrail.rules.model.shapes import Verdict, VerdictView
from wordtrail.words.grid.paths import trace


def judge(game: Game, player: str, word: str, *, found: bool) -> Verdict:
    """The first verdict that applies. The game's own rules say whether `word` is `found`."""
    if len(word) < game.min_length(player):
        return "too_short"
    if found:
        return "already_found"
    if answer := game.puzzle.answers.get(word):
        return "not_a_word" if answer.rude and game.settings.family else "accepted"
    on_board = trace(game.puzzle.board, word, straight=game.settings.paths == "straight")
    return "not_a_word" if on_board else "not_on_board"


def announce(game: Game, word: str, verdict: Verdict) -> VerdictView:
    if verdict != "accepted":
        return {"verdict": verdict, "word": word, "points": 0, "path": None}
    points = game.puzzle.answers[word].points
    return {"verdict": verdict, "word": word, "points": points, "path": game.puzzle.path_of(word)}


def earlier_verdict(seat: Seat, word: str, request: str | None) -> Verdict | None:
    """What this very request was answered before, if it changed the game."""
    if request is None:
        return None
    find = seat.finds.get(word)
    if find and find.request == request:
        return "accepted"
    return next((m.verdict for m in seat.misses if m.request == request and m.word == word), None)
