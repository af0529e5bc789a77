"""Ids that cannot be guessed. They are lower case, so no database's collation can confuse two."""

import re
import secrets

_ALPHABET = "abcdefghjkmnpqrstuvwxyz23456789"
_ID = re.compile(r"[a-z0-9]{1,32}")


def new_id() -> str:
    """About 79 random bits."""
    return "".join(secrets.choice(_ALPHABET) for _ in range(16))


def could_be_id(text: str) -> bool:
    """Check this before a query: some databases fail on text such as a NUL character."""
    return _ID.fullmatch(text) is not None
