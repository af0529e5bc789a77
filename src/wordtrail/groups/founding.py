"""A group itself: making one, joining it, its choices, and deleting it."""

from typing import Annotated

from sqlalchemy import Connection
from typing_extensions import TypedDict

from wordtrail.accounts.deleting import delete_group
from wordtrail.accounts.names import clean_label
from wordtrail.accounts.privacy import refuse_pupil
from wordtrail.groups.roles import as_leader, as_member
from wordtrail.rooms.codes import normalize_code, random_code
from wordtrail.rules.model.about import about
from wordtrail.rules.model.refusals import Refusal
from wordtrail.store import accounts, groups, players, rooms
from wordtrail.store.groups import Group, Member
from wordtrail.store.ids import id_for

MAX_NAME = 80
MOST_MEMBERS = 1000
MOST_GROUPS = 100
# Longer than a room's, so that one is not taken for the other.
CODE_LENGTH = 7


class GroupView(TypedDict):
    id: str
    name: str
    code: str
    leader: Annotated[bool, about("The viewer is one of its leaders.")]
    open: Annotated[bool, about("Anybody with the code may join.")]
    table_shown: bool
    season: int
    member_count: int
    roster_count: int
    leader_count: int
    room_in_use: Annotated[bool, about("A round in its room is open or under way.")]


def create(
    connection: Connection, player: str, name: str, request_id: str | None, now: int
) -> GroupView:
    if not (players.lock(connection, [player]) and accounts.of(connection, player)):
        raise Refusal("no_account", "Make an account to lead a group.")
    group_id, name = id_for(player, request_id, name), clean_label(name, "name", MAX_NAME)
    if groups.find(connection, id=group_id) is None:
        # If the code is taken, the Conflict runs this again with another.
        new = Group(
            group_id,
            name,
            random_code(CODE_LENGTH),
            open=True,
            table_shown=True,
            season=1,
            room_id=None,
            created_at=now,
        )
        groups.add(connection, new)
        _add_member(connection, Member(group_id, player, True, None, now))
    return get(connection, group_id, player)


def get(connection: Connection, group_id: str, player: str) -> GroupView:
    group, member = as_member(connection, group_id, player)
    everyone, roster = groups.head_count(connection, group.id)
    room = rooms.by_id(connection, group.room_id) if group.room_id else None
    return {
        "id": group.id,
        "name": group.name,
        "code": group.code,
        "leader": member.leader,
        "open": group.open,
        "table_shown": group.table_shown,
        "season": group.season,
        "member_count": everyone,
        "roster_count": roster,
        "leader_count": len(groups.members(connection, group_id=group.id, leader=True)),
        "room_in_use": room is not None and room.status not in ("finished", "cancelled"),
    }


def all_of(connection: Connection, player: str) -> list[GroupView]:
    own = groups.members(connection, player_id=player)
    return [get(connection, member.group_id, player) for member in own]


def change(
    connection: Connection,
    group_id: str,
    player: str,
    *,
    name: str | None,
    is_open: bool | None,
    table_shown: bool | None,
) -> GroupView:
    group = as_leader(connection, group_id, player, lock=True)
    changed = group._replace(
        name=group.name if name is None else clean_label(name, "name", MAX_NAME),
        open=group.open if is_open is None else is_open,
        table_shown=group.table_shown if table_shown is None else table_shown,
    )
    groups.save(connection, changed)
    return get(connection, group_id, player)


def delete(connection: Connection, group_id: str, player: str) -> None:
    delete_group(connection, as_leader(connection, group_id, player, lock=True).id)


def join(connection: Connection, typed_code: str, player: str, now: int) -> GroupView:
    found = by_code(connection, typed_code)
    group = groups.lock(connection, found.id) if found else None
    if group is None or not players.lock(connection, [player]):
        raise Refusal(
            "not_found",
            "No group has this code. Check it with its leader.",
            "wrong_group_code",
            field="code",
        )
    if groups.member(connection, group.id, player) is None:
        refuse_pupil(connection, player, "A class card is for its own class only.")
        if not group.open:
            raise Refusal(
                "locked", "This group is not open to new members. Ask its leader.", "group_closed"
            )
        check_room_for(groups.head_count(connection, group.id)[0] + 1)
        _add_member(connection, Member(group.id, player, False, None, now))
    return get(connection, group.id, player)


def by_code(connection: Connection, typed: str) -> Group | None:
    code = normalize_code(typed)
    return groups.find(connection, code=code) if code else None


def check_room_for(members: int) -> None:
    if members > MOST_MEMBERS:
        raise Refusal(
            "invalid_request",
            f"A group holds {MOST_MEMBERS:,} members at most.",
            "group_full",
            most=MOST_MEMBERS,
        )


def _add_member(connection: Connection, member: Member) -> None:
    if len(groups.members(connection, player_id=member.player_id)) >= MOST_GROUPS:
        raise Refusal(
            "invalid_request",
            f"You are in {MOST_GROUPS} groups. Leave one first.",
            "too_many_groups",
            most=MOST_GROUPS,
        )
    groups.save_members(connection, [member])
