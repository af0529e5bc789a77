"""Each player's record in each game mode, and the leaderboards over them."""

from collections.abc import Collection, Container, Mapping
from typing import Literal

from msgspec.structs import asdict
from sqlalchemy import Connection, RowMapping, select

from wordtrail.rules.model.settings import ModeName
from wordtrail.rules.stats.records import Record
from wordtrail.store.players import is_listed
from wordtrail.store.sql import upsert
from wordtrail.store.tables import records

Measure = Literal["rating", "highest_score", "highest_sprint", "wins"]

_COLUMNS = {
    "rating": records.c.rating,
    "highest_score": records.c.highest_score,
    "highest_sprint": records.c.highest_sprint,
    "wins": records.c.rated_won,
}


def of(connection: Connection, players: Collection[str], mode: ModeName) -> dict[str, Record]:
    theirs = select(records).where(records.c.player_id.in_(players), records.c.mode == mode)
    stored = {row["player_id"]: _record(row) for row in connection.execute(theirs).mappings()}
    return {player: stored.get(player, Record()) for player in players}


def save(
    connection: Connection, mode: ModeName, changed: Mapping[str, Record], accounts: Container[str]
) -> None:
    rows = [
        {
            "player_id": player,
            "mode": mode,
            "has_account": player in accounts,
            "rating": record.strength.rating if record.rated_played else None,
            **asdict(record),
        }
        for player, record in changed.items()
    ]
    upsert(connection, records, rows)


def best(
    connection: Connection, mode: ModeName, measure: Measure, limit: int, *, bots: bool
) -> list[tuple[str, int, Record]]:
    column = _COLUMNS[measure]
    top = select(records).filter_by(mode=mode, has_account=True).where(column > 0)
    top = top.where(is_listed(records.c.player_id, bots=bots))
    top = top.order_by(column.desc(), records.c.player_id.desc()).limit(limit)
    rows = connection.execute(top).mappings()
    return [(row["player_id"], row[column], _record(row)) for row in rows]


def _record(row: RowMapping) -> Record:
    return Record(*(row[name] for name in Record.__struct_fields__))
