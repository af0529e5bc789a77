"""Tokens are random, and only their hashes are stored."""

import hashlib
import secrets
from contextlib import suppress
from typing import NamedTuple

from sqlalchemy import Connection

from wordtrail.rules.model.durations import DAY, SECOND
from wordtrail.rules.model.refusals import Refusal
from wordtrail.runtime.node import Node
from wordtrail.store import players, tokens
from wordtrail.store.database import StoreError

# Counted from the last use, so that a guest who keeps playing keeps their games.
TOKEN_MS = 90 * DAY
# If the wake-up is lost, a revoked token can still play words for this long, by REST or STOMP.
RECHECK_SECONDS = 5


class Bearer(NamedTuple):
    player: str
    token_hash: str


def hash_token(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def issue_token(connection: Connection, player: str, now: int) -> str:
    if refusal := _suspension_of(connection, player):
        raise refusal
    token = secrets.token_urlsafe(32)
    tokens.add(connection, hash_token(token), player, now + TOKEN_MS)
    return token


def _suspension_of(connection: Connection, player: str) -> Refusal | None:
    stored = players.find(connection, player)
    if stored is None or stored.standing != "suspended":
        return None
    detail = "This site's operator has suspended you"
    if reason := stored.standing_reason:
        return Refusal("suspended", f"{detail}: {reason}", "suspended_for", reason=reason)
    return Refusal("suspended", f"{detail}.")


class Tokens:
    def __init__(self, node: Node) -> None:
        self._node = node
        self._recent: dict[str, Bearer] = {}
        self._recent_until = 0
        node.tasks.every(3600, self.sweep)
        node.bus.listen("player", self._forget)
        node.bus.listen("group", self._forget)

    async def bearer(self, token: str) -> Bearer | None:
        node, token_hash, now = self._node, hash_token(token), self._node.clock()
        found = await node.database.read(tokens.bearer, token_hash, now)
        if found is None:
            return None
        player, expires_at = found
        if expires_at < now + TOKEN_MS - DAY:
            with suppress(StoreError):
                await node.writer.write(tokens.extend, token_hash, now + TOKEN_MS)
        return Bearer(player, token_hash)

    async def suspension(self, token: str) -> Refusal | None:
        """What to tell a suspended guest, who has no sign-in at which to be told."""

        def read(connection: Connection) -> Refusal | None:
            player = tokens.holder(connection, hash_token(token), self._node.clock())
            return _suspension_of(connection, player) if player else None

        return await self._node.database.read(read)

    async def refusal_of(self, token: str) -> Refusal:
        """Why a token has no bearer."""
        if why := await self.suspension(token):
            # The code stays that of any token that has ended, which is what programs act on.
            why.code = "unauthenticated"
            return why
        return Refusal("unauthenticated", "This token is unknown or has expired.")

    async def recent_bearer(self, token: str) -> Bearer | None:
        """As `bearer`, but cached for a few seconds. The lookup would double the cost of a word."""
        if self._node.clock() >= self._recent_until:
            self._forget()
        # If `_forget` runs during the lookup, the answer goes into the old dict and is dropped.
        recent, token_hash = self._recent, hash_token(token)
        if token_hash not in recent and (bearer := await self.bearer(token)):
            recent[token_hash] = bearer
        return recent.get(token_hash)

    def _forget(self, _: str = "") -> None:
        self._recent, self._recent_until = {}, self._node.clock() + RECHECK_SECONDS * SECOND

    async def sweep(self) -> None:
        await self._node.writer.write(tokens.drop_expired, self._node.clock())
