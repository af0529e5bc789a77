"""A crowd in one round of Live, on one core: `python -m benchmarks.live`."""

import json
import signal
import subprocess
import sys
import tempfile
from pathlib import Path

from benchmarks.load import LOAD_CORE, NODE, SERVER_CORE, cpu_seconds, pin
from benchmarks.stall import longest_wait_ms, peak_mb
from tests.support.servers import ServerProcess

PLAN = {"players": 2000, "rate": 1000, "seconds": 20}
# The server as it is shipped, but for a clock that a signal moves to the start of the next phase.
SKIPPING_SERVER = """
import signal, time
from wordtrail.cli import main
from wordtrail.rules.model.live_clock import PLAY_MS, ROUND_MS, phase_at

real_ns = time.time_ns
skipped_ms = (PLAY_MS - real_ns() // 10**6) % ROUND_MS
time.time_ns = lambda: real_ns() + skipped_ms * 10**6

def skip(*_):
    global skipped_ms
    skipped_ms += phase_at(time.time_ns() // 10**6)[1]

signal.signal(signal.SIGUSR1, skip)
main()
"""


def run(server: ServerProcess) -> None:
    pid, pipe = server.process.pid, subprocess.PIPE
    pin(pid, SERVER_CORE)
    command = ["node", NODE / "live.mjs", json.dumps(PLAN | {"port": server.port})]
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True, bufsize=1) as load:
        pin(load.pid, LOAD_CORE)
        load.stdout.readline()
        for name, skips in (("start", True), ("play", False), ("end", True)):

            def stage(name=name, skips=skips):
                if skips:
                    server.process.send_signal(signal.SIGUSR1)
                load.stdin.write("\n")
                print(f"{name:5} {load.stdout.readline().strip()}")

            began = cpu_seconds([pid])
            wait = longest_wait_ms(server.url, stage)
            cpu = cpu_seconds([pid]) - began
            print(f"      {cpu:.1f} s of CPU, others wait {wait:.0f} ms at most")
        load.stdin.write("\n")
    print(f"peak {peak_mb(pid)} MB")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        server = ServerProcess(f"sqlite:///{folder}/a.db", Path(folder) / "log")
        server.command = [sys.executable, "-c", SKIPPING_SERVER]
        try:
            run(server.start())
        finally:
            server.kill()


if __name__ == "__main__":
    main()
