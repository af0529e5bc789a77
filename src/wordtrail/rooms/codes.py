"""Rooms' and groups' codes: short, easy to read aloud, and with no vowel to spell anything."""

import secrets
from itertools import count

from sqlalchemy import Connection

from wordtrail.rules.model.refusals import Refusal
from wordtrail.store import groups, rooms
from wordtrail.store.rooms import StoredRoom

_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"
_LENGTHS = range(5, 9)
# After this many taken codes in a row, the next is a letter longer.
_TRIES_A_LENGTH = 3


def normalize_code(typed: str) -> str | None:
    """None if it cannot be a code."""
    code = "".join(typed.split()).replace("-", "").upper()
    return code if len(code) in _LENGTHS and set(code) <= set(_LETTERS) else None


def random_code(length: int) -> str:
    return "".join(secrets.choice(_LETTERS) for _ in range(length))


def find_room(connection: Connection, typed: str, viewer: str | None, now: int) -> StoredRoom:
    code = normalize_code(typed)
    stored = rooms.by_code(connection, code) if code else None
    group = stored.room.group if stored else None
    is_hidden = group is not None and groups.member(connection, group, viewer) is None
    if stored is None or stored.has_expired(now) or is_hidden:
        raise Refusal(
            "not_found", "No room has this code. Check it with the host.", "wrong_room_code"
        )
    return stored


def free_code(connection: Connection, now: int) -> str:
    tries = count()
    while True:
        length = min(_LENGTHS[0] + next(tries) // _TRIES_A_LENGTH, _LENGTHS[-1])
        code = random_code(length)
        holder = rooms.by_code(connection, code)
        if holder is None:
            return code
        if holder.has_expired(now):
            rooms.release_code(connection, holder.room.id, now)
            return code
