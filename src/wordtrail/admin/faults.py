"""Copies a node's warnings and errors to the database, for the operator's page."""

import logging
import time
import traceback
from collections import deque
from pathlib import Path

from wordtrail.runtime.node import Node
from wordtrail.store import faults
from wordtrail.store.faults import StoredFault

SAVE_SECONDS = 2
MOST_CHARACTERS = 300


class FaultLog(logging.Handler):
    """Faults wait in memory while the database is away, so that outage is told of too."""

    def __init__(self, node: Node) -> None:
        super().__init__(logging.WARNING)
        self._node = node
        self._unsaved: deque[tuple[float, str]] = deque(maxlen=faults.KEPT)
        logging.getLogger("wordtrail").addHandler(self)
        node.tasks.every(SAVE_SECONDS, self._save)

    def emit(self, record: logging.LogRecord) -> None:
        # Not the node's clock, which logs while it holds its own lock.
        self._unsaved.append((time.monotonic(), _one_line(record)))

    def close(self) -> None:
        logging.getLogger("wordtrail").removeHandler(self)
        super().close()

    async def _save(self) -> None:
        offset = self._node.clock() - time.monotonic() * 1000
        if new := [StoredFault(int(offset + at * 1000), line) for at, line in self._unsaved.copy()]:
            await self._node.writer.write(faults.add, new)
            for _ in new:
                self._unsaved.popleft()


def _one_line(record: logging.LogRecord) -> str:
    """An exception gives its kind and place. Its text might quote what a player sent."""
    line = record.getMessage()
    if record.exc_info and (error := record.exc_info[1]):
        line += f": {type(error).__name__}"
        for frame in traceback.extract_tb(error.__traceback__)[-1:]:
            line += f" in {Path(frame.filename).name}, line {frame.lineno}"
    return "".join(c if c.isprintable() else " " for c in line[:MOST_CHARACTERS])
