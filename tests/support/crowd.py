"""Players who keep playing through whatever goes wrong, and remember what they were told."""

import itertools
import threading
import time
from collections import Counter

import httpx

from tests.support.api import Client
from tests.support.servers import PATIENCE, eventually
from wordtrail import Board, Lexicon
from wordtrail.rules.model.events import WordFound
from wordtrail.rules.model.evolve import replay
from wordtrail.store import games
from wordtrail.store.database import Database

GAMES = 2
SEATS = 3


class Crowd:
    """Rooms of players spread over the nodes. Each tries the next node when one fails them."""

    def __init__(self, *nodes):
        self.nodes = nodes
        self.accepted = []
        self.unavailable = 0
        self._done = threading.Event()
        self._failures = []
        self.seats = []
        for _ in range(GAMES):
            players = [Client(nodes[seat % len(nodes)].url) for seat in range(SEATS)]
            game = players[0].create(max_players=SEATS, size=6, min_length=3, seconds=0)
            for player in players[1:]:
                player.act(game, "join")
            self.seats += [(player, game) for player in players]
        self.seats = [(player, player.wait_for(game, "active")) for player, game in self.seats]
        self._threads = [
            threading.Thread(target=self._play, args=s, daemon=True) for s in self.seats
        ]
        for thread in self._threads:
            thread.start()

    def _play(self, player, game):
        try:
            words = Lexicon.default().find_words(Board(game["board"]))
            while words:
                word = words.pop()
                # Slower near the end, so that nobody runs out of words on a slow machine.
                if self._done.wait(0.08 if len(words) > 150 else 0.5):
                    return
                answer = self.insist(
                    player, f"/games/{game['id']}/words", word=word, request_id=word
                )
                assert answer["verdict"] == "accepted", answer
                self.accepted.append((game["id"], player.id, word))
        except BaseException as failure:
            self._failures.append(failure)

    def insist(self, player, path, **body):
        give_up = time.monotonic() + 2 * PATIENCE
        first = next(n for n, node in enumerate(self.nodes) if node.url == player.url)
        for attempt in itertools.takewhile(
            lambda _: time.monotonic() < give_up, itertools.count(first)
        ):
            url = self.nodes[attempt % len(self.nodes)].url
            try:
                response = player.http.post(f"{url}/api/v1{path}", json=body, timeout=2)
            except httpx.TransportError:
                time.sleep(0.05)
                continue
            if response.status_code != 503:
                assert response.is_success, response.text
                player.url = url
                return response.json()
            assert response.json()["code"] == "unavailable"
            self.unavailable += 1
            time.sleep(0.1)
        raise AssertionError("no node answered")

    def plays_on(self):
        """Wait until every player has had two more words accepted."""
        start = len(self.accepted)

        def all_heard():
            assert not self._failures, self._failures
            counts = Counter(player for _, player, _ in self.accepted[start:])
            return all(counts[player.id] >= 2 for player, _ in self.seats)

        eventually(all_heard)

    def finish_and_check(self):
        """Replaying each log gives exactly what the players were told."""
        self._done.set()
        for thread in self._threads:
            thread.join(2 * PATIENCE)
        assert not self._failures, self._failures
        told = {
            game["id"]: self.insist(player, f"/games/{game['id']}/pass", request_id="done")
            for player, game in self.seats
        }
        database = Database(self.nodes[0].database)
        with database.reading() as connection:
            logs = {game_id: games.log(connection, game_id) for game_id in told}
        database.close()
        stored = [
            (i, e.player, e.word)
            for i, log in logs.items()
            for e in log
            if isinstance(e, WordFound)
        ]
        assert sorted(stored) == sorted(self.accepted)
        for game_id, log in logs.items():
            scores = [(result.player, result.score) for result in replay(log).finish.results]
            assert scores == [(row["player"], row["score"]) for row in told[game_id]["results"]]
        for player, _ in self.seats:
            stats = Client(player.url, None).get(f"/players/{player.id}")["stats"]["classic"]
            assert (stats["games_played"], stats["matches_played"]) == (1, 1)
