"""Accounts: players who have a password."""

from collections.abc import Iterable
from typing import NamedTuple

from sqlalchemy import Connection, insert, select, update

from wordtrail.store.sql import values_among
from wordtrail.store.tables import accounts, high_scores, records


class Account(NamedTuple):
    player_id: str
    name_key: str
    password_hash: str
    recovery_hash: str


def add(connection: Connection, account: Account) -> None:
    connection.execute(insert(accounts), account._asdict())
    for table in (records, high_scores):
        theirs = update(table).filter_by(player_id=account.player_id)
        connection.execute(theirs.values(has_account=True))


def save(connection: Connection, account: Account) -> None:
    own = update(accounts).filter_by(player_id=account.player_id)
    connection.execute(own.values(account._asdict()))


def named(connection: Connection, name_key: str) -> Account | None:
    row = connection.execute(select(accounts).filter_by(name_key=name_key)).first()
    return Account(*row) if row else None


def of(connection: Connection, player: str) -> Account | None:
    row = connection.execute(select(accounts).filter_by(player_id=player)).first()
    return Account(*row) if row else None


def among(connection: Connection, players: Iterable[str]) -> set[str]:
    return values_among(connection, accounts.c.player_id, players)
