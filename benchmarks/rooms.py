"""What a room costs as its rounds pile up: `python -m benchmarks.rooms`."""

import tempfile
from pathlib import Path

from benchmarks.requests import median_ms
from tests.support.api import Client
from tests.support.servers import ServerProcess

LENGTHS = (10, 1000)
REQUESTS = 200


def long_room(host: Client, player: Client, rounds: int) -> dict:
    """Returns its first round. It has one seat, so that no round waits for a countdown."""
    first = game = host.create(plays=False, listed=False)
    player.act(game, "join")
    for _ in range(rounds):
        game = player.act(player.act(game, "pass"), "rematch")
    return first


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        url = f"sqlite:///{folder}/games.db"
        server = ServerProcess(url, Path(folder) / "log", "--no-rate-limits").start()
        try:
            host, player = Client(server.url), Client(server.url)
            firsts = {rounds: long_room(host, player, rounds) for rounds in LENGTHS}
            for method, route in (
                ("GET", "/games/{id}/current"),
                ("POST", "/games/{id}/enter"),
                ("POST", "/games/{id}/rematch"),
                ("GET", "/rooms/{code}/totals"),
            ):
                for rounds, first in firsts.items():
                    path = route.format(id=first["id"], code=first["room"]["code"])
                    ms = median_ms(player, method, [path] * REQUESTS)
                    print(f"{rounds:>5,} rounds  {method:4} {route:22} {ms:5.1f} ms")
        finally:
            server.kill()


if __name__ == "__main__":
    main()
