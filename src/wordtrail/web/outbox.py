"""The outgoing messages of one socket. Sending never waits for a slow reader.

Messages are framed here and written straight to the transport. Going through ASGI would take a
task switch and two more layers for each, and a word causes several.
"""

import asyncio
import struct
from contextlib import suppress

from starlette.types import Send

# Several times the largest message, which is a finished game of 200 players.
MAX_UNREAD_BYTES = 8 * 1024 * 1024
# How long the last frames of a closing connection may take to leave.
GOODBYE_SECONDS = 5

NORMAL = 1000
PROTOCOL_ERROR = 1002
POLICY_VIOLATION = 1008
INTERNAL_ERROR = 1011
RESTARTING = 1012
TRY_AGAIN_LATER = 1013

# RFC 6455, section 5.2: the final fragment of a text message, which a server never masks.
_WHOLE_TEXT = 0x81
_SHORT, _MEDIUM, _LONG = (struct.Struct(layout).pack for layout in ("!BB", "!BBH", "!BBQ"))


class Outbox:
    __slots__ = ("_closing", "_send", "_transport", "sent")

    def __init__(self, send: Send, transport: asyncio.WriteTransport) -> None:
        self.sent = 0
        self._send = send
        self._transport = transport
        self._closing: asyncio.Task[None] | None = None

    @property
    def closed(self) -> bool:
        """Closed by the server. If the peer closed it, its earlier commands still run."""
        return self._closing is not None

    def put(self, text: bytes) -> None:
        """Send one message of UTF-8."""
        transport, size = self._transport, len(text)
        if self._closing is not None or transport.is_closing():
            return
        if transport.get_write_buffer_size() > MAX_UNREAD_BYTES:
            # The client gets a snapshot when it reconnects, so these can be dropped.
            transport.abort()
            return
        if size < 126:
            head = _SHORT(_WHOLE_TEXT, size)
        else:
            head = (
                _MEDIUM(_WHOLE_TEXT, 126, size) if size < 65536 else _LONG(_WHOLE_TEXT, 127, size)
            )
        self.sent += 1
        transport.write(head + text)

    def close(self, code: int) -> None:
        """Close the socket once what has been put is sent."""
        if not self.closed:
            self._closing = asyncio.create_task(self._say_goodbye(code))

    async def wait_closed(self) -> None:
        if self._closing:
            await self._closing

    async def _say_goodbye(self, code: int) -> None:
        asyncio.get_running_loop().call_later(GOODBYE_SECONDS, self._transport.abort)
        # If the peer has gone, uvicorn says so in either of these ways.
        with suppress(OSError, RuntimeError):
            await self._send({"type": "websocket.close", "code": code})
