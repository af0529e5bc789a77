"""Runs `wordtrail` in a real process that is forked from one with everything imported already.

Importing takes most of a command's time, and the tests start hundreds.
"""

import multiprocessing
import os
import sys
import tempfile
from pathlib import Path
from subprocess import CompletedProcess, TimeoutExpired

from wordtrail.cli import main

_context = multiprocessing.get_context("forkserver")
_context.set_forkserver_preload(
    [
        "wordtrail.cli",
        "wordtrail.app",
        "wordtrail.store.schema",
        "wordtrail.web.server",
        "psycopg",
        "pymysql",
        "redis.asyncio",
    ]
)


class Forked:
    """As much of `subprocess.Popen` as the tests use."""

    def __init__(self, work, arguments, stdout, stderr):
        for path in (stdout, stderr):
            path.write_bytes(b"")
        self._process = _context.Process(target=_run, args=(work, arguments, stdout, stderr))
        self._process.start()
        self.pid = self._process.pid

    def poll(self):
        return self._process.exitcode

    def send_signal(self, how):
        if self.poll() is None:
            os.kill(self.pid, how)

    def wait(self, seconds):
        self._process.join(seconds)
        if self.poll() is None:
            self._process.kill()
            raise TimeoutExpired("wordtrail", seconds)
        return self.poll()


def wordtrail(*arguments):
    sys.argv = ["wordtrail", *map(str, arguments)]
    main()


def run_forked(*arguments, work=wordtrail):
    with tempfile.TemporaryDirectory() as folder:
        paths = Path(folder, "out"), Path(folder, "err")
        status = Forked(work, arguments, *paths).wait(60)
        return CompletedProcess(arguments, status, *(p.read_text(encoding="utf-8") for p in paths))


def _run(work, arguments, stdout, stderr):
    for number, path in ((1, stdout), (2, stderr)):
        os.dup2(os.open(path, os.O_WRONLY | os.O_APPEND), number)
    work(*arguments)
