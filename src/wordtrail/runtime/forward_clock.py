"""A node's time, which never runs backwards."""

import logging
import threading
import time

from wordtrail.runtime.timing import Clock

log = logging.getLogger(__name__)

# A step back of up to this much is waited out.
SMALL_STEP_MS = 1000
# After a larger one, time runs at this speed until the machine's clock has caught up.
SLOWED = 0.99


class ForwardClock:
    """The machine's clock, unless that is set back.

    Limits, deadlines and presence all compare times, so each would wait for as long as the step.
    """

    def __init__(self, wall: Clock) -> None:
        self._wall = wall
        self._now: float = wall()
        self._read_at = time.monotonic()
        self._is_ahead = False
        self._lock = threading.Lock()

    def __call__(self) -> int:
        with self._lock:
            wall, read_at = self._wall(), time.monotonic()
            ahead_ms = self._now - wall
            if ahead_ms > SMALL_STEP_MS:
                self._report(ahead_ms)
                self._now += (read_at - self._read_at) * 1000 * SLOWED
            elif ahead_ms <= 0:
                self._now, self._is_ahead = wall, False
            self._read_at = read_at
            return int(self._now)

    def _report(self, ahead_ms: float) -> None:
        if not self._is_ahead:
            self._is_ahead = True
            log.warning(
                "The clock was set back by %d s. This node keeps its own time until it restarts "
                "or the clock catches up.",
                round(ahead_ms / 1000),
            )
