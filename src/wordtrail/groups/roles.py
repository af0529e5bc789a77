"""What a caller is to a group. To anybody who is not a member, the group does not exist."""

from typing import NamedTuple

from sqlalchemy import Connection

from wordtrail.rules.model.refusals import Refusal
from wordtrail.store import assignments, groups
from wordtrail.store.assignments import Assignment
from wordtrail.store.groups import Group, Member
from wordtrail.store.ids import could_be_id


class Role(NamedTuple):
    group: Group
    member: Member


def as_member(connection: Connection, group_id: str, player: str, *, lock: bool = False) -> Role:
    group = None
    if could_be_id(group_id):
        group = groups.lock(connection, group_id) if lock else groups.find(connection, id=group_id)
    member = groups.member(connection, group_id, player) if group else None
    if group is None or member is None:
        raise Refusal("not_found", "You are in no such group.")
    return Role(group, member)


def as_leader(connection: Connection, group_id: str, player: str, *, lock: bool = False) -> Group:
    group, member = as_member(connection, group_id, player, lock=lock)
    check_leader(member)
    return group


def assignment_for(
    connection: Connection, assignment_id: str, player: str, *, lock: bool = False
) -> tuple[Assignment, Member]:
    found = assignments.find(connection, assignment_id) if could_be_id(assignment_id) else None
    if found and lock:
        groups.lock(connection, found.group_id)
        found = assignments.find(connection, assignment_id)
    member = groups.member(connection, found.group_id, player) if found else None
    if found is None or member is None:
        raise Refusal("not_found", "You have no such assignment.")
    return found, member


def led_assignment(
    connection: Connection, assignment_id: str, player: str, *, lock: bool = False
) -> Assignment:
    found, member = assignment_for(connection, assignment_id, player, lock=lock)
    check_leader(member)
    return found


def check_leader(member: Member) -> None:
    if not member.leader:
        raise Refusal("not_leader", "Only the group's leaders can do this.")
