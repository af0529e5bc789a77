"""The points in groups' leagues."""

from collections.abc import Mapping
from typing import NamedTuple

from sqlalchemy import Connection, delete, func, insert, select

from wordtrail.rules.stats.league import league_points as points_for
from wordtrail.store.groups import Group
from wordtrail.store.sql import upsert
from wordtrail.store.tables import evenings, league_points


class Evening(NamedTuple):
    group_id: str
    event_id: str
    season: int
    series: int
    played_at: int


def award(connection: Connection, group: Group, event_id: str, scores: Mapping[str, int]) -> None:
    """Give points for these scores, in place of any that the event has given so far."""
    take_back(connection, event_id)
    shared = {"event_id": event_id, "group_id": group.id, "season": group.season}
    rows = [
        {**shared, "player_id": player, "score": scores[player], "points": points}
        for player, points in points_for(scores).items()
    ]
    if rows:
        connection.execute(insert(league_points), rows)


def take_back(connection: Connection, event_id: str) -> None:
    connection.execute(delete(league_points).filter_by(event_id=event_id))


def scores_in(connection: Connection, event_id: str) -> dict[str, int]:
    own = select(league_points.c.player_id, league_points.c.score).filter_by(event_id=event_id)
    return {row.player_id: row.score for row in connection.execute(own)}


def totals(connection: Connection, group_id: str, season: int) -> dict[str, tuple[int, int]]:
    """Each player's points, and the number of events that they played."""
    player = league_points.c.player_id
    sums = select(player, func.sum(league_points.c.points), func.count()).group_by(player)
    rows = connection.execute(sums.filter_by(group_id=group_id, season=season))
    return {row[0]: (int(row[1]), row[2]) for row in rows}


def latest_evening(connection: Connection, group_id: str) -> Evening | None:
    row = connection.execute(select(evenings).filter_by(group_id=group_id)).first()
    return Evening(*row) if row else None


def save_evening(connection: Connection, evening: Evening) -> None:
    upsert(connection, evenings, [evening._asdict()])
