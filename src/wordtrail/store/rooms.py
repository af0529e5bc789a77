"""Rooms and their members."""

from collections.abc import Collection, Iterable
from typing import Any, NamedTuple

import msgspec
from msgspec.structs import replace
from sqlalchemy import (
    ColumnElement,
    Connection,
    Row,
    bindparam,
    delete,
    insert,
    literal,
    or_,
    select,
    update,
)

from wordtrail.rules.model.game import Game
from wordtrail.rules.model.refusals import no_such_game
from wordtrail.rules.model.retention import expires_at, is_kept, rounds_played
from wordtrail.rules.model.room import Room
from wordtrail.rules.model.settings import Settings
from wordtrail.rules.model.shapes import Status
from wordtrail.store.sql import Place, chunks, newest_first
from wordtrail.store.tables import games, players, room_members, rooms


class StoredRoom(NamedTuple):
    room: Room
    settings: Settings
    # False if its code has expired and gone to another room.
    has_code: bool
    is_kept: bool
    # Its current round, which is the one that was opened last.
    game_id: str
    status: Status
    rounds: int
    used_at: int
    expires_at: int | None

    def has_expired(self, now: int) -> bool:
        return self.expires_at is not None and self.expires_at <= now


_ROOMS = select(rooms, games.c.status).join(games, games.c.id == rooms.c.game_id)
# Built once, since every game runs them.
_BY_CODE = _ROOMS.where(rooms.c.code == bindparam("code"))
_SAVE = update(rooms).where(rooms.c.id == bindparam("room"))
_SAVE_IF_CURRENT = _SAVE.where(rooms.c.game_id == bindparam("game"))


def by_id(connection: Connection, room_id: str) -> StoredRoom:
    found = by_ids(connection, [room_id])
    if not found:
        # It was pruned just after its game was read.
        raise no_such_game()
    return found[0]


def by_ids(connection: Connection, room_ids: Collection[str]) -> list[StoredRoom]:
    return [_stored(row) for row in connection.execute(_ROOMS.where(rooms.c.id.in_(room_ids)))]


def by_code(connection: Connection, code: str) -> StoredRoom | None:
    row = connection.execute(_BY_CODE, {"code": code}).first()
    return _stored(row) if row else None


def current_games(connection: Connection, room_ids: Iterable[str]) -> list[str]:
    current = select(rooms.c.game_id)
    return [
        game_id
        for some in chunks(room_ids)
        for game_id in connection.scalars(current.where(rooms.c.id.in_(some)))
    ]


def of_member(
    connection: Connection, player: str, now: int, before: Place | None, limit: int | None
) -> list[Place]:
    """The kept rooms of a player, those used last first."""
    own = select(rooms.c.used_at, rooms.c.id).join(
        room_members, room_members.c.room_id == rooms.c.id
    )
    own = own.where(room_members.c.player_id == player, not_expired(now))
    return newest_first(connection, own, before, limit)


def not_expired(now: int) -> ColumnElement[bool]:
    return or_(rooms.c.expires_at.is_(None), rooms.c.expires_at > now)


def release_code(connection: Connection, room_id: str, now: int) -> None:
    """If the room has just been used again it keeps its code, and the new room gets a Conflict."""
    connection.execute(
        update(rooms).where(rooms.c.id == room_id, ~not_expired(now)).values(code=None)
    )


def make_current(connection: Connection, game: Game) -> None:
    """For a game that has just opened. If two rooms want one code, one gets a Conflict."""
    row = {"code": game.room.code, "game_id": game.id, **_row(game)}
    if not connection.execute(_SAVE, {"room": game.room.id, **row}).rowcount:
        connection.execute(insert(rooms), {"id": game.room.id, **row})
    if is_kept(game):
        _save_members(connection, game)


def save(connection: Connection, before: Game, game: Game) -> None:
    """Store the room as a game's new events leave it, if that game is its current one."""
    if (before.room, before.status, before.settings) == (game.room, game.status, game.settings):
        return
    row = {"room": game.room.id, "game": game.id, **_row(game)}
    is_current = connection.execute(_SAVE_IF_CURRENT, row).rowcount
    if is_current and _listed_for(before) != _listed_for(game):
        _save_members(connection, game)


def _listed_for(game: Game) -> set[str]:
    return set(game.room.members if is_kept(game) else ())


def _save_members(connection: Connection, game: Game) -> None:
    room_id, wanted = game.room.id, _listed_for(game)
    stored = set(connection.scalars(select(room_members.c.player_id).filter_by(room_id=room_id)))
    for gone in chunks(stored - wanted):
        theirs = room_members.c.player_id.in_(gone)
        connection.execute(delete(room_members).filter_by(room_id=room_id).where(theirs))
    for new in chunks(wanted - stored):
        # Through the players' table, so that a deleted player gets no row.
        existing = select(literal(room_id), players.c.id).where(players.c.id.in_(new))
        connection.execute(insert(room_members).from_select(["room_id", "player_id"], existing))


def _row(game: Game) -> dict[str, object]:
    return {
        "owner_id": game.room.owner if is_kept(game) else None,
        "rounds": rounds_played(game),
        "used_at": game.touched_at,
        "expires_at": expires_at(game),
        "state": msgspec.json.encode(game.room).decode(),
        "settings": msgspec.json.encode(game.settings).decode(),
    }


def _stored(row: Row[Any]) -> StoredRoom:
    room = msgspec.json.decode(row.state, type=Room)
    return StoredRoom(
        # They differ for a room from 0.1 that had lost its code, and was given a new one.
        room=replace(room, code=row.code or room.code),
        settings=msgspec.json.decode(row.settings, type=Settings),
        has_code=row.code is not None,
        is_kept=row.owner_id is not None,
        game_id=row.game_id,
        status=row.status,
        rounds=row.rounds,
        used_at=row.used_at,
        expires_at=row.expires_at,
    )
