"""The WebSocket endpoint, and all the connections that a node has."""

import asyncio

from starlette.requests import HTTPConnection
from starlette.types import Receive, Scope, Send

from wordtrail.stomp.session import SUBPROTOCOLS
from wordtrail.store import players
from wordtrail.web.callers import COOKIE, address_of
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
        self._connections: dict[Connection, asyncio.Timeout] = {}
        node = services.node
        node.metrics.connections.set_function(lambda: len(self._connections))
        node.chores.every(1, self._pulse)
        node.chores.every(TOKEN_CHECK_SECONDS, self._check_tokens)
        node.bus.listen("player", lambda player: node.chores.soon(self._check_tokens(player)))

    async def serve(self, scope: Scope, receive: Receive, send: Send) -> None:
        await receive()
        subprotocol = next((p for p in SUBPROTOCOLS if p in scope["subprotocols"]), None)
        await send({"type": "websocket.accept", "subprotocol": subprotocol})
        outbox = Outbox(send)
        cookie = HTTPConnection(scope).cookies.get(COOKIE)
        connection = Connection(self._services, outbox, address_of(scope), cookie)
        sending = asyncio.create_task(outbox.drain())
        try:
            async with asyncio.timeout(None) as self._connections[connection]:
                while not outbox.closed and (got := await receive())["type"] == "websocket.receive":
                    await connection.receive(got.get("bytes") or (got.get("text") or "").encode())
                outbox.close(NORMAL)
                await sending
        except TimeoutError:
            pass
        finally:
            del self._connections[connection]
            connection.hang_up()
            sending.cancel()

    async def drain(self) -> None:
        """Answer the commands under way, and send every client on to reconnect."""
        for connection in self._connections:
            connection.send_on()
        for _ in range(GOODBYE_SECONDS * 20):
            if self._connections:
                await asyncio.sleep(0.05)

    async def _pulse(self) -> None:
        for connection, patience in self._connections.items():
            if not connection.closing:
                connection.pulse()
            elif patience.when() is None:
                # A client that never reads would never take its goodbye.
                patience.reschedule(asyncio.get_running_loop().time() + GOODBYE_SECONDS)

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
