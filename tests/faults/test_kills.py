"""Nodes are killed while every kind of game is played. Nothing may be lost or counted twice.

A long run, with its figures: `KILLS=100 SEED=7 pytest -s tests/faults/test_kills.py`
"""

import os
import random
import signal
import time
from collections import Counter, defaultdict
from contextlib import closing

import pytest
from sqlalchemy import select

from tests.faults.cluster import Cluster
from tests.faults.regulars import Regulars
from tests.support.servers import eventually
from wordtrail.rules.model.events import Finished, Unsealed, WordFound
from wordtrail.rules.model.evolve import replay
from wordtrail.rules.model.live_clock import phase_at
from wordtrail.rules.stats.ratings import Strength
from wordtrail.store import games, tables
from wordtrail.store.database import Database

KILLS = int(os.environ.get("KILLS", 3))
SEED = os.environ.get("SEED", "1")
DATABASES = ["sqlite", "mysql", "postgresql"]
KINDS = {"room", "search", "evening", "quick", "assignment", "live"}
LEAGUE_POINTS = [10, 8, 6, 5]
# The SQL during which a node dies. With none, it is killed from outside, whatever it is doing.
MOMENTS = {
    "any moment": None,
    "a word": "^INSERT INTO events.*word_found",
    "a result": "^INSERT INTO results",
    "a record": "^INSERT INTO records",
    "the next round": "^INSERT INTO events.*rematch_offered",
    "closing an assignment": "^UPDATE assignments SET stage.*closing",
    "league points": "^INSERT INTO league_points",
    "a score in Live": "^UPDATE live_entries",
    "the end of Live": '^INSERT INTO events.*"unsealed".*"finished"',
}


@pytest.mark.timeout(120 + 20 * KILLS)
@pytest.mark.parametrize("database_url", DATABASES, indirect=True)
def test_no_answered_word_is_lost_and_nothing_is_settled_twice(database_url, tmp_path, request):
    began = time.monotonic()
    with closing(Database(database_url)) as database:
        nodes = [1]
        if database.kind != "sqlite":
            nodes = [2, "--redis", request.getfixturevalue("redis").url]
        with Cluster(database_url, tmp_path, *nodes) as cluster:
            run = Run(cluster, database)
            run.play_and_kill()
            stored = Stored(database)
            check_logs(stored)
            check_words(run, stored)
            check_results(run, stored)
            check_records(run, stored)
            check_rooms(run, stored)
            check_league(run, stored)
            check_live(run, stored)
    settled = Counter(kind_of(game) for game in stored.finished.values())
    assert settled.keys() == KINDS
    print(
        f"\n{database.kind}: {run.kills.total()} kills in {time.monotonic() - began:.0f} s,",
        f"{len(run.regulars.words)} words answered, {len(stored.assignments)} assignments closed,",
        f"{sum(row.rated for row in stored.results)} rated results",
        f"\ngames settled: {dict(settled)}\nkills: {dict(run.kills)}",
    )


