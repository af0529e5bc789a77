"""Server processes that share a movable clock, and can be killed in the middle of a chosen write.

Most transactions take a millisecond, so a kill from outside would hardly ever land on the one that
settles a game. Each node therefore watches its own SQL, and sends itself the SIGKILL.
"""

import os
import re
import signal
import time
from multiprocessing.sharedctypes import RawArray, RawValue

from sqlalchemy import Engine, Pool, event

from tests.support.forking import Forked, wordtrail
from tests.support.servers import ServerProcess


class Cluster:
    def __init__(self, database, folder, size, *options):
        self._skipped_ms = RawValue("q")
        self._pattern = RawArray("c", 200)
        self._after_commit = RawValue("b")
        shared = self._skipped_ms, self._pattern, self._after_commit
        self.nodes = [
            _Node(shared, database, folder / f"{n}.log", "--no-rate-limits", *options)
            for n in range(size)
        ]

    def __enter__(self):
        for node in self.nodes:
            node.launch()
        return self

    def __exit__(self, *_):
        for node in self.nodes:
            node.kill()

    def now(self):
        return time.time_ns() // 1_000_000 + self._skipped_ms.value

    def skip(self, ms):
        self._skipped_ms.value += ms

    def kill_at(self, pattern, *, after_commit):
        """The first node to run SQL that matches dies: at once, or between commit and answer."""
        self._after_commit.value = after_commit
        self._pattern.value = pattern.encode()

    def dead(self):
        return [node for node in self.nodes if node.process.poll() is not None]


class _Node(ServerProcess):
    def __init__(self, shared, *arguments):
        super().__init__(*arguments)
        self._shared = shared

    def launch(self):
        options = ["--port", self.port, "--database", self.database, *self.options]
        self.process = Forked(_serve, [*self._shared, *options], self.log, self.log)


def _serve(skipped_ms, pattern, after_commit, *options):
    real_ns = time.time_ns
    time.time_ns = lambda: real_ns() + skipped_ms.value * 1_000_000

    @event.listens_for(Engine, "after_cursor_execute")
    def watch(connection, cursor, statement, parameters, *_):
        wanted = pattern.value.decode()
        if wanted and re.search(wanted, f"{statement} {parameters}"):
            pattern.value = b""
            if not after_commit.value:
                os.kill(os.getpid(), signal.SIGKILL)
            connection.info["is_last"] = True

    @event.listens_for(Pool, "checkin")
    def transaction_ended(_, entry):
        if entry.info.get("is_last"):
            os.kill(os.getpid(), signal.SIGKILL)

    wordtrail("serve", *options)
