"""A challenge: a finished board, played again beside the ghost of one of its players."""

from msgspec.structs import replace

from wordtrail.rules.model.events import Ghost
from wordtrail.rules.model.game import GHOST_PREFIX, Game
from wordtrail.rules.model.settings import Settings


def ghost_of(game: Game, player: str) -> Ghost:
    finds = game.seats[player].finds.values()
    return Ghost(GHOST_PREFIX + player, tuple(sorted((f.elapsed_ms, f.word) for f in finds)))


def challenge_settings(game: Game, sender: str) -> Settings:
    """If a handicap changed the sender's shortest word, whoever answers has the same one."""
    return replace(
        game.settings,
        max_players=1,
        listed=False,
        scoring="all",
        auto_scoring=False,
        min_length=game.min_length(sender),
    )
