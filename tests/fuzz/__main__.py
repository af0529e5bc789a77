"""Fuzz the parsers, on Linux or macOS. Only a result or a clear refusal may come out of one.

python -m tests.fuzz --seconds 120                # each parser for two minutes of CPU time
python -m tests.fuzz lists --seed 3 --only 1207   # one input again, with its traceback
"""

import argparse
import os
import reprlib
import resource
import signal
import sys
import time
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from itertools import count

from tests.fuzz.target import Target
from tests.fuzz.targets import TARGETS

# For the whole process, of which the harness and its imports take about 120.
MOST_MEGABYTES = 300


class OverCap(BaseException):
    """Not an Exception, so that no parser catches it."""


def peak_megabytes() -> float:
    unit = 1 if sys.platform == "darwin" else 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 2**20


@contextmanager
def capped(seconds: float) -> Iterator[None]:
    """Looks ten times a second, so that a parser that runs away is stopped."""
    # The peak never falls, so after one input has passed the cap, only a higher one counts.
    deadline, megabytes = time.process_time() + seconds, max(MOST_MEGABYTES, peak_megabytes())

    def look(*_: object) -> None:
        if time.process_time() > deadline:
            raise OverCap(f"over {seconds:.2f} s")
        if peak_megabytes() > megabytes:
            raise OverCap(f"over {MOST_MEGABYTES} MB")

    signal.signal(signal.SIGPROF, look)
    signal.setitimer(signal.ITIMER_PROF, 0.1, 0.1)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)
    look()


def shown(call: partial[None]) -> str:
    short = reprlib.Repr()
    short.maxstring = short.maxother = 200
    return f"{short.repr(call.args)} {call.keywords or ''}"


def cpu_seconds() -> float:
    """With the processes that open office files."""
    return sum(os.times()[:4])


def fuzz(target: Target, seed: int, seconds: float) -> int:
    """Prints the first fault at each line of code, and returns the number of all faults."""
    end, accepted, slowest = cpu_seconds() + seconds, 0, (0.0, 0, 0)
    faults: list[str] = []
    for number in count():
        call, length = target.case(seed, number, target.longest)
        started = time.process_time()
        try:
            with capped(target.seconds + target.seconds_per_100k * length / 100_000):
                accepted += target.accepts(call)
        except (Exception, OverCap) as error:
            stack = traceback.extract_tb(error.__traceback__)
            last = [frame for frame in stack if frame.filename != __file__][-1:] or stack
            place = f"{last[0].filename}:{last[0].lineno}"
            if place not in faults:
                print(f"{target.name} {number}: {error!r:.200} at {place}\n  {shown(call)}")
            faults.append(place)
        slowest = max(slowest, (time.process_time() - started, number, length))
        if cpu_seconds() > end:
            break
    print(
        f"{target.name}: {number + 1:,} inputs, {accepted:,} accepted, {len(faults)} faults. "
        f"The slowest took {slowest[0]:.2f} s (input {slowest[1]}, {slowest[2]:,} characters). "
        f"The peak so far is {peak_megabytes():.0f} MB.",
        flush=True,
    )
    return len(faults)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("parser", nargs="?", choices=TARGETS, help="all of them, if left out")
    parser.add_argument("--seconds", type=float, default=10, help="of CPU time, for each parser")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--only", type=int, metavar="INPUT", help="read one input, with no cap")
    arguments = parser.parse_args()
    targets = [TARGETS[arguments.parser]] if arguments.parser else TARGETS.values()
    if arguments.only is None:
        sys.exit(sum(fuzz(target, arguments.seed, arguments.seconds) for target in targets) > 0)
    for target in targets:
        call, _ = target.case(arguments.seed, arguments.only, target.longest)
        print(shown(call))
        print("accepted" if target.accepts(call) else "refused")


if __name__ == "__main__":
    main()
