"""Judging a word, the same way in every game."""

from itertools import pairwise

from wordtrail.rules.model.game import Game, Seat
from wordtrail.rules.model.refusals import invalid
from wordtrail.rules.model.shapes import Verdict, VerdictView
from wordtrail.words.grid.board import DIRECTIONS, Path
from wordtrail.words.grid.entries import join_up
from wordtrail.words.grid.paths import trace

# Stands for a word that its path does not spell.
NOT_TRACED = ""


def judge(game: Game, player: str, word: str, *, found: bool) -> Verdict:
    """The first verdict that applies. The game's own rules say whether `word` is `found`."""
    if game.settings.exact:
        return _judge_exactly(game, word, found=found)
    if len(word) < game.min_length(player):
        return "too_short"
    if found:
        return "already_found"
    if answer := game.puzzle.answers.get(word):
        return "not_a_word" if answer.rude and game.settings.family else "accepted"
    on_board = trace(game.puzzle.board, word, straight=game.settings.paths == "straight")
    return "not_a_word" if on_board else "not_on_board"


def _judge_exactly(game: Game, word: str, *, found: bool) -> Verdict:
    if word == NOT_TRACED:
        return "not_on_board"
    return "already_found" if found else "accepted" if word in game.puzzle.answers else "not_a_word"


def spelling(game: Game, typed: str, path: Path | None) -> str:
    """The word that a command plays. In an exact search, that is what its path spells."""
    if not game.settings.exact:
        return game.settings.alphabet.normalize(typed)
    if path is None:
        raise invalid("path", "in this game a word must be traced on the grid.", "must_trace")
    tiles = _tiles_along(game, path)
    word = join_up(typed, game.settings.alphabet, exact=True)
    ways = ["".join(tiles), "".join(tiles[::-1])]
    if word not in ways:
        return NOT_TRACED
    # A word may be traced from either end.
    return next((way for way in (word, *ways) if way in game.puzzle.answers), word)


def _tiles_along(game: Game, path: Path) -> list[str]:
    """Empty unless the path is a straight line of neighbouring cells on the grid."""
    steps = {(b[0] - a[0], b[1] - a[1]) for a, b in pairwise(path)}
    on_grid = all(0 <= n < game.settings.size for cell in path for n in cell)
    if not (on_grid and len(steps) == 1 and steps <= set(DIRECTIONS)):
        return []
    return [game.puzzle.rows[row][column] for row, column in path]


def verdict_view(game: Game, word: str, verdict: Verdict) -> VerdictView:
    if verdict != "accepted":
        return {"verdict": verdict, "word": word, "points": 0, "path": None}
    points = game.puzzle.answers[word].points
    return {"verdict": verdict, "word": word, "points": points, "path": game.puzzle.path_of(word)}


def earlier_verdict(seat: Seat, word: str, request: str | None) -> Verdict | None:
    """The verdict that this request got the first time, if it was sent before and was logged."""
    if request is None:
        return None
    find = seat.finds.get(word)
    if find and find.request == request:
        return "accepted"
    return next((m.verdict for m in seat.misses if m.request == request and m.word == word), None)
