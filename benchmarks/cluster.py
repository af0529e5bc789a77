"""Two nodes with Redis, and every room spread over both: `python -m benchmarks.cluster`."""

import tempfile
from contextlib import ExitStack
from pathlib import Path

from benchmarks.load import against_peer, against_wordtrail, wordtrail
from tests.support.services import MySql, Postgres, Redis

PLAYERS = 800
RATES = (1000, 2000)


class DurableMySql(MySql):
    def options(self):
        return [it for it in super().options() if "flush-log" not in it and "sync" not in it]


class DurablePostgres(Postgres):
    def options(self):
        return [option for option in super().options() if option != "-F"]


def main() -> None:
    for name, kind in (("MariaDB", DurableMySql), ("PostgreSQL", DurablePostgres)):
        with tempfile.TemporaryDirectory() as scratch, ExitStack() as stack:
            folder, database, redis = Path(scratch), kind(), Redis()
            stack.callback(database.remove)
            stack.callback(redis.remove)
            url = database.new_database()
            nodes = [
                stack.enter_context(wordtrail(folder, url, "--redis", redis.url)) for _ in "12"
            ]
            for rate in RATES:
                ours = against_wordtrail(folder, *nodes, players=PLAYERS, rate=rate)
                peers = against_peer(folder, players=PLAYERS, rate=rate)
                print(f"{name}, {rate} words a second\n  Wordtrail {ours}\n  socket.io {peers}")
                print(f"  CPU {ours.cpu_us_a_word / peers.cpu_us_a_word:.2f}x the peer's")


if __name__ == "__main__":
    main()
