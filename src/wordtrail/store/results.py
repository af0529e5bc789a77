"""A row for each player of each finished game. Records can be rebuilt from these."""

from collections.abc import Mapping
from typing import NamedTuple

from msgspec.structs import asdict
from sqlalchemy import Connection, RowMapping, bindparam, insert, select, update

from wordtrail.rules.model.game import Game
from wordtrail.rules.model.settings import ModeName
from wordtrail.rules.stats.ratings import Strength
from wordtrail.rules.stats.records import Credit
from wordtrail.store.sql import Place, newest_first
from wordtrail.store.tables import results


class Result(NamedTuple):
    game_id: str
    player_id: str
    mode: ModeName
    finished_at: int
    credit: Credit


def add(connection: Connection, game: Game, credits: Mapping[str, Credit]) -> None:
    shared = {"game_id": game.id, "mode": game.settings.mode, "finished_at": game.status_since}
    rows = [
        {**shared, **_columns(credit), "player_id": player} for player, credit in credits.items()
    ]
    if rows:
        connection.execute(insert(results), rows)


def save(connection: Connection, player: str, by_game: Mapping[str, Credit]) -> None:
    own = update(results).filter_by(player_id=player, game_id=bindparam("game"))
    if by_game:
        connection.execute(own, [{"game": i, **_columns(it)} for i, it in by_game.items()])


def history(
    connection: Connection,
    player: str,
    before: Place | None,
    limit: int,
    *,
    voided: bool = False,
    language: str | None = None,
) -> list[Place]:
    own = select(results.c.finished_at, results.c.game_id).filter_by(player_id=player)
    if language:
        own = own.filter_by(language=language)
    return newest_first(connection, own if voided else own.filter_by(void=False), before, limit)


def find(connection: Connection, **columns: str) -> list[Result]:
    """Oldest first."""
    found = select(results).filter_by(**columns).order_by("finished_at", "game_id", "player_id")
    return [_result(row) for row in connection.execute(found).mappings()]


def ratings(
    connection: Connection, player: str, mode: ModeName, limit: int | None
) -> list[tuple[str, int, Strength]]:
    """The latest rated matches' ids and times, with the player's strength after each."""
    rated = select(results).filter_by(player_id=player, mode=mode, rated=True)
    rows = connection.execute(rated.order_by(results.c.finished_at.desc()).limit(limit))
    return [(row.game_id, row.finished_at, Strength(row.mu, row.sigma)) for row in rows]


def _columns(credit: Credit) -> dict[str, object]:
    return {**asdict(credit), "rated": credit.mu is not None}


def _result(row: RowMapping) -> Result:
    credit = Credit(*(row[name] for name in Credit.__struct_fields__))
    return Result(row["game_id"], row["player_id"], row["mode"], row["finished_at"], credit)
