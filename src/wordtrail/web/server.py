"""uvicorn, set up for many small messages."""

import asyncio
import socket
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any

import uvicorn
from starlette.types import ASGIApp
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

# Room for many frames packed into one message; each frame has its own, smaller limit.
MAX_MESSAGE_BYTES = 1024 * 1024
# The kernel drops a connection whose peer takes nothing for this long, and frees its buffers.
UNREAD_MS = 60_000
BACKLOG = 2048


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    return socket.create_server(
        (host, port), family=family, backlog=BACKLOG, dualstack_ipv6=host == "::"
    )


class _Socket(WebSocketsSansIOProtocol):
    """Lets the application write to the transport itself."""

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.app_state = {**self.app_state, "transport": transport}
        super().connection_made(transport)


class Server(uvicorn.Server):
    def __init__(
        self, app: ASGIApp, on_ready: Callable[[], None], proxies: Sequence[str] = ()
    ) -> None:
        config = uvicorn.Config(
            app,
            lifespan="on",
            ws=_Socket,
            ws_max_size=MAX_MESSAGE_BYTES,
            # Messages are small, and a compressor for each socket costs more than it saves.
            ws_per_message_deflate=False,
            proxy_headers=bool(proxies),
            forwarded_allow_ips=list(proxies),
            server_header=False,
            access_log=False,
            log_config=None,
            timeout_graceful_shutdown=10,
        )
        super().__init__(config)
        self._on_ready = on_ready
        self._addresses: dict[socket.socket, tuple[str, int]] = {}

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        # The signal's handler sets this, a moment before `shutdown` is called.
        self.lifespan.state["is_stopping"] = lambda: self.should_exit
        for listener in sockets or ():
            self._adopt(listener)
        await super().startup(sockets)
        if self.started:
            self._on_ready()

    async def on_tick(self, counter: int) -> bool:
        # On Windows, asyncio closes the listener if a client hangs up while it is being accepted.
        for closed in [listener for listener in self._addresses if listener.fileno() == -1]:
            # If the port is not free yet, the next tick tries again.
            with suppress(OSError):
                await self._listen_again(closed)
        return await super().on_tick(counter)

    def _adopt(self, listener: socket.socket) -> None:
        self._addresses[listener] = listener.getsockname()[:2]
        # Accepted sockets inherit these.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        if hasattr(socket, "TCP_USER_TIMEOUT"):
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, UNREAD_MS)

    async def _listen_again(self, closed: socket.socket) -> None:
        listener = listen(*self._addresses[closed])
        del self._addresses[closed]
        self._adopt(listener)
        protocol: Any = self.config.http_protocol_class
        server = await asyncio.get_running_loop().create_server(
            lambda: protocol(self.config, self.server_state, self.lifespan.state),
            sock=listener,
            backlog=BACKLOG,
        )
        self.servers.append(server)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        for server in self.servers:
            server.close()
        await self.lifespan.state["sockets"].drain()
        await super().shutdown(sockets)
