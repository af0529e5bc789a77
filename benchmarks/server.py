"""What a word costs the server, beside a socket.io server: `python -m benchmarks.server`."""

import tempfile
import time
from pathlib import Path

from benchmarks.load import against_peer, against_wordtrail, memory_kb, wordtrail
from wordtrail.app import EVICT_SECONDS
from wordtrail.web.sockets import GC_SECONDS

CROWDS = [
    {"players": 800},
    {"players": 4000},
    {"players": 800, "rest": True},
    {"players": 1000, "room": 200},
]


def compare(folder: Path) -> None:
    for number, crowd in enumerate(CROWDS):
        print(
            f"{crowd['players']:,} players in rooms of {crowd.get('room', 8)}",
            "by REST" * ("rest" in crowd),
        )
        with wordtrail(folder, f"sqlite:///{folder}/{number}.db") as server:
            ours = against_wordtrail(folder, server, **crowd)
        peers = against_peer(folder, **crowd)
        print(f"  Wordtrail {ours}\n  socket.io {peers}")
        print(f"  CPU {ours.cpu_us_a_word / peers.cpu_us_a_word:.2f}x the peer's")


def memory_returns(folder: Path) -> None:
    with wordtrail(folder, f"sqlite:///{folder}/waves.db") as server:
        print(f"Memory at the start: {memory_kb([server.process.pid]) // 1024} MB")
        for wave in (1, 2, 3):
            against_wordtrail(folder, server, players=4000, seconds=5)
            peak = memory_kb([server.process.pid]) // 1024
            time.sleep(2 * EVICT_SECONDS + GC_SECONDS)
            after = memory_kb([server.process.pid]) // 1024
            print(f"  wave {wave} of 4,000: {peak} MB, then {after} MB")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        compare(Path(scratch))
        memory_returns(Path(scratch))
