"""Reads an office file in a process of its own, which is stopped if it takes too much.

A sheet of two cells far apart makes the library take memory for every cell between them, which can
be gigabytes. A thread could not be stopped, and would hold the GIL against every game.
"""

import json
import sys
import time
from contextlib import suppress

from wordtrail.words.grid.causes import Explained, because
from wordtrail.words.lists.rows import MEGABYTE, FileLimits, Row, UnreadableError

ZIP = b"PK\x03\x04"
# The container of .xls and .doc, and of any office file with a password.
OLE = b"\xd0\xcf\x11\xe0"

_LOOK_EVERY_SECONDS = 0.02
_TOO_BIG = because(
    "file_too_full",
    "is too big to open. Copy the list into a new file, "
    "or delete any stray cell far below it or beside it.",
)


def office_rows(content: bytes, limits: FileLimits) -> list[Row]:
    answer = json.loads(_run(content, limits))
    if isinstance(answer, dict):
        raise UnreadableError(Explained(**answer))
    return [Row(line, text, tuple(cells), style, part) for line, text, cells, style, part in answer]


def _run(content: bytes, limits: FileLimits) -> bytes:
    import subprocess
    from concurrent.futures import ThreadPoolExecutor, wait

    # -P keeps the working folder's files from being imported.
    command = [sys.executable, "-P", "-m", __package__, json.dumps(limits)]
    deadline, pipe = time.monotonic() + limits.seconds, subprocess.PIPE
    with (
        subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL) as child,
        ThreadPoolExecutor(1) as thread,
    ):
        exchange = thread.submit(child.communicate, content)
        try:
            while not wait([exchange], _LOOK_EVERY_SECONDS).done:
                if _memory_of(child.pid) > limits.memory_megabytes * MEGABYTE:
                    raise UnreadableError(_TOO_BIG)
                if time.monotonic() > deadline:
                    raise UnreadableError(
                        because("file_too_full", f"takes over {limits.seconds:g} seconds to open.")
                    )
        finally:
            child.kill()
    if child.returncode:
        raise UnreadableError(_TOO_BIG)
    return exchange.result()[0]


def _memory_of(pid: int) -> int:
    """Only Linux enforces a limit on a process's memory, so it is watched instead."""
    import psutil

    with suppress(psutil.NoSuchProcess):
        process = psutil.Process(pid)
        # On Windows, a virtual environment's python only starts the real one.
        started = process.children() if sys.platform == "win32" else []
        return sum(each.memory_info().rss for each in (process, *started))
    return 0
