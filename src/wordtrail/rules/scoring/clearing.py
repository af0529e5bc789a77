"""Clearing a daily board: finding every one of its common words."""

from wordtrail.rules.model.game import Game
from wordtrail.rules.model.shapes import ClearView, TileLeft


def words_left(game: Game) -> list[str]:
    found = game.found()
    return [word for word in game.common_words() if word not in found]


def is_cleared(game: Game) -> bool:
    return game.source.clears_board and not words_left(game)


def clear_view(game: Game) -> ClearView | None:
    """A word that can be traced in several ways is counted along one of them."""
    if not game.source.clears_board:
        return None
    common, left = game.common_words(), words_left(game)
    by_length = {str(length): 0 for length in sorted({len(word) for word in common})}
    tiles = [[TileLeft(start=0, through=0) for _ in row] for row in game.puzzle.rows]
    for word in left:
        by_length[str(len(word))] += 1
        for step, (row, column) in enumerate(game.puzzle.path_of(word)):
            tiles[row][column]["start"] += step == 0
            tiles[row][column]["through"] += 1
    return {
        "left": len(left),
        "total": len(common),
        "bonus": len(game.found().difference(common)),
        "by_length": by_length,
        "tiles": tiles,
    }
