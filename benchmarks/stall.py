"""What the largest games cost everybody else: `python -m benchmarks.stall`."""

import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from benchmarks.load import SERVER_CORE, pin, wordtrail
from benchmarks.requests import median_ms
from tests.support.api import BOARD_A, Client
from tests.support.wire import Wire
from wordtrail.web.bodies import PAGE

BOTS = 199
SECONDS_AFTER = 1


def longest_wait_ms(url: str, action: Callable[[], object]) -> float:
    """Of the verdicts in another game, while `action` runs and for a moment after."""
    player = Client(url)
    game, wire = player.create(board=BOARD_A, seconds=0), Wire.connected(url, player.token)
    waits = []
    with ThreadPoolExecutor(1) as pool:
        acting = pool.submit(lambda: (action(), time.sleep(SECONDS_AFTER)))
        while not acting.done():
            began = time.perf_counter()
            wire.ask(f"/app/games/{game['id']}/words", word="zzz")
            waits.append(time.perf_counter() - began)
            time.sleep(0.05)
        acting.result()
    wire.close()
    return max(waits) * 1000


def crowded_game(url: str) -> tuple[Client, dict]:
    """The largest that a guest can make, counting down."""
    host = Client(url)
    game = host.create(max_players=BOTS + 1, size=6, seconds=1800, min_words="rich")
    for _ in range(BOTS):
        host.http.post(f"/games/{game['id']}/bots", json={"level": "hard"}).raise_for_status()
    return host, game


def peak_mb(pid: int) -> int:
    status = Path(f"/proc/{pid}/status").read_text()
    return int(status.partition("VmHWM:")[2].split()[0]) // 1024


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        wordtrail(Path(folder), f"sqlite:///{folder}/a.db") as server,
    ):
        pin(server.process.pid, SERVER_CORE)
        host, game = crowded_game(server.url)
        watcher = Wire.connected(server.url, host.token, max_queue=None)
        watcher.watch(game)
        # The answers are left unread, since parsing them would hold up the timing thread.
        for name, action in {
            "its start": lambda: time.sleep(4),
            "its end": lambda: host.http.post(f"/games/{game['id']}/pass").raise_for_status(),
        }.items():
            print(f"longest wait beside {name:10} {longest_wait_ms(server.url, action):6.0f} ms")
        print(f"{len(host.game(game)['words']):,} words, peak {peak_mb(server.process.pid)} MB")
        watcher.close()
        for _ in range(PAGE - 1):
            host, game = crowded_game(server.url)
            host.act(game, "leave")
        host.wait_for(game, "finished")
        server.kill()
        server.start()
        took = median_ms(Client(server.url, None), "GET", ["/games"] * 20)
        print(f"a page of {PAGE} such games, after a restart: {took:.0f} ms")


if __name__ == "__main__":
    main()
