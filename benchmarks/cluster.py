"""Two nodes on PostgreSQL with Redis, at rising rates: `python -m benchmarks.cluster`."""

import tempfile
from contextlib import ExitStack
from pathlib import Path

from benchmarks.load import against_wordtrail, wordtrail
from tests.support.services import Postgres, Redis

RATES = (500, 1000, 2000, 4000)


class DurablePostgres(Postgres):
    def options(self):
        return [option for option in super().options() if option != "-F"]


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch, ExitStack() as stack:
        folder, postgres, redis = Path(scratch), DurablePostgres(), Redis()
        stack.callback(postgres.remove)
        stack.callback(redis.remove)
        url = postgres.new_database()
        nodes = [
            stack.enter_context(wordtrail(folder, url, "--redis", redis.url)) for _ in range(2)
        ]
        for rate in RATES:
            print(f"{rate:5} offered {against_wordtrail(folder, *nodes, players=1000, rate=rate)}")


if __name__ == "__main__":
    main()
