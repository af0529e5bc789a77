"""Real servers for tests: a process of its own, or a thread whose clock the test can move."""

import os
import queue
import re
import signal
import socket
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import closing, contextmanager
from functools import cache
from pathlib import Path

from tests.support.forking import Forked, wordtrail
from wordtrail.app import create_app
from wordtrail.runtime.timing import wall_clock
from wordtrail.store.database import Database
from wordtrail.store.schema import migrate
from wordtrail.web.server import Server

COMMAND = [sys.executable, "-m", "wordtrail"]
PATIENCE = 30


def eventually(check, seconds=PATIENCE):
    """The first true value of `check()`."""
    give_up = time.monotonic() + seconds
    while not (value := check()):
        assert time.monotonic() < give_up, "it never happened"
        time.sleep(0.05)
    return value


class ServerProcess:
    """`wordtrail serve`. Started again, it has the same port and database.

    A `forked` one starts sooner, but has the tests' environment and shares their memory.
    """

    command = COMMAND

    def __init__(self, database, log, *options, env=None, forked=False):
        self.database = database
        self.log = log
        self.options = options
        self.env = env or {}
        self.forked = forked
        self.port = 0
        self.process = None

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def launch(self):
        options = ["--port", str(self.port), "--database", self.database, *self.options]
        if self.forked:
            self.process = Forked(wordtrail, ["serve", *options], self.log, self.log)
            return
        with self.log.open("w") as log:
            self.process = subprocess.Popen(
                [*self.command, "serve", *options],
                stdout=log,
                stderr=log,
                env=os.environ | self.env,
            )

    def wait_until_ready(self):
        def ready():
            assert self.process.poll() is None, self.output()
            return re.search(r"ready at \S+:(\d+)", self.output())

        self.port = int(eventually(ready)[1])
        return self

    def start(self):
        self.launch()
        return self.wait_until_ready()

    def output(self):
        return self.log.read_text(encoding="utf-8")

    def kill(self, how=signal.SIGKILL):
        self.process.send_signal(how)
        return self.process.wait(PATIENCE)


class MovableClock:
    """Real time, plus whatever the test has skipped."""

    def __init__(self, now=None, starts_stopped=False):
        """One that starts stopped runs from the end of the first `stopped` block."""
        self.skipped = now - wall_clock() if now else 0
        self._stopped_at = wall_clock() if starts_stopped else None

    def __call__(self):
        return (self._stopped_at or wall_clock()) + self.skipped

    @contextmanager
    def stopped(self):
        self._stopped_at = self._stopped_at or wall_clock()
        yield
        self._stopped_at = None

    def skip(self, seconds):
        self.skipped += int(seconds * 1000)


@cache
def _empty_tables():
    with tempfile.TemporaryDirectory() as folder:
        with closing(Database(f"sqlite:///{folder}/empty.db")) as database:
            migrate(database)
        return Path(folder, "empty.db").read_bytes()


def _migrated(url):
    """A new SQLite file is copied, which is quicker than running every migration."""
    path, database = Path(url.removeprefix("sqlite:///")), Database(url)
    if url.startswith("sqlite") and not path.exists():
        path.write_bytes(_empty_tables())
    else:
        migrate(database)
    return database


class ServerThread:
    def __init__(self, database, now=None, starts_stopped=False, **options):
        self.clock = MovableClock(now, starts_stopped)
        self.database_url = database
        self.database = _migrated(database)
        listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{listener.getsockname()[1]}"
        ready = queue.Queue()
        app = create_app(self.database, clock=self.clock, **options)
        self._server = Server(app, lambda: ready.put(True))
        self._thread = threading.Thread(target=self._server.run, args=([listener],), daemon=True)
        self._thread.start()
        ready.get(timeout=PATIENCE)

    def stop(self):
        self._server.should_exit = True
        self._thread.join(PATIENCE)