class Run:
    def __init__(self, cluster, database):
        self.cluster = cluster
        self.database = database
        self.kills = Counter()
        # By game. The server keeps only the latest rounds' rows, so they are copied as play goes.
        self.live_entries = {}
        for node in cluster.nodes:
            node.wait_until_ready()
        self.regulars = Regulars(cluster, SEED)

    def play_and_kill(self):
        chance = random.Random(f"{SEED} {self.database.kind}")
        moments = random.Random(SEED).sample(list(MOMENTS), len(MOMENTS))
        # Each database begins where the last one stops, so a short run has every moment too.
        first = DATABASES.index(self.database.kind) * KILLS
        try:
            for n in range(first, first + KILLS):
                self._play_words(chance.randint(5, 60))
                self._kill(moments[n % len(moments)], chance)
            self._play_until(lambda: self.regulars.finished.keys() >= KINDS - {"live"})
            self._play_words(20)
        finally:
            self.regulars.stop()
        self._play_until(self._is_all_over, step_ms=30_000)
        for node in self.cluster.nodes:
            assert "Traceback" not in node.output()

    def _kill(self, moment, chance):
        cluster, after_commit = self.cluster, chance.random() < 0.5
        if pattern := MOMENTS[moment]:
            cluster.kill_at(pattern, after_commit=after_commit)
        else:
            chance.choice(cluster.nodes).kill()
        phase, ms_left = phase_at(cluster.now())
        if (moment, phase) in (("the end of Live", "playing"), ("a score in Live", "results")):
            cluster.skip(ms_left)
        for node in self._play_until(cluster.dead):
            assert node.process.poll() == -signal.SIGKILL, node.output()
            assert "Traceback" not in node.output()
            self.kills[moment] += 1
            node.start()

    def _play_words(self, count):
        wanted = len(self.regulars.words) + count
        self._play_until(lambda: len(self.regulars.words) >= wanted)

    def _play_until(self, check, step_ms=500):
        """Meanwhile the clock runs at about ten times its speed."""

        def step():
            assert not self.regulars.failures
            self.live_entries |= {
                row.game_id: row for row in rows_of(self.database, tables.live_entries)
            }
            self.cluster.skip(step_ms)
            return check()

        return eventually(step, seconds=60)

    def _is_all_over(self):
        """A round that still waits for its players is left open."""
        return all(
            row.status == "open" or (row.ended_at and not row.due_at)
            for row in rows_of(self.database, tables.games, tables.games.c.due_at > 0)
        ) and not rows_of(self.database, tables.assignments, tables.assignments.c.stage != "closed")


def rows_of(database, table, *conditions):
    with database.reading() as connection:
        return connection.execute(select(table).where(*conditions)).all()


class Stored:
    """What the database holds after the run."""

    def __init__(self, database):
        self.rows = rows_of(database, tables.games)
        self.events = rows_of(database, tables.events)
        self.results = rows_of(database, tables.results)
        self.records = rows_of(database, tables.records)
        self.assignments = rows_of(database, tables.assignments)
        self.tries = rows_of(database, tables.assignment_tries)
        self.league = rows_of(database, tables.league_points)
        with database.reading() as connection:
            self.logs = games.logs(connection, {row.id: 0 for row in self.rows})
        self.games = {game_id: replay(log) for game_id, log in self.logs.items()}
        self.finished = {i: game for i, game in self.games.items() if game.finish}

    def scores(self, chosen):
        """Each player's points over these games, by their result rows."""
        ids, total = {game.id for game in chosen}, Counter()
        for row in self.results:
            if row.game_id in ids:
                total[row.player_id] += row.score
        return total


def kind_of(game):
    if game.source.name != "room":
        return game.source.name
    return "evening" if game.room.group else "search" if game.settings.mode == "search" else "room"


def check_logs(stored):
    """No log has a gap, and a game ends and is unsealed once."""
    numbers = defaultdict(list)
    for event in stored.events:
        numbers[event.game_id].append(event.seq)
    assert numbers.keys() == stored.games.keys()
    for row in stored.rows:
        game, kinds = stored.games[row.id], Counter(map(type, stored.logs[row.id]))
        assert sorted(numbers[row.id]) == list(range(1, row.seq + 1))
        assert row.status == game.status and not game.under_way
        assert kinds[Finished] == (row.status == "finished")
        assert kinds[Unsealed] == game.source.sealed


def check_words(run, stored):
    """The logs and the API hold each answered word once, and no other."""
    ann, answered = run.regulars.players[0], sorted(run.regulars.words)
    logged = [
        (game_id, event.player, event.word, event.points)
        for game_id, log in stored.logs.items()
        for event in log
        if isinstance(event, WordFound) and event.player in stored.games[game_id].humans
    ]
    assert sorted(logged) == answered
    shown = [
        (game.id, find["player"], find["word"])
        for game in stored.finished.values()
        for find in ann.get(f"/games/{game.id}")["words"]
        if find["player"] in game.humans
    ]
    assert sorted(shown) == [word[:3] for word in answered]


