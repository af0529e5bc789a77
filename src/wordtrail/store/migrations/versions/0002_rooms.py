"""Rooms get rows of their own, filled from the logs. The tables here are frozen copies.

MySQL commits each change of schema by itself, so this must be able to run again from any point.
The old table of codes is therefore set aside first, and dropped only once the rest is filled.
"""

import secrets
from collections.abc import Iterable, Iterator
from itertools import groupby, islice
from typing import Any

import msgspec
import sqlalchemy as sa
from alembic import op

from wordtrail.rules.model.durations import DAY
from wordtrail.rules.model.events import decode
from wordtrail.rules.model.evolve import replay
from wordtrail.rules.model.game import Game
from wordtrail.rules.model.retention import expires_at, is_kept, rounds_played
from wordtrail.store.columns import MYSQL_OPTIONS, Id, LongText

revision = "0002"
down_revision = "0001"

GAMES_AT_A_TIME = 200
CODE_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"

metadata = sa.MetaData()

rooms = sa.Table(
    "rooms",
    metadata,
    sa.Column("id", Id, primary_key=True),
    sa.Column("code", sa.String(8), index=True, unique=True),
    sa.Column("game_id", Id, nullable=False, index=True),
    sa.Column("owner_id", Id, index=True),
    sa.Column("rounds", sa.Integer, nullable=False),
    sa.Column("used_at", sa.BigInteger, nullable=False),
    sa.Column("expires_at", sa.BigInteger),
    sa.Column("state", LongText, nullable=False),
    sa.Column("settings", LongText, nullable=False),
    **MYSQL_OPTIONS,
)

room_members = sa.Table(
    "room_members",
    metadata,
    sa.Column("room_id", Id, primary_key=True),
    sa.Column("player_id", Id, primary_key=True, index=True),
    **MYSQL_OPTIONS,
)

rounds = sa.Table(
    "rounds",
    metadata,
    sa.Column("room_id", Id, primary_key=True),
    sa.Column("number", sa.BigInteger, primary_key=True, autoincrement=False),
    sa.Column("game_id", Id, nullable=False),
    **MYSQL_OPTIONS,
)

hosted_rounds = sa.Table(
    "hosted_rounds",
    metadata,
    sa.Column("game_id", Id, primary_key=True),
    sa.Column("player_id", Id, nullable=False),
    sa.Column("finished_at", sa.BigInteger, nullable=False),
    sa.Index("ix_hosted_rounds_history", "player_id", "finished_at", "game_id"),
    **MYSQL_OPTIONS,
)

old_codes = sa.table("rooms_0001", sa.column("code"), sa.column("room_id"))
games = sa.table("games", sa.column("id"))
players = sa.table("players", sa.column("id"))
events = sa.table("events", sa.column("game_id"), sa.column("seq"), sa.column("body"))


def upgrade() -> None:
    connection = op.get_bind()
    found = sa.inspect(connection)
    if not found.has_table(old_codes.name):
        if "state" in {column["name"] for column in found.get_columns("rooms")}:
            # An earlier run did everything but record that it had.
            return
        op.rename_table("rooms", old_codes.name)
    for table in metadata.sorted_tables:
        table.create(connection, checkfirst=True)
        for index in table.indexes:
            index.create(connection, checkfirst=True)
    for table in metadata.sorted_tables:
        connection.execute(table.delete())
    people = set(connection.scalars(sa.select(players.c.id)))
    latest, quick_rooms = _fill_rounds(connection, people)
    _fill_rooms(connection, latest, quick_rooms, people)
    op.drop_table(old_codes.name)


def _fill_rounds(connection: sa.Connection, people: set[str]) -> tuple[list[str], set[str]]:
    """Returns each room's latest game, and the rooms that began as quick matches."""
    latest: dict[str, tuple[int, int, str]] = {}
    quick_rooms = set()
    for some in _replayed(connection, connection.scalars(sa.select(games.c.id)).all()):
        for game in some:
            place = (game.room.round, game.created_at, game.id)
            latest[game.room.id] = max(place, latest.get(game.room.id, place))
            if game.source.name == "quick":
                quick_rooms.add(game.room.id)
        finished = [game for game in some if game.status == "finished"]
        _insert(connection, rounds, [(g.room.id, g.room.round, g.id) for g in finished])
        hosted = [g for g in finished if g.host in people and g.host not in g.seats]
        _insert(connection, hosted_rounds, [(g.id, g.host, g.status_since) for g in hosted])
    return [game_id for _, _, game_id in latest.values()], quick_rooms


def _fill_rooms(
    connection: sa.Connection, latest: list[str], quick_rooms: set[str], people: set[str]
) -> None:
    codes = {room_id: code for code, room_id in connection.execute(sa.select(old_codes))}
    taken = set(codes.values())
    for some in _replayed(connection, latest):
        rows, members = [], []
        for game in some:
            room = game.room
            # In 0.1, a quick match's rematch looks like any room's round.
            kept = is_kept(game) and room.id not in quick_rooms
            expiry = expires_at(game) if kept or not game.over else game.status_since + DAY
            # A kept room whose code has gone to another needs a new one to be found by.
            code = codes.get(room.id) or (_new_code(taken) if kept else None)
            owner = room.owner if kept else None
            figures = (rounds_played(game), game.touched_at, expiry)
            rows.append(
                (room.id, code, game.id, owner, *figures, _json(room), _json(game.settings))
            )
            members += [(room.id, player) for player in room.members if kept and player in people]
        _insert(connection, rooms, rows)
        _insert(connection, room_members, members)


def _replayed(connection: sa.Connection, ids: Iterable[str]) -> Iterator[list[Game]]:
    remaining = iter(ids)
    while some := list(islice(remaining, GAMES_AT_A_TIME)):
        logs = sa.select(events.c.game_id, events.c.body).where(events.c.game_id.in_(some))
        rows = connection.execute(logs.order_by(events.c.game_id, events.c.seq)).all()
        by_game = groupby(rows, key=lambda row: row.game_id)
        yield [replay(decode(row.body) for row in log) for _, log in by_game]


def _new_code(taken: set[str]) -> str:
    while (code := "".join(secrets.choice(CODE_LETTERS) for _ in range(5))) in taken:
        pass
    taken.add(code)
    return code


def _json(value: msgspec.Struct) -> str:
    return msgspec.json.encode(value).decode()


def _insert(connection: sa.Connection, table: sa.Table, rows: list[Any]) -> None:
    """Each row holds its values in the order of the table's columns."""
    if rows:
        named = [dict(zip(table.c.keys(), row, strict=True)) for row in rows]
        connection.execute(table.insert(), named)
