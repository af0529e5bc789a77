"""Tickets for quick match: one a player. A matched ticket names its game."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import Connection, delete, select, update

from wordtrail.rules.model.settings import ModeName
from wordtrail.store.sql import upsert
from wordtrail.store.tables import tickets


class StoredTicket(NamedTuple):
    player_id: str
    mode: ModeName
    rating: int
    since: int
    alive_until: int
    game_id: str | None
    language: str


def of(connection: Connection, player: str) -> StoredTicket | None:
    row = connection.execute(select(tickets).filter_by(player_id=player)).first()
    return StoredTicket(*row) if row else None


def save(connection: Connection, ticket: StoredTicket) -> None:
    upsert(connection, tickets, [ticket._asdict()])


def drop(connection: Connection, player: str) -> None:
    connection.execute(delete(tickets).filter_by(player_id=player))


def waiting(connection: Connection, now: int) -> list[StoredTicket]:
    alive = select(tickets).filter_by(game_id=None).where(tickets.c.alive_until >= now)
    return [StoredTicket(*row) for row in connection.execute(alive)]


def keep_alive(connection: Connection, players: Collection[str], until: int) -> None:
    theirs = update(tickets).where(tickets.c.player_id.in_(players), tickets.c.alive_until < until)
    connection.execute(theirs.values(alive_until=until))


def seat(connection: Connection, players: Collection[str], game_id: str) -> None:
    theirs = update(tickets).where(tickets.c.player_id.in_(players))
    connection.execute(theirs.values(game_id=game_id))


def sweep(connection: Connection, before: int) -> None:
    connection.execute(delete(tickets).where(tickets.c.alive_until < before))