def check_results(run, stored):
    """Each player has one result row a game, which is what they were told."""
    logged = [
        (game.id, result.player, result.rank, result.score)
        for game in stored.finished.values()
        for result in game.finish.results
        if result.player in game.took_part
    ]
    rows = [(row.game_id, row.player_id, row.place, row.score) for row in stored.results]
    assert sorted(rows) == sorted(logged)
    for game_id, told in run.regulars.results:
        results = stored.finished[game_id].finish.results
        assert told == [{"player": r.player, "rank": r.rank, "score": r.score} for r in results]


def check_records(run, stored):
    """A record and a rating are the sums of the player's results."""
    records = {(row.player_id, row.mode): row for row in stored.records}
    for player in run.regulars.players:
        for mode in ("classic", "search"):
            own = [
                row
                for row in stored.results
                if (row.player_id, row.mode, row.practice) == (player.id, mode, False)
            ]
            changes = [row.mu_change for row in own if row.rated]
            stats, record = player.stats(mode), records.get((player.id, mode))
            assert stats["games_played"] == len(own)
            assert stats["matches_played"] == sum(row.is_match for row in own)
            assert stats["matches_won"] == sum(row.won for row in own)
            assert (record.rated_played if record else 0) == len(changes)
            assert stats["rating"] == Strength(Strength().mu + sum(changes)).rating


def check_rooms(run, stored):
    """A room has each round once, and its totals are their sums."""
    ann, rooms = run.regulars.players[0], defaultdict(list)
    for game in stored.games.values():
        if game.source.name == "room" and game.status != "cancelled":
            rooms[game.room.code].append(game)
    assert len(rooms) == 3
    for code, rounds in rooms.items():
        assert sorted(game.room.round for game in rounds) == list(range(1, len(rounds) + 1))
        shown = ann.get(f"/rooms/{code}/totals")
        assert shown["room"]["rounds"] == sum(game.status == "finished" for game in rounds)
        assert {row["id"]: row["total"] for row in shown["players"]} == stored.scores(rounds)


def check_league(run, stored):
    """Each assignment gives points once, by its best tries, and the evening by its rounds' sums."""
    evening = [game for game in stored.finished.values() if kind_of(game) == "evening"]
    events = defaultdict(Counter)
    events[min(evening, key=lambda game: game.room.round).id] = stored.scores(evening)
    tries = [game.id for game in stored.games.values() if kind_of(game) == "assignment"]
    assert sorted(row.game_id for row in stored.tries) == sorted(tries)
    for row in stored.tries:
        assert row.score == stored.finished[row.game_id].seats[row.player_id].score
        best = events[row.assignment_id]
        best[row.player_id] = max(best[row.player_id], row.score)
    earned = [
        (event, player, score, league_points(score, scores.values()))
        for event, scores in events.items()
        for player, score in scores.items()
    ]
    rows = [(row.event_id, row.player_id, row.score, row.points) for row in stored.league]
    assert sorted(rows) == sorted(earned)
    totals = Counter()
    for _, player, _, points in earned:
        totals[player] += points
    table = run.regulars.players[0].get(f"/groups/{run.regulars.club['id']}/table")
    assert {row["player"]: row["points"] for row in table["items"]} == totals


def league_points(score, scores):
    return LEAGUE_POINTS[sum(other > score for other in scores)] if any(scores) else 0


def check_live(run, stored):
    """A player has one game in a round, and the standings have its score and words."""
    played = [
        (game.source.round, seat.player, game.id, seat.score, " ".join(seat.finds))
        for game in stored.games.values()
        if kind_of(game) == "live"
        for seat in game.seats.values()
    ]
    entries = [
        (row.round, row.player_id, row.game_id, row.score, row.words)
        for row in run.live_entries.values()
    ]
    assert sorted(entries) == sorted(played)
    assert len({game[:2] for game in played}) == len(played)
