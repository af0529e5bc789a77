"""Room codes: short, easy to read aloud, and with no vowel to spell anything."""

import secrets

from sqlalchemy import Connection

from wordtrail.rules.model.durations import DAY
from wordtrail.rules.model.events import Room
from wordtrail.store import rooms

_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"
_LENGTH = 5


def current_game(connection: Connection, typed: str, now: int) -> str | None:
    code = "".join(typed.split()).replace("-", "").upper()
    if len(code) != _LENGTH or not set(code) <= set(_LETTERS):
        return None
    held = rooms.holder(connection, code)
    return held.game_id if held and not _expired(held, now) else None


def code_for(connection: Connection, room: Room | None, now: int) -> str:
    """The room's own code, unless that has expired and gone to another; else a free one."""
    if room and (held := rooms.holder(connection, room.code)) and held.room_id == room.id:
        return room.code
    while True:
        code = "".join(secrets.choice(_LETTERS) for _ in range(_LENGTH))
        held = rooms.holder(connection, code)
        if held is None:
            return code
        if _expired(held, now):
            rooms.release(connection, code, held)
            return code


def _expired(held: rooms.Holder, now: int) -> bool:
    return held.ended_at is not None and now - held.ended_at >= DAY
