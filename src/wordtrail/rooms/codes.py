"""Room codes: short, easy to read aloud, and with no vowel to spell anything."""

import secrets
from itertools import count

from sqlalchemy import Connection

from wordtrail.rules.model.refusals import Refusal
from wordtrail.store import rooms
from wordtrail.store.rooms import StoredRoom

_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"
_LENGTHS = range(5, 9)
# After this many taken codes in a row, the next is a letter longer.
_TRIES_A_LENGTH = 3


def find_room(connection: Connection, typed: str, now: int) -> StoredRoom:
    code = "".join(typed.split()).replace("-", "").upper()
    could_be_code = len(code) in _LENGTHS and set(code) <= set(_LETTERS)
    stored = rooms.by_code(connection, code) if could_be_code else None
    if stored is None or stored.has_expired(now):
        raise Refusal("not_found", "No room has this code. Check it with the host.")
    return stored


def free_code(connection: Connection, now: int) -> str:
    tries = count()
    while True:
        length = min(_LENGTHS[0] + next(tries) // _TRIES_A_LENGTH, _LENGTHS[-1])
        code = "".join(secrets.choice(_LETTERS) for _ in range(length))
        holder = rooms.by_code(connection, code)
        if holder is None:
            return code
        if holder.has_expired(now):
            rooms.release_code(connection, holder.room.id, now)
            return code
