"""The WebSocket endpoint, and all the connections that a node has."""

import asyncio

from starlette.requests import HTTPConnection
from starlette.types import Receive, Scope, Send

from wordtrail.stomp.session import SUBPROTOCOLS
from wordtrail.store import players
from wordtrail.web.callers import COOKIE
from wordtrail.web.connection import Connection
from wordtrail.web.operations import Services
from wordtrail.web.outbox import NORMAL, Outbox

# How long the last frames of a closing connection may take to leave.
GOODBYE_SECONDS = 5
# For tokens that expire, or that end where no wake-up comes from.
TOKEN_CHECK_SECONDS = 5


class Sockets:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._connections: set[Connection] = set()
        node = services.node
        node.chores.every(1, self._pulse)
        node.chores.every(TOKEN_CHECK_SECONDS, self._check_tokens)
        node.bus.listen("player", lambda player: node.chores.soon(self._check_tokens(player)))

    async def serve(self, scope: Scope, receive: Receive, send: Send) -> None:
        await receive()
        subprotocol = next((p for p in SUBPROTOCOLS if p in scope["subprotocols"]), None)
        await send({"type": "websocket.accept", "subprotocol": subprotocol})
        outbox = Outbox(send)
        connection = Connection(self._services, outbox, HTTPConnection(scope).cookies.get(COOKIE))
        self._connections.add(connection)
        sending = asyncio.create_task(outbox.drain())
        try:
            while not outbox.closed and (message := await receive())["type"] == "websocket.receive":
                await connection.receive(
                    message.get("bytes") or (message.get("text") or "").encode()
                )
        finally:
            self._connections.discard(connection)
            connection.hang_up()
            outbox.close(NORMAL)
            await asyncio.wait([sending], timeout=GOODBYE_SECONDS)
            sending.cancel()

    async def _pulse(self) -> None:
        for connection in self._connections:
            connection.pulse()

    async def _check_tokens(self, player: str | None = None) -> None:
        """Close the sockets, of one player or of all, whose tokens have ended."""
        node = self._services.node
        held = {c: c.bearer for c in self._connections if c.bearer and player in (None, c.player)}
        if held:
            hashes = {bearer.token_hash for bearer in held.values()}
            live = await node.database.read(players.live_tokens, hashes, node.clock())
            for connection, bearer in held.items():
                if bearer.token_hash not in live:
                    connection.sign_out()
