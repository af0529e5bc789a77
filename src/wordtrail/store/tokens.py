"""Sign-in tokens, stored as hashes."""

from collections.abc import Iterable

from sqlalchemy import Connection, bindparam, delete, exists, insert, select, update

from wordtrail.store.sql import chunks
from wordtrail.store.tables import (
    players,
    tokens,
)

# A suspended guest keeps their token, since nothing else could let them back in.
_NOT_SUSPENDED = ~exists().where(
    players.c.id == tokens.c.player_id, players.c.standing == "suspended"
)

_BEARER = select(tokens.c.player_id, tokens.c.expires_at).where(
    tokens.c.hash == bindparam("hash"), tokens.c.expires_at > bindparam("now"), _NOT_SUSPENDED
)


def add(connection: Connection, token_hash: str, player: str, expires_at: int) -> None:
    row = {"hash": token_hash, "player_id": player, "expires_at": expires_at}
    connection.execute(insert(tokens), row)


def bearer(connection: Connection, token_hash: str, now: int) -> tuple[str, int] | None:
    """Whose token this is, and when it expires."""
    row = connection.execute(_BEARER, {"hash": token_hash, "now": now}).first()
    return (row.player_id, row.expires_at) if row else None


def still_valid(connection: Connection, hashes: Iterable[str], now: int) -> set[str]:
    live = select(tokens.c.hash).where(tokens.c.expires_at > now, _NOT_SUSPENDED)
    return {
        token_hash
        for some in chunks(hashes)
        for token_hash in connection.scalars(live.where(tokens.c.hash.in_(some)))
    }


def extend(connection: Connection, token_hash: str, expires_at: int) -> None:
    connection.execute(update(tokens).filter_by(hash=token_hash).values(expires_at=expires_at))


def drop_expired(connection: Connection, now: int) -> None:
    connection.execute(delete(tokens).where(tokens.c.expires_at <= now))


def drop(connection: Connection, token_hash: str) -> None:
    connection.execute(delete(tokens).filter_by(hash=token_hash))


def drop_all_of(connection: Connection, player: str, keep: str = "") -> None:
    connection.execute(delete(tokens).filter_by(player_id=player).where(tokens.c.hash != keep))


def holder(connection: Connection, token_hash: str, now: int) -> str | None:
    """Whose token this is, even if they are suspended."""
    own = select(tokens.c.player_id).filter_by(hash=token_hash).where(tokens.c.expires_at > now)
    player: str | None = connection.scalar(own)
    return player
