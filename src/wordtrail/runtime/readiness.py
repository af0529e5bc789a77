"""Whether this node can write. However many ask, one trial write is under way at most."""

import asyncio

from wordtrail.runtime.node import Node
from wordtrail.store import facts
from wordtrail.store.database import StoreError

# How long an answer is given again without a new write.
FRESH_MS = 1000
# A write that takes longer counts as failed, so that a monitor gets an answer before it gives up.
WAIT_SECONDS = 2.0


class Readiness:
    def __init__(self, node: Node) -> None:
        self._node = node
        self._answer: asyncio.Future[bool] | None = None
        # None while the write is under way.
        self._written_at: int | None = None

    async def can_write(self) -> bool:
        is_stale = self._written_at is not None and self._node.clock() > self._written_at + FRESH_MS
        if self._answer is None or is_stale:
            self._written_at = None
            self._answer = asyncio.create_task(_ends_well(asyncio.create_task(self._write())))
        # One caller who hangs up must not cancel the answer of the others.
        return await asyncio.shield(self._answer)

    async def _write(self) -> bool:
        """Through the writer, as a player's word goes, so that a stuck writer shows too."""
        try:
            await self._node.writer.write(facts.try_writing)
        except StoreError:
            return False
        finally:
            self._written_at = self._node.clock()
        return True


async def _ends_well(write: asyncio.Task[bool]) -> bool:
    await asyncio.wait([write], timeout=WAIT_SECONDS)
    return write.done() and write.result()
