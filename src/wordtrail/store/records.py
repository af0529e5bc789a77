"""Each player's record in each game mode, and the leaderboards over them."""

from collections.abc import Collection, Container, Mapping
from typing import Literal

from msgspec.structs import asdict
from sqlalchemy import Connection, delete, select

from wordtrail.rules.model.settings import ModeName
from wordtrail.rules.stats.ratings import PROVISIONAL_MATCHES
from wordtrail.rules.stats.records import HighScores, Record
from wordtrail.store.players import is_listed
from wordtrail.store.sql import upsert
from wordtrail.store.tables import high_scores, records

Measure = Literal["rating", "highest_score", "highest_sprint", "wins"]

_COLUMNS = {
    "rating": records.c.rating,
    "highest_score": high_scores.c.score,
    "highest_sprint": high_scores.c.sprint,
    "wins": records.c.rated_won,
}
_TOTALS = [name for name in Record.__struct_fields__ if name in records.c]
_WITH_HIGH_SCORES = select(records, *high_scores.c["language", "score", "sprint"]).outerjoin(
    high_scores,
    (high_scores.c.player_id == records.c.player_id) & (high_scores.c.mode == records.c.mode),
)


def of(connection: Connection, players: Collection[str], mode: ModeName) -> dict[str, Record]:
    theirs = _WITH_HIGH_SCORES.where(records.c.player_id.in_(players), records.c.mode == mode)
    stored: dict[str, Record] = {}
    for row in connection.execute(theirs).mappings():
        record = stored.setdefault(row["player_id"], Record(**{n: row[n] for n in _TOTALS}))
        if row["language"]:
            record.high_scores[row["language"]] = HighScores(row["score"], row["sprint"])
    return {player: stored.get(player, Record()) for player in players}


def save(
    connection: Connection, mode: ModeName, changed: Mapping[str, Record], accounts: Container[str]
) -> None:
    totals, scores = [], []
    for player, record in changed.items():
        whose = {"player_id": player, "mode": mode, "has_account": player in accounts}
        rating = record.strength.rating if record.rated_played else None
        totals.append({**whose, "rating": rating, **{n: getattr(record, n) for n in _TOTALS}})
        scores += [{**whose, "language": c, **asdict(it)} for c, it in record.high_scores.items()]
    upsert(connection, records, totals)
    upsert(connection, high_scores, scores)


def save_recounted(
    connection: Connection, mode: ModeName, player: str, record: Record, accounts: Container[str]
) -> None:
    """Replace the whole record, since a recount can also take a high score away."""
    connection.execute(delete(high_scores).filter_by(player_id=player, mode=mode))
    save(connection, mode, {player: record}, accounts)


def best(
    connection: Connection,
    mode: ModeName,
    measure: Measure,
    language: str,
    limit: int,
    *,
    bots: bool,
) -> list[tuple[str, int, bool]]:
    """Each player, their figure, and whether that is provisional."""
    column = _COLUMNS[measure]
    table = column.table
    top = select(table).filter_by(mode=mode, has_account=True)
    if table is high_scores:
        top = top.filter_by(language=language)
    top = top.where(column > 0, is_listed(table.c.player_id, bots=bots))
    rows = connection.execute(top.order_by(column.desc(), table.c.player_id.desc()).limit(limit))
    return [
        (
            row["player_id"],
            row[column],
            measure == "rating" and row["rated_played"] < PROVISIONAL_MATCHES,
        )
        for row in rows.mappings()
    ]
