"""The one thread of a node that writes. Nobody hears of a job's outcome before its commit.

Waiting jobs that share a `BatchHandler` are done in one transaction, so a busy server syncs its
disk once for many words. A job whose rows are locked elsewhere goes back in the queue.
"""

import asyncio
import logging
import threading
import time
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, Concatenate, NamedTuple, ParamSpec, TypeVar

from sqlalchemy import Connection

from wordtrail.store.database import Conflict, Database, StoreError
from wordtrail.store.engines import IDLE_SECONDS

P = ParamSpec("P")
T = TypeVar("T")

log = logging.getLogger(__name__)

# A batch has a fixed cost, which is highest where it takes several round trips.
BATCH_SECONDS = {"sqlite": 0.012, "mysql": 0.025, "postgresql": 0.025}
LONE_SECONDS = 0.008
MAX_BATCH = 500
RETRY_SECONDS = 0.005
# Long enough for the database to take a frozen node's locks away.
PATIENCE_SECONDS = IDLE_SECONDS + 2


class BatchResult(NamedTuple):
    """A transaction's result: a value or an exception for each task, in order."""

    outcomes: Sequence[object]
    # Both are called once the commit has succeeded: the first on the writer's thread, and the
    # second on the event loop.
    update_cache: Callable[[], None] | None = None
    announce: Callable[[], None] | None = None


BatchHandler = Callable[[Connection, Sequence[Any]], BatchResult]


@dataclass(slots=True)
class _Job:
    handler: BatchHandler
    task: object
    future: asyncio.Future[Any]
    queued: float = field(default_factory=time.monotonic)


class Writer:
    def __init__(self, database: Database, timed: Callable[[float], None]) -> None:
        self._timed = timed
        self._database = database
        self._loop = asyncio.get_running_loop()
        self._queue: deque[_Job] = deque()
        self._wake = threading.Event()
        self._stopping = False
        self._failing = False
        self._thread = threading.Thread(target=self._work, name="writer", daemon=True)
        self._thread.start()

    def submit(self, handler: BatchHandler, task: object) -> asyncio.Future[Any]:
        """Queue `task`. `handler` is later called with all of its waiting tasks at once."""
        future = self._loop.create_future()
        if self._stopping:
            future.set_exception(StoreError("the server is stopping"))
        else:
            self._queue.append(_Job(handler, task, future))
            if not self._wake.is_set():
                self._wake.set()
        return future

    async def write(
        self, change: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Run `change` in a transaction of its own. An exception from it undoes it."""
        outcome: T = await self.submit(lambda c, _: BatchResult([change(c, *args, **kwargs)]), None)
        return outcome

    async def close(self) -> None:
        """Finish what is queued, then stop."""
        self._stopping = True
        self._wake.set()
        await asyncio.to_thread(self._thread.join, PATIENCE_SECONDS * 2)

    def _work(self) -> None:
        again: list[_Job] = []
        while again or self._queue or not self._stopping:
            if not self._queue:
                self._wake.wait(RETRY_SECONDS if again else None)
            self._wake.clear()
            began = time.monotonic()
            jobs, again = again, []
            while self._queue and len(jobs) < MAX_BATCH:
                jobs.append(self._queue.popleft())
            batches: dict[BatchHandler, list[_Job]] = {}
            for job in jobs:
                batches.setdefault(job.handler, []).append(job)
            for handler, batch in batches.items():
                again += self._commit(handler, batch)
            if 0 < len(jobs) < MAX_BATCH:
                time.sleep(max(0.0, began + self._pause(jobs) - time.monotonic()))

    def _pause(self, jobs: list[_Job]) -> float:
        """Waiting makes the next batch larger, which is worth less when the node is quiet."""
        return BATCH_SECONDS[self._database.kind] if len(jobs) > 1 else LONE_SECONDS

    def _commit(self, handler: BatchHandler, jobs: list[_Job]) -> list[_Job]:
        """Returns the jobs that must be tried again."""
        too_old = time.monotonic() - PATIENCE_SECONDS
        if stale := [job for job in jobs if job.queued < too_old]:
            busy = StoreError("the database is busy")
            self._report(busy)
            self._loop.call_soon_threadsafe(_answer, [(job, busy) for job in stale], None)
            jobs = [job for job in jobs if job.queued >= too_old]
        done = self._transact(handler, jobs) if jobs else BatchResult([])
        ended = list(zip(jobs, done.outcomes, strict=True))
        answers = [(job, outcome) for job, outcome in ended if not isinstance(outcome, Conflict)]
        if answers:
            self._loop.call_soon_threadsafe(_answer, answers, done.announce)
        return [job for job, outcome in ended if isinstance(outcome, Conflict)]

    def _transact(self, handler: BatchHandler, jobs: list[_Job]) -> BatchResult:
        began = time.perf_counter()
        try:
            with self._database.writing() as connection:
                done = handler(connection, [job.task for job in jobs])
        except Exception as error:
            if type(error) is StoreError:
                self._report(error)
            return BatchResult([error] * len(jobs))
        self._timed(time.perf_counter() - began)
        if self._failing:
            self._failing = False
            log.info("Writes work again")
        if done.update_cache:
            done.update_cache()
        return done

    def _report(self, error: StoreError) -> None:
        if not self._failing:
            self._failing = True
            log.error("Writes are failing: %s", error)


def _answer(answers: Sequence[tuple[_Job, object]], announce: Callable[[], None] | None) -> None:
    for job, outcome in answers:
        if job.future.done():
            continue
        if isinstance(outcome, Exception):
            job.future.set_exception(outcome)
        else:
            job.future.set_result(outcome)
    if announce:
        announce()
