"""The frames on their way to one socket. Putting one in never waits for a slow reader."""

import asyncio
from collections import deque

from starlette.types import Send

# Several times the largest message, which is a finished game of 200 players.
MAX_QUEUED_BYTES = 8 * 1024 * 1024
MAX_QUEUED_FRAMES = 4096

NORMAL = 1000
PROTOCOL_ERROR = 1002
POLICY_VIOLATION = 1008
RESTARTING = 1012
TRY_AGAIN_LATER = 1013


class Outbox:
    __slots__ = ("_code", "_frames", "_send", "_size", "_waiter", "sent")

    def __init__(self, send: Send) -> None:
        self.sent = 0
        self._send = send
        self._frames: deque[str] = deque()
        self._size = 0
        self._waiter: asyncio.Future[None] | None = None
        self._code: int | None = None

    @property
    def closed(self) -> bool:
        return self._code is not None

    def put(self, frame: str) -> None:
        if self._code is not None:
            return
        self.sent += 1
        self._size += len(frame)
        self._frames.append(frame)
        if self._size > MAX_QUEUED_BYTES or len(self._frames) > MAX_QUEUED_FRAMES:
            # The reader reconnects to a snapshot, which is worth more than all of these.
            self._frames.clear()
            self._code = TRY_AGAIN_LATER
        self._wake()

    def close(self, code: int) -> None:
        """Close the socket once what is queued has been sent."""
        self._code = self._code or code
        self._wake()

    async def drain(self) -> None:
        """Runs for as long as the socket is open."""
        try:
            while self._frames or self._code is None:
                if self._frames:
                    frame = self._frames.popleft()
                    self._size -= len(frame)
                    await self._send({"type": "websocket.send", "text": frame})
                else:
                    self._waiter = asyncio.get_running_loop().create_future()
                    await self._waiter
            await self._send({"type": "websocket.close", "code": self._code})
        except (OSError, RuntimeError):
            # The peer has gone; uvicorn says so in either of these ways.
            self.close(NORMAL)

    def _wake(self) -> None:
        if self._waiter is not None and not self._waiter.done():
            self._waiter.set_result(None)
