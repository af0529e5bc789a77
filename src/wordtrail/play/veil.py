"""Who may see a game that would give today's daily board away."""

from sqlalchemy import Connection

from wordtrail.rules.model.game import Game
from wordtrail.rules.model.refusals import Refusal
from wordtrail.rules.sources.days import DAILY_FINISHER, is_veiled
from wordtrail.runtime.node import Node
from wordtrail.store import dailies


async def viewer_for(node: Node, game: Game, viewer: str | None) -> str | None:
    """The viewer to build this game's view for."""
    veiled = is_veiled(game, viewer, node.clock())
    return (
        DAILY_FINISHER if veiled and await node.database.read(_has_played, game, viewer) else viewer
    )


def check_unveiled(connection: Connection, game: Game, viewer: str | None, now: int) -> None:
    if is_veiled(game, viewer, now) and not _has_played(connection, game, viewer):
        raise Refusal("daily_first", "This would give today's board away. Play the daily first.")


def _has_played(connection: Connection, game: Game, viewer: str | None) -> bool:
    day = game.source.veiled_day
    return day is not None and dailies.has_finished(connection, day, viewer)
