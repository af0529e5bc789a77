"""The limit on open files, of which every connection takes one. macOS gives a program 256."""

import logging
import sys
from contextlib import suppress

log = logging.getLogger(__name__)

# macOS may name no hard limit and still refuse the first, but it allows the second.
WANTED = (65_536, 10_240)
# A browser keeps up to six connections and a socket, so this is about enough for 600 of them.
ENOUGH = 4096


def raise_open_file_limit() -> None:
    if sys.platform == "win32":
        return
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if soft == resource.RLIM_INFINITY:
        return
    for wanted in WANTED:
        allowed = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        if allowed > soft:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, hard))
                soft = allowed
    if soft < ENOUGH:
        log.warning("Only %d files may be open, and each connection takes one: see ulimit -n", soft)
