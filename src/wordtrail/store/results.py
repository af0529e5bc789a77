"""A row for each player of each finished game. Records can be rebuilt from these."""

from collections.abc import Mapping

from msgspec.structs import asdict
from sqlalchemy import Connection, insert, select

from wordtrail.rules.model.game import Game
from wordtrail.rules.model.settings import ModeName
from wordtrail.rules.stats.ratings import Strength
from wordtrail.rules.stats.records import Credit
from wordtrail.store.sql import Place, newest_first
from wordtrail.store.tables import results


def add(connection: Connection, game: Game, credits: Mapping[str, Credit]) -> None:
    shared = {"game_id": game.id, "mode": game.settings.mode, "finished_at": game.status_since}
    rows = [
        {**shared, **asdict(credit), "player_id": player, "rated": credit.mu is not None}
        for player, credit in credits.items()
    ]
    if rows:
        connection.execute(insert(results), rows)


def history(connection: Connection, player: str, before: Place | None, limit: int) -> list[Place]:
    own = select(results.c.finished_at, results.c.game_id).filter_by(player_id=player)
    return newest_first(connection, own, before, limit)


def credits_of(connection: Connection, player: str) -> list[tuple[str, ModeName, Credit]]:
    """Every game's id, mode and credit, oldest first."""
    own = select(results).filter_by(player_id=player).order_by("finished_at", "game_id")
    return [
        (row["game_id"], row["mode"], Credit(*(row[name] for name in Credit.__struct_fields__)))
        for row in connection.execute(own).mappings()
    ]


def ratings(
    connection: Connection, player: str, mode: ModeName, limit: int | None
) -> list[tuple[str, int, Strength]]:
    """The latest rated matches' ids and times, with the player's strength after each."""
    rated = select(results).filter_by(player_id=player, mode=mode, rated=True)
    rows = connection.execute(rated.order_by(results.c.finished_at.desc()).limit(limit))
    return [(row.game_id, row.finished_at, Strength(row.mu, row.sigma)) for row in rows]
