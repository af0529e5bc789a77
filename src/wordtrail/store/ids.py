"""Ids that cannot be guessed. They are lower case, so no database's collation can confuse two."""

import hashlib
import json
import re
import secrets

_ALPHABET = "abcdefghjkmnpqrstuvwxyz23456789"
_ID = re.compile(r"[a-z0-9]{1,32}")


def new_id() -> str:
    """About 79 random bits."""
    return "".join(secrets.choice(_ALPHABET) for _ in range(16))


def id_for(player: str, request_id: str | None, *about: object) -> str:
    """The same request gives the same id, so that sending it again makes nothing twice."""
    if request_id is None:
        return new_id()
    return hashlib.sha256(json.dumps([player, request_id, *about]).encode()).hexdigest()[:20]


def could_be_id(text: str) -> bool:
    """Check this before a query: some databases fail on text such as a NUL character."""
    return _ID.fullmatch(text) is not None
