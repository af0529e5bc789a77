"""Keeps Python's garbage collector out of the way of play.

A full collection walks every object of every connection, and stops the node while it does. Play
makes almost no cycles, but a closed connection leaves some. So collections are made rare, and a
full one is run once many players have gone, when it is cheapest and frees the most.
"""

import ctypes
import gc
from contextlib import suppress

_THRESHOLDS = (50_000, 20, 100)
# Fewer closed connections than this leave too little garbage to be worth a pause.
_WORTH_COLLECTING = 100


def tune_gc() -> None:
    """Call once the program is loaded. Later collections skip all that exists by then."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(*_THRESHOLDS)


class GcScheduler:
    def __init__(self) -> None:
        self.closed = 0

    def collect_if_due(self, still_open: int) -> None:
        if self.closed >= max(_WORTH_COLLECTING, still_open):
            self.closed = 0
            gc.collect()
            # glibc keeps freed memory for later unless it is asked. Other systems lack the call.
            with suppress(AttributeError, OSError, TypeError):
                ctypes.CDLL(None).malloc_trim(0)
