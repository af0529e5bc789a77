"""Players and their tokens."""

from collections.abc import Iterable

from sqlalchemy import Connection, bindparam, delete, insert, select, update

from wordtrail.store.sql import chunks
from wordtrail.store.tables import players, tokens

_NAMES = select(players.c.id, players.c.name).where(
    players.c.id.in_(bindparam("ids", expanding=True))
)
_BEARER = select(tokens.c.player_id, tokens.c.expires_at).where(
    tokens.c.hash == bindparam("hash"), tokens.c.expires_at > bindparam("now")
)


def add(connection: Connection, player: str, name: str, now: int) -> None:
    connection.execute(insert(players), {"id": player, "name": name, "created_at": now})


def rename(connection: Connection, player: str, name: str) -> None:
    connection.execute(update(players).filter_by(id=player).values(name=name))


def names(connection: Connection, ids: Iterable[str]) -> dict[str, str]:
    return {
        player: name
        for some in chunks(ids)
        for player, name in connection.execute(_NAMES, {"ids": some}).all()
    }


def add_token(connection: Connection, token_hash: str, player: str, expires_at: int) -> None:
    row = {"hash": token_hash, "player_id": player, "expires_at": expires_at}
    connection.execute(insert(tokens), row)


def bearer(connection: Connection, token_hash: str, now: int) -> tuple[str, int] | None:
    """Whose token this is, and when it expires."""
    row = connection.execute(_BEARER, {"hash": token_hash, "now": now}).first()
    return (row.player_id, row.expires_at) if row else None


def extend_token(connection: Connection, token_hash: str, expires_at: int) -> None:
    connection.execute(update(tokens).filter_by(hash=token_hash).values(expires_at=expires_at))


def drop_expired_tokens(connection: Connection, now: int) -> None:
    connection.execute(delete(tokens).where(tokens.c.expires_at <= now))
