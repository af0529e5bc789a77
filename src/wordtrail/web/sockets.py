"""The WebSocket endpoint, and all the connections that a node has."""

import asyncio

from starlette.requests import HTTPConnection
from starlette.types import Receive, Scope, Send

from wordtrail.accounts.tokens import RECHECK_SECONDS
from wordtrail.stomp.session import SUBPROTOCOLS
from wordtrail.store import tokens
from wordtrail.web import cookie
from wordtrail.web.callers import address_of
from wordtrail.web.connection import Connection
from wordtrail.web.memory import GcScheduler
from wordtrail.web.operations import Services
from wordtrail.web.outbox import GOODBYE_SECONDS, Outbox

GC_SECONDS = 60


class Sockets:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._connections: set[Connection] = set()
        self._gc = GcScheduler()
        node = services.node
        node.tasks.every(GC_SECONDS, self._collect_garbage)
        node.metrics.connections.set_function(lambda: len(self._connections))
        node.tasks.every(1, self._keep_heart_beats)
        node.tasks.every(RECHECK_SECONDS, self._check_tokens)
        node.bus.listen("player", lambda player: node.tasks.soon(self._check_tokens(player)))
        node.bus.listen("group", lambda _: node.tasks.soon(self._check_tokens()))

    async def serve(self, scope: Scope, receive: Receive, send: Send) -> None:
        await receive()
        subprotocol = next((p for p in SUBPROTOCOLS if p in scope["subprotocols"]), None)
        await send({"type": "websocket.accept", "subprotocol": subprotocol})
        outbox = Outbox(send, scope["state"]["transport"])
        token = cookie.read(HTTPConnection(scope))
        connection = Connection(self._services, outbox, address_of(scope), token)
        self._connections.add(connection)
        try:
            while not outbox.closed and (got := await receive())["type"] == "websocket.receive":
                await connection.receive(got.get("bytes") or (got.get("text") or "").encode())
            await outbox.wait_closed()
        finally:
            self._connections.remove(connection)
            self._gc.closed += 1
            connection.clean_up()

    async def drain(self) -> None:
        """Answer the commands under way, and send every client on to reconnect."""
        for connection in self._connections:
            connection.close_for_restart()
        for _ in range(GOODBYE_SECONDS * 20):
            if self._connections:
                await asyncio.sleep(0.05)

    async def _collect_garbage(self) -> None:
        self._gc.collect_if_due(len(self._connections))

    async def _keep_heart_beats(self) -> None:
        for connection in self._connections:
            connection.keep_heart_beats()

    async def _check_tokens(self, player: str | None = None) -> None:
        """Close the sockets, of one player or of all, whose tokens have ended."""
        node = self._services.node
        held = {c: c.bearer for c in self._connections if c.bearer and player in (None, c.player)}
        if held:
            hashes = {bearer.token_hash for bearer in held.values()}
            live = await node.database.read(tokens.still_valid, hashes, node.clock())
            for connection, bearer in held.items():
                if bearer.token_hash not in live:
                    connection.sign_out()
