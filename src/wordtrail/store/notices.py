"""Notices, kept for a minute so that the other nodes can pass them on."""

from collections.abc import Sequence

import msgspec
from sqlalchemy import Connection, delete, insert, select

from wordtrail.rules.views.notices import Notice
from wordtrail.store.ids import new_id
from wordtrail.store.tables import notices

_decoder = msgspec.json.Decoder(list[Notice])


def add(connection: Connection, node: str, now: int, written: Sequence[Notice]) -> None:
    body = msgspec.json.encode(written).decode()
    connection.execute(insert(notices), {"id": new_id(), "node": node, "at": now, "body": body})


def from_others(connection: Connection, node: str, since: int) -> list[tuple[str, int, str]]:
    recent = select(notices.c.id, notices.c.at, notices.c.body).order_by(notices.c.at)
    rows = connection.execute(recent.where(notices.c.at >= since, notices.c.node != node))
    return [(row.id, row.at, row.body) for row in rows]


def decode(body: str) -> list[Notice]:
    return _decoder.decode(body)


def sweep(connection: Connection, before: int) -> None:
    connection.execute(delete(notices).where(notices.c.at < before))
