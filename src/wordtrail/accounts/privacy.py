"""Pupils, the members on a roster, are children. They are seen and play only in their group."""

from collections.abc import Collection, Iterable

from sqlalchemy import Connection

from wordtrail.rules.model.causes import Cause
from wordtrail.rules.model.refusals import Refusal
from wordtrail.store import groups


def groups_of(connection: Connection, viewer: str | None) -> set[str]:
    return {member.group_id for member in groups.members(connection, player_id=viewer)}


def hidden_from(connection: Connection, viewer: str | None, players: Iterable[str]) -> set[str]:
    rosters = groups.roster_groups(connection, players)
    own = groups_of(connection, viewer) if rosters else set()
    return {player for player, group in rosters.items() if group not in own}


def kept_apart(connection: Connection, player: str, others: Collection[str]) -> set[str]:
    """Those of `others` whom this player may not meet, because one of the two is on a roster."""
    apart = hidden_from(connection, player, others)
    if group := groups.roster_group(connection, player):
        inside = {member.player_id for member in groups.members(connection, group_id=group)}
        apart |= set(others) - inside
    return apart


def refuse_pupil(
    connection: Connection, player: str, detail: str, cause: Cause | None = None
) -> None:
    if groups.roster_group(connection, player):
        raise Refusal("group_only", detail, cause)
