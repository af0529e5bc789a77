"""The wall clock, which tests may replace, and work that repeats."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Coroutine
from concurrent.futures import ThreadPoolExecutor
from typing import Any, Generic, ParamSpec, TypeVar

from wordtrail.store.database import StoreError

log = logging.getLogger(__name__)

P = ParamSpec("P")
T = TypeVar("T")
Clock = Callable[[], int]


def wall_clock() -> int:
    return time.time_ns() // 1_000_000


class BackgroundTasks:
    """A node's background work. A task that fails is logged and takes nothing else down."""

    def __init__(self) -> None:
        self._tasks: set[asyncio.Task[None]] = set()

    def soon(self, work: Awaitable[object]) -> None:
        self._start(logging_errors(work))

    def every(self, seconds: float, task: Callable[[], Awaitable[object]]) -> None:
        async def repeat() -> None:
            while True:
                await logging_errors(task())
                await asyncio.sleep(seconds)

        self._start(repeat())

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def _start(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)


# Solving and dealing have threads of their own, so that no database read queues behind them.
_pool = ThreadPoolExecutor(2, "solver")


async def run_in_pool(work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    return await asyncio.wrap_future(_pool.submit(work, *args, **kwargs))


class BatchQueue(Generic[T]):
    """Collects items, and hands them on in order, one batch at a time."""

    def __init__(
        self, tasks: BackgroundTasks, handle: Callable[[list[T]], Awaitable[None]]
    ) -> None:
        self._background = tasks
        self._handle = handle
        self._items: list[T] = []
        self._busy = False

    def add(self, item: T) -> None:
        self._items.append(item)
        if not self._busy:
            self._busy = True
            self._background.soon(self._drain())

    async def _drain(self) -> None:
        while self._items:
            items, self._items = self._items, []
            await logging_errors(self._handle(items))
        self._busy = False


async def logging_errors(work: Awaitable[object]) -> None:
    """A task that goes through many games wraps each in this, so one failure stops no other."""
    try:
        await work
    except StoreError as error:
        # The writer reports an outage once, and every repeating task runs again.
        log.debug("A background task must wait: %s", error)
    except Exception:
        log.exception("A background task failed")
