"""Rooms get rows of their own, filled from the logs. The tables here are frozen copies.

MySQL commits each change of schema by itself, so this must be able to run again from any point.
The old table of codes is therefore set aside first, and dropped only once the rest is filled.
"""

import secrets
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import groupby, islice
from typing import Any

import msgspec
import sqlalchemy as sa
from alembic import op
from msgspec.structs import replace

from wordtrail.rules.model.events import Event, HostChanged, Joined, Opened, decode, encode
from wordtrail.rules.model.evolve import replay
from wordtrail.rules.model.game import Game
from wordtrail.rules.model.retention import expires_at, is_kept, rounds_played
from wordtrail.rules.model.source import InRoom, QuickRematch, Source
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
    _fill_rooms(connection, _fill_rounds(connection, people), people)
    op.drop_table(old_codes.name)


class _History:
    """What only a room's rounds together can tell."""

    def __init__(self) -> None:
        self.latest = (0, 0, "")
        self.first: tuple[int, str | None] | None = None
        self.was_quick = False
        self.seated: set[str] = set()

    def add(self, log: list[Event], game: Game) -> None:
        self.latest = max(self.latest, (game.room.round, game.created_at, game.id))
        if self.first is None or game.room.round < self.first[0]:
            self.first = (game.room.round, replay(log[:1]).host)
        self.was_quick |= game.source.name == "quick"
        self.seated |= _ever_seated(log)

    @property
    def teacher(self) -> str | None:
        """Who opened the room, if they never played in it."""
        opener = self.first[1] if self.first else None
        return None if opener in self.seated else opener


def _ever_seated(log: list[Event]) -> set[str]:
    return {event.player for event in log if isinstance(event, Joined)}


def _fill_rounds(connection: sa.Connection, people: set[str]) -> dict[str, _History]:
    histories: dict[str, _History] = defaultdict(_History)
    for logs in _logs(connection, connection.scalars(sa.select(games.c.id)).all()):
        finished, hosted = [], []
        for log in logs:
            game = replay(log)
            histories[game.room.id].add(log, game)
            if game.status == "finished":
                finished.append((game.room.id, game.room.round, game.id))
                hosts = ({replay(log[:1]).host, game.host} & people) - _ever_seated(log)
                hosted += [(game.id, host, game.status_since) for host in list(hosts)[:1]]
        _insert(connection, rounds, finished)
        _insert(connection, hosted_rounds, hosted)
    return histories


def _fill_rooms(
    connection: sa.Connection, histories: dict[str, _History], people: set[str]
) -> None:
    codes = {room_id: code for code, room_id in connection.execute(sa.select(old_codes))}
    taken = set(codes.values())
    for logs in _logs(connection, [history.latest[2] for history in histories.values()]):
        rows, members = [], []
        for log in logs:
            history = histories[replay(log[:1]).room.id]
            game = _corrected(connection, log, history, people)
            room, kept = game.room, is_kept(game)
            # A kept room whose code has gone to another needs a new one to be found by.
            code = codes.get(room.id) or (_new_code(taken) if kept else None)
            owner = room.owner if kept else None
            figures = (rounds_played(game), game.touched_at, expires_at(game))
            rows.append(
                (room.id, code, game.id, owner, *figures, _json(room), _json(game.settings))
            )
            members += [(room.id, player) for player in room.members if kept and player in people]
        _insert(connection, rooms, rows)
        _insert(connection, room_members, members)


def _corrected(
    connection: sa.Connection, log: list[Event], history: _History, people: set[str]
) -> Game:
    """A room's latest round, with two things written into its log that 0.1 did not record.

    A quick match's rematch looked like any room's round. And a host who did not play lost the room
    to a player on leaving it; that player now only stands in.
    """
    game, opening = replay(log), log[0]
    assert isinstance(opening, Opened)
    source: Source
    if history.was_quick and game.source.name == "room":
        source, owner = QuickRematch(), None
    elif history.teacher in people and history.teacher != game.room.owner:
        source, owner = InRoom(), history.teacher
    else:
        return game
    corrected = [replace(opening, source=source, room=replace(opening.room, owner=owner))] + [
        replace(event, stand_in=True) if isinstance(event, HostChanged) else event
        for event in log[1:]
    ]
    for seq, (before, event) in enumerate(zip(log, corrected, strict=True), start=1):
        if event != before:
            row = events.update().where(events.c.game_id == game.id, events.c.seq == seq)
            connection.execute(row.values(body=encode(event)))
    return replay(corrected)


def _logs(connection: sa.Connection, ids: Iterable[str]) -> Iterator[list[list[Event]]]:
    remaining = iter(ids)
    while some := list(islice(remaining, GAMES_AT_A_TIME)):
        logs = sa.select(events.c.game_id, events.c.body).where(events.c.game_id.in_(some))
        rows = connection.execute(logs.order_by(events.c.game_id, events.c.seq)).all()
        by_game = groupby(rows, key=lambda row: row.game_id)
        yield [[decode(row.body) for row in log] for _, log in by_game]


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
