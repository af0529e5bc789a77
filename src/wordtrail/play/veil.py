"""Who may see through the veil over a daily board."""

from sqlalchemy import Connection

from wordtrail.rules.days import INITIATE, is_veiled
from wordtrail.rules.game import Game
from wordtrail.rules.refusals import Refusal
from wordtrail.store import dailies


def seen_as(connection: Connection, game: Game, viewer: str | None, now: int) -> str | None:
    """The viewer to build this game's view for."""
    if game.veil is None or not is_veiled(game, viewer, now):
        return viewer
    return INITIATE if dailies.has_finished(connection, game.veil, viewer) else viewer


def check_unveiled(connection: Connection, game: Game, viewer: str | None, now: int) -> None:
    if is_veiled(game, seen_as(connection, game, viewer, now), now):
        raise Refusal("daily_first", "This would give today's board away. Play the daily first.")
