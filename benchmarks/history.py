"""What requests and words cost as games pile up: `python -m benchmarks.history`."""

import random
import tempfile
import time
from pathlib import Path

from msgspec.structs import replace

from benchmarks.league import MEMBERS, WEEKS, add_year
from benchmarks.load import against_wordtrail
from benchmarks.requests import median_ms
from tests.support.api import Client
from tests.support.servers import ServerProcess
from tests.support.table import Table
from wordtrail.play.cache import GameCache
from wordtrail.play.transaction import GameTransaction
from wordtrail.rules.actions.commands import Join, Pass, PlayWord, Tick
from wordtrail.rules.model.room import Room
from wordtrail.store import accounts, players
from wordtrail.store.database import Database
from wordtrail.store.schema import migrate

SIZES = (10_000, 100_000)
GAMES_A_PLAYER = 100
REQUESTS = 200
# What the upgrade from 0.1 fills from the games' logs.
FILLED_TABLES = ("rooms", "room_members", "rounds", "hosted_rounds", "targets")


def add_games(database: Database, first: int, last: int) -> list[str]:
    """Rated two-player games, stored as in play. The first player is in one game of ten."""
    chance = random.Random(first)
    opening = Table.opened("a", "b", size=4, quick=True).steps[0][0]
    words = list(opening.puzzle.answers)
    people = [f"p{n}" for n in range(2 * last // GAMES_A_PLAYER)]
    with database.writing() as connection:
        for player in people[2 * first // GAMES_A_PLAYER :]:
            players.add(connection, player, player, 0)
            accounts.add(connection, accounts.Account(player, player, "", ""))
    for start in range(first, last, 1000):
        with database.writing() as connection:
            transaction = GameTransaction(connection, GameCache())
            for number in range(start, start + 1000):
                game, now = f"g{number}", opening.at + number * 10_000
                pair = chance.sample(people[1:], 2)
                pair[0] = pair[0] if number % 10 else people[0]
                transaction.open(replace(opening, id=game, room=Room(game, str(number)), at=now))
                commands = [*(Join(player=player) for player in pair), Tick()]
                commands += [PlayWord(player=player, word=chance.choice(words)) for player in pair]
                for step, command in enumerate([*commands, *(Pass(player=p) for p in pair)]):
                    transaction.play(game, command, now + (3000 if step > 1 else 0))
            transaction.flush()
    return people


def migration_seconds(database: Database) -> float:
    """Put those tables back as 0.1 had them, and time the upgrade."""
    with database.writing() as connection:
        for statement in (
            "CREATE TABLE old AS SELECT code, id AS room_id, game_id FROM rooms",
            *(f"DROP TABLE {name}" for name in FILLED_TABLES),
            "ALTER TABLE old RENAME TO rooms",
            "UPDATE alembic_version SET version_num = '0001'",
        ):
            connection.exec_driver_sql(statement)
    began = time.perf_counter()
    migrate(database)
    return time.perf_counter() - began


def time_a_group(folder: Path) -> None:
    url = f"sqlite:///{folder}/group.db"
    server = ServerProcess(url, folder / "log", "--no-rate-limits").start()
    try:
        leader, group, weeks = add_year(Database(url), server.url)
        for name, paths in {
            "report": [f"/assignments/{week}/report" for week in weeks],
            "table": [f"/groups/{group}/table"] * WEEKS,
            "assignments": [f"/groups/{group}/assignments"] * WEEKS,
        }.items():
            took = median_ms(leader, "GET", paths)
            print(f"{MEMBERS} members, {WEEKS} weeks  {name:12} {took:5.1f} ms")
    finally:
        server.kill()


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        time_a_group(Path(folder))
        url = f"sqlite:///{folder}/games.db"
        database = Database(url)
        migrate(database)
        for first, last in zip((0, *SIZES), SIZES, strict=False):
            people = add_games(database, first, last)[:REQUESTS]
            server = ServerProcess(url, Path(folder) / "log", "--no-rate-limits").start()
            try:
                client = Client(server.url, None)
                for name, paths in {
                    "profile": [f"/players/{player}" for player in people],
                    "history": [f"/players/{player}/games" for player in people],
                    "busiest player's history": ["/players/p0/games"] * REQUESTS,
                    "leaderboard": ["/leaderboards/classic/rating"] * REQUESTS,
                }.items():
                    print(f"{last:>7,} games  {name:25} {median_ms(client, 'GET', paths):5.1f} ms")
                print(f"{last:>7,} games  {against_wordtrail(Path(folder), server, players=1000)}")
            finally:
                server.kill()
            print(f"{last:>7,} games  upgrade from 0.1 {migration_seconds(database):5.1f} s")


if __name__ == "__main__":
    main()
