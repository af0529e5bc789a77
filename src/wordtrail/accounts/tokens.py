"""Tokens are random, and only their hashes are stored."""

import hashlib
import secrets
from contextlib import suppress
from typing import NamedTuple

from sqlalchemy import Connection

from wordtrail.rules.model.durations import DAY
from wordtrail.runtime.node import Node
from wordtrail.store import players
from wordtrail.store.database import StoreError

# Counted from the last use, so that a guest who keeps playing keeps their games.
TOKEN_MS = 90 * DAY


class Bearer(NamedTuple):
    player: str
    token_hash: str


def hash_token(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def issue_token(connection: Connection, player: str, now: int) -> str:
    token = secrets.token_urlsafe(32)
    players.add_token(connection, hash_token(token), player, now + TOKEN_MS)
    return token


class Tokens:
    def __init__(self, node: Node) -> None:
        self._node = node
        node.tasks.every(3600, self.sweep)

    async def bearer(self, token: str) -> Bearer | None:
        node, token_hash, now = self._node, hash_token(token), self._node.clock()
        found = await node.database.read(players.bearer, token_hash, now)
        if found is None:
            return None
        player, expires_at = found
        if expires_at < now + TOKEN_MS - DAY:
            with suppress(StoreError):
                await node.writer.write(players.extend_token, token_hash, now + TOKEN_MS)
        return Bearer(player, token_hash)

    async def sweep(self) -> None:
        await self._node.writer.write(players.drop_expired_tokens, self._node.clock())
