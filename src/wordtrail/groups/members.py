"""A group's members: who they are, and what a leader may change about one."""

from typing import Annotated

from sqlalchemy import Connection
from typing_extensions import TypedDict

from wordtrail.groups.roles import as_leader, as_member, check_leader
from wordtrail.groups.room import pass_room_on
from wordtrail.groups.roster import clean_roster_name
from wordtrail.play.transaction import GameTransaction
from wordtrail.rules.actions.commands import DropDeleted
from wordtrail.rules.model.about import about
from wordtrail.rules.model.game import is_bot_account
from wordtrail.rules.model.refusals import Refusal, invalid
from wordtrail.store import accounts, groups, players, rooms
from wordtrail.store.groups import Member
from wordtrail.store.ids import could_be_id


class MemberView(TypedDict):
    player: str
    name: str
    bot: bool
    leader: bool
    roster: Annotated[bool, about("Signs in with a card, and is seen only inside the group.")]
    account: Annotated[bool, about("Has an account, and so could be a leader.")]


def all_of(connection: Connection, group_id: str, player: str) -> list[MemberView]:
    """The leaders come first, and then the others by name."""
    group, _ = as_member(connection, group_id, player)
    shown = _views(connection, groups.members(connection, group_id=group.id))
    return sorted(shown, key=lambda member: (not member["leader"], member["name"].casefold()))


def change(
    transaction: GameTransaction,
    group_id: str,
    player: str,
    target: str,
    now: int,
    *,
    name: str | None,
    leader: bool | None,
) -> MemberView:
    connection = transaction.connection
    group = as_leader(connection, group_id, player, lock=True)
    member = _find(connection, group.id, target)
    if name is not None:
        if not member.on_roster:
            raise invalid(
                "name", "only those on the roster can be renamed. Others choose their own."
            )
        players.rename(connection, target, clean_roster_name(name))
    if leader and not accounts.of(connection, target):
        raise invalid("leader", "a leader needs an account.", "leader_needs_account")
    if leader is False and member.leader:
        _check_not_last_leader(connection, member)
        pass_room_on(transaction, group, target, now)
    if leader is not None:
        member = member._replace(leader=leader)
        groups.save_members(connection, [member])
    return _views(connection, [member])[0]


def remove(transaction: GameTransaction, group_id: str, player: str, target: str, now: int) -> None:
    """Anybody but a pupil may leave. A pupil who is removed is deleted."""
    connection = transaction.connection
    group, own = as_member(connection, group_id, player, lock=True)
    if target != player or own.on_roster:
        check_leader(own)
    member = _find(connection, group.id, target)
    _check_not_last_leader(connection, member)
    pass_room_on(transaction, group, target, now)
    for _, room_id in rooms.of_member(connection, target, now, None, None):
        if rooms.by_id(connection, room_id).room.group == group.id:
            transaction.play(transaction.room(room_id)[1].id, DropDeleted(frozenset([target])), now)
    # A round may just have ended, and must be settled while its players exist.
    transaction.flush()
    if member.on_roster:
        players.erase(connection, target)
    else:
        groups.drop_member(connection, group.id, target)


def _find(connection: Connection, group_id: str, player: str) -> Member:
    member = groups.member(connection, group_id, player) if could_be_id(player) else None
    if member is None:
        raise Refusal("not_found", "The group has no such member.")
    return member


def _check_not_last_leader(connection: Connection, member: Member) -> None:
    if groups.members(connection, group_id=member.group_id, leader=True) == [member]:
        detail = "A group needs a leader. Make somebody else one first, or delete the group."
        raise Refusal("invalid_request", detail, "last_leader")


def _views(connection: Connection, members: list[Member]) -> list[MemberView]:
    names = players.names(connection, [member.player_id for member in members])
    holders = accounts.among(connection, names)
    return [
        {
            "player": member.player_id,
            "name": names[member.player_id],
            "bot": is_bot_account(member.player_id),
            "leader": member.leader,
            "roster": member.on_roster,
            "account": member.player_id in holders,
        }
        for member in members
    ]
