"""Groups and their members."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, delete, func, insert, select, update

from wordtrail.rules.model.room import Room
from wordtrail.store.database import Conflict
from wordtrail.store.sql import chunks
from wordtrail.store.tables import assignment_tries, assignments, group_members, groups, metadata

_ON_ROSTER = group_members.c.pass_hash.is_not(None)
# Built once, since every new game and every seat asks it.
_ROSTER_GROUP = select(group_members.c.group_id).where(
    group_members.c.player_id == bindparam("player"), _ON_ROSTER
)


class Group(NamedTuple):
    id: str
    name: str
    code: str
    open: bool
    table_shown: bool
    season: int
    room_id: str | None
    created_at: int


class Member(NamedTuple):
    group_id: str
    player_id: str
    leader: bool
    pass_hash: str | None
    joined_at: int

    @property
    def on_roster(self) -> bool:
        return self.pass_hash is not None


def add(connection: Connection, group: Group) -> None:
    connection.execute(insert(groups), group._asdict())


def save(connection: Connection, group: Group) -> None:
    connection.execute(update(groups).filter_by(id=group.id).values(group._asdict()))


def find(connection: Connection, **key: str) -> Group | None:
    row = connection.execute(select(groups).filter_by(**key)).first()
    return Group(*row) if row else None


def lock(connection: Connection, group_id: str) -> Group | None:
    """If another node has the lock, this raises a Conflict. It never waits or deadlocks."""
    own = select(groups).filter_by(id=group_id)
    row = connection.execute(own.with_for_update(skip_locked=True)).first()
    if row is None and find(connection, id=group_id):
        raise Conflict("another node is writing to this group")
    return Group(*row) if row else None


def drop(connection: Connection, group_id: str) -> None:
    """Delete every row that is this group's."""
    theirs = select(assignments.c.id).filter_by(group_id=group_id)
    connection.execute(delete(assignment_tries).where(assignment_tries.c.assignment_id.in_(theirs)))
    for table in metadata.sorted_tables:
        if "group_id" in table.c:
            connection.execute(delete(table).filter_by(group_id=group_id))
    connection.execute(delete(groups).filter_by(id=group_id))


def member(connection: Connection, group_id: str, player: str | None) -> Member | None:
    own = select(group_members).filter_by(group_id=group_id, player_id=player)
    row = connection.execute(own).first()
    return Member(*row) if row else None


def members(connection: Connection, **key: str | bool | None) -> list[Member]:
    """Those with these values in their columns, the earliest to join first."""
    found = select(group_members).filter_by(**key).order_by("joined_at", "player_id", "group_id")
    return [Member(*row) for row in connection.execute(found)]


def head_count(connection: Connection, group_id: str) -> tuple[int, int]:
    """How many members it has, and how many of them are on its roster."""
    counts = select(func.count(), func.count(group_members.c.pass_hash))
    everyone, roster = connection.execute(counts.where(group_members.c.group_id == group_id)).one()
    return everyone, roster


def contestants(connection: Connection, group_id: str) -> list[Member]:
    """Those who may get points. Where there is a roster, its leaders are teachers and do not."""
    everyone = members(connection, group_id=group_id)
    has_roster = any(member.on_roster for member in everyone)
    return [member for member in everyone if not (has_roster and member.leader)]


def teachers(connection: Connection, group_id: str) -> list[str]:
    """The leaders of a group with a roster, the earliest to join first. A club has none."""
    has_roster = head_count(connection, group_id)[1]
    leaders = members(connection, group_id=group_id, leader=True) if has_roster else []
    return [leader.player_id for leader in leaders]


def owner_of_room(connection: Connection, room: Room) -> Group | None:
    """The group whose own room this is. None for any other room, even one that a pupil opened."""
    group = find(connection, id=room.group) if room.group else None
    return group if group and group.room_id == room.id else None


def roster_groups(connection: Connection, players: Iterable[str]) -> dict[str, str]:
    """The group of each of these players who is on a roster."""
    found = select(group_members.c.player_id, group_members.c.group_id).where(_ON_ROSTER)
    return {
        row.player_id: row.group_id
        for some in chunks(players)
        for row in connection.execute(found.where(group_members.c.player_id.in_(some)))
    }


def roster_group(connection: Connection, player: str) -> str | None:
    group_id: str | None = connection.scalar(_ROSTER_GROUP, {"player": player})
    return group_id


def save_members(connection: Connection, changed: Sequence[Member]) -> None:
    """Not an upsert, which in MySQL would overwrite another member who has the same pass."""
    for member in changed:
        drop_member(connection, member.group_id, member.player_id)
    if changed:
        connection.execute(insert(group_members), [member._asdict() for member in changed])


def drop_member(connection: Connection, group_id: str, player: str) -> None:
    connection.execute(delete(group_members).filter_by(group_id=group_id, player_id=player))
