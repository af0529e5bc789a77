"""A group's league table, season by season."""

from typing import Annotated

from sqlalchemy import Connection
from typing_extensions import TypedDict

from wordtrail.groups.roles import as_leader, as_member
from wordtrail.rules.model.about import about
from wordtrail.rules.model.game import is_bot_account
from wordtrail.rules.model.refusals import Refusal
from wordtrail.rules.scoring.results import ranked
from wordtrail.store import groups, league, players


class TableRow(TypedDict):
    rank: int
    player: str
    name: str
    bot: bool
    points: int
    played: Annotated[int, about("In how many assignments and evenings.")]


class Table(TypedDict):
    season: int
    items: Annotated[list[TableRow], about("Those who have played in the season, best first.")]
    next: None


def table(connection: Connection, group_id: str, player: str, season: int | None) -> Table:
    group, member = as_member(connection, group_id, player)
    if not (group.table_shown or member.leader):
        raise Refusal("not_leader", "The group's leader has hidden its table.", "table_hidden")
    season = season or group.season
    if season > group.season:
        raise Refusal("not_found", "That season has not begun.", field="season")
    totals = league.totals(connection, group.id, season)
    if season == group.season:
        # Whoever has left stays in the tables of earlier seasons only.
        members = {it.player_id for it in groups.members(connection, group_id=group.id)}
        totals = {p: total for p, total in totals.items() if p in members}
    names = players.names(connection, totals)
    ranks = ranked({p: totals[p][0] for p in sorted(totals, key=lambda p: names[p].casefold())})
    items: list[TableRow] = [
        {
            "rank": rank,
            "player": p,
            "name": names[p],
            "bot": is_bot_account(p),
            "points": totals[p][0],
            "played": totals[p][1],
        }
        for p, rank in ranks.items()
    ]
    return {"season": season, "items": items, "next": None}


def start_season(connection: Connection, group_id: str, leader: str) -> None:
    """A season with no points in it yet goes on, so asking twice starts only one."""
    group = as_leader(connection, group_id, leader, lock=True)
    if league.totals(connection, group.id, group.season):
        groups.save(connection, group._replace(season=group.season + 1))
