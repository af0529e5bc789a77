"""uvicorn, set up for many small messages."""

import asyncio
import socket
from collections.abc import Callable, Sequence

import uvicorn
from starlette.types import ASGIApp
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

# Room for many frames packed into one message; each frame has its own, smaller limit.
MAX_MESSAGE_BYTES = 1024 * 1024
# The kernel drops a connection whose peer takes nothing for this long, and frees its buffers.
UNREAD_MS = 60_000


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

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        for listener in sockets or ():
            # Accepted sockets inherit these.
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            if hasattr(socket, "TCP_USER_TIMEOUT"):
                listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, UNREAD_MS)
        await super().startup(sockets)
        if self.started:
            self._on_ready()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        for server in self.servers:
            server.close()
        await self.lifespan.state["sockets"].drain()
        await super().shutdown(sockets)
