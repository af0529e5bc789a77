"""Deleting a player, and what becomes of the groups that they lead alone."""

from sqlalchemy import Connection

from wordtrail.store import accounts, groups, players


def delete_player(connection: Connection, player: str) -> None:
    players.lock(connection, [player])
    for own in groups.members(connection, player_id=player):
        groups.lock(connection, own.group_id)
        if own.leader:
            _pass_on_or_delete(connection, own.group_id, player)
    players.erase(connection, player)


def delete_group(connection: Connection, group_id: str) -> None:
    """Its pupils exist only in it, so they go too. The group must be locked."""
    roster = [m.player_id for m in groups.members(connection, group_id=group_id) if m.on_roster]
    players.erase(connection, *roster)
    groups.drop(connection, group_id)


def _pass_on_or_delete(connection: Connection, group_id: str, leaving: str) -> None:
    others = [m for m in groups.members(connection, group_id=group_id) if m.player_id != leaving]
    if any(member.leader for member in others):
        return
    holders = players.by_ids(connection, accounts.among(connection, [m.player_id for m in others]))
    # The first to join comes first, but a suspended member could not sign in to lead it.
    heir = min(
        (member for member in others if member.player_id in holders),
        key=lambda member: holders[member.player_id].standing == "suspended",
        default=None,
    )
    # Children are never handed to somebody whom no leader chose.
    if heir is None or any(member.on_roster for member in others):
        delete_group(connection, group_id)
    else:
        groups.save_members(connection, [heir._replace(leader=True)])
