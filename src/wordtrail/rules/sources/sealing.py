"""A try is sealed until its assignment closes, and a game of Live until its round ends.

A try's answers are meanwhile shown only to `LEADER`, whom a caller must pass as the viewer. If a
route skips that check, they stay hidden.
"""

from wordtrail.rules.model.game import Game
from wordtrail.rules.model.refusals import Refusal

# Stands for any leader of the game's group, except in their own try. It is nobody's id.
LEADER = "(leader)"


def is_sealed(game: Game, viewer: str | None) -> bool:
    return game.sealed and viewer != LEADER


def check_unsealed(game: Game, viewer: str | None) -> None:
    if is_sealed(game, viewer):
        raise Refusal("sealed", "The answers are kept back until everybody has finished.")
