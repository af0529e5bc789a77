"""Players who go from one game to the next through any outage, and remember what they were told.

Each has a thread for every kind of game that they play, so their games also end at the same time.
"""

import itertools
import random
import threading
import time
import uuid
from collections import Counter
from contextlib import suppress

import httpx
from websockets.exceptions import WebSocketException

from tests.support.api import Client
from tests.support.servers import PATIENCE
from tests.support.wire import Wire
from wordtrail import Board, Lexicon

PAUSE_SECONDS = 0.15
ROUND_SECONDS = 30
# What a player may be told when a clock or a rival was quicker.
TOO_LATE = {"not_active", "not_your_turn", "not_open", "closing_time"}


class TooLate(Exception):
    pass


class Stopped(Exception):
    pass


class Regulars:
    def __init__(self, cluster, seed):
        self.cluster = cluster
        # The game, player, word and points of every word that was answered `accepted`.
        self.words = []
        # Each game that a player saw finished, with its results.
        self.results = []
        # By kind of game.
        self.finished = Counter()
        self.failures = []
        self.stopping = threading.Event()
        self.players = [Client(cluster.nodes[0].url, None) for _ in range(5)]
        for player, name in zip(self.players, ["Ann", "Bob", "Cyd", "Dee", "Eli"], strict=True):
            player.sign_up(name)
        ann, bob, cyd, dee, eli = self.players
        self.club = ann.post("/groups", name="Club")
        for member in (bob, cyd, dee):
            member.post("/groups/join", code=self.club["code"])
        room = _start_room(ann, bob, cyd, mode="classic")
        search = _start_room(dee, eli, mode="search", size=8, turns=3, show_words=True)
        evening = _start_evening(self.club, ann, dee)
        plans = [
            *((player, Regular.play_again, "room", room) for player in (ann, bob, cyd)),
            *((player, Regular.play_again, "search", search) for player in (dee, eli)),
            *((player, Regular.play_again, "evening", evening) for player in (ann, dee)),
            *((player, Regular.queue, "quick", None) for player in (bob, eli)),
            *((player, Regular.join_live, "live", None) for player in (ann, cyd, eli)),
            *((player, Regular.try_assignment, "assignment", None) for player in (bob, cyd, dee)),
            (ann, Regular.set_assignment, "leader", None),
        ]
        self._threads = [
            threading.Thread(
                target=Regular(self, player, n, seed).keep_playing, args=plan, daemon=True
            )
            for n, (player, *plan) in enumerate(plans)
        ]
        for thread in self._threads:
            thread.start()

    def stop(self):
        """Each still waits for the answer to their last request."""
        self.stopping.set()
        give_up = time.monotonic() + PATIENCE
        for thread in self._threads:
            thread.join(max(0, give_up - time.monotonic()))


def _start_room(host, *others, **settings):
    game = host.create(max_players=len(others) + 1, seconds=ROUND_SECONDS, **settings)
    for player in others:
        player.act(game, "join")
    return game


def _start_evening(club, leader, member):
    game = leader.post(f"/groups/{club['id']}/room")
    member.post(f"/groups/{club['id']}/room")
    settings = {"mode": "classic", "max_players": 2, "seconds": ROUND_SECONDS}
    leader.call("PUT", f"/games/{game['id']}/settings", **settings)
    return leader.act(game, "start")


class Regular:
    """One player at one kind of game. Every third sends their words over STOMP."""

    def __init__(self, everyone, player, number, seed):
        self._everyone = everyone
        self._player = player
        self._chance = random.Random(f"{seed} {number}")
        self._nodes = everyone.cluster.nodes
        self._uses_stomp = number % 3 == 0
        self._wire = None

    def keep_playing(self, next_game, kind, game):
        try:
            while True:
                with suppress(TooLate):
                    if game and game["status"] != "finished":
                        game = self._play(game)
                        self._everyone.results.append((game["id"], game["results"]))
                        self._everyone.finished[kind] += 1
                    self._pause()
                    game = next_game(self, game)
        except Stopped:
            pass
        except Exception as failure:
            self._everyone.failures.append(failure)
        finally:
            self._hang_up()

    def play_again(self, last):
        return self._post(f"/games/{last['id']}/rematch")

    def queue(self, _):
        game_id = self._post("/queue", mode="classic")["game_id"]
        return game_id and self._get(f"/games/{game_id}")

    def join_live(self, _):
        return self._post("/live")

    def try_assignment(self, _):
        due = self._get("/me/assignments")["items"]
        return due and self._post(f"/assignments/{due[0]['id']}/play")

    def set_assignment(self, _):
        """Some are closed by their leader, and the others by the clock."""
        assignment = self._post(
            f"/groups/{self._everyone.club['id']}/assignments",
            title="This week",
            closes_at=self._everyone.cluster.now() + ROUND_SECONDS * 1000,
            game={"mode": "classic", "seconds": 0},
            tries=2,
        )
        path = f"/assignments/{assignment['id']}"
        while not self._get(path)["closed"]:
            self._pause()
            if self._chance.random() < 0.04:
                self._post(f"{path}/close")

    def _play(self, game):
        """Until it has finished. A classic player passes at some point, or runs out of time."""
        path, played = f"/games/{game['id']}", set()
        while game["status"] != "finished":
            self._pause()
            with suppress(TooLate):
                for _ in range(1 if game["mode"] == "search" else 3):
                    if self._may_play(game):
                        word = self._choose_word(game, played)
                        if word is None:
                            self._post(f"{path}/pass")
                            break
                        played.add(word)
                        self._send_word(game, word)
            game = self._get(path)
        return game

    def _may_play(self, game):
        me = self._player.id
        is_in = any(row["id"] == me and not row["out"] for row in game["players"])
        return game["status"] == "active" and is_in and game["turn"] in (None, me)

    def _choose_word(self, game, played):
        if game["mode"] == "search":
            return self._chance.choice(game["unfound"])["word"]
        lexicon = Lexicon.default()
        on_board = lexicon.find_words(Board(game["board"]))
        left = [word for word in on_board if word not in played and not lexicon.is_rude(word)]
        passes = self._chance.random() < (0.01 if game["source"] == "live" else 0.06)
        return self._chance.choice(left) if left and not passes else None

    def _send_word(self, game, word):
        send = self._by_stomp if self._uses_stomp else self._by_rest
        answer = self._insist(send, f"/games/{game['id']}/words", {"word": word})
        if game["mode"] == "search" and answer["verdict"] == "already_found":
            # A turn ran out while the word was on its way. If it was this player's own find,
            # the log will hold a word that was never answered, and the run fails on that.
            raise TooLate
        assert answer["verdict"] == "accepted", (game["source"], game["mode"], answer)
        self._everyone.words.append((game["id"], self._player.id, word, answer["points"]))

    def _get(self, path):
        return self._insist(self._by_rest, path, None)

    def _post(self, path, **body):
        return self._insist(self._by_rest, path, body)

    def _insist(self, send, path, body):
        """Send the same request to one node after another, until one answers."""
        if body is not None:
            body["request_id"] = uuid.uuid4().hex
        give_up = time.monotonic() + 2 * PATIENCE
        nodes = itertools.cycle(self._chance.sample(self._nodes, len(self._nodes)))
        while True:
            try:
                is_done, answer = send(next(nodes).url, path, body)
            except (httpx.TransportError, WebSocketException, OSError):
                self._hang_up()
            else:
                if is_done:
                    return answer
                if TOO_LATE & {answer["code"], answer.get("cause")}:
                    raise TooLate
                assert answer["code"] == "unavailable", (path, answer)
            assert time.monotonic() < give_up, f"no node answered {path}"
            time.sleep(PAUSE_SECONDS)

    def _by_rest(self, url, path, body):
        method = "GET" if body is None else "POST"
        response = self._player.http.request(method, f"{url}/api/v1{path}", json=body)
        return response.is_success, response.json()

    def _by_stomp(self, url, path, body):
        self._wire = self._wire or Wire.connected(url, self._player.token)
        reply = self._wire.ask(f"/app{path}", **body)
        return reply["ok"], reply["data" if reply["ok"] else "error"]

    def _hang_up(self):
        if self._wire:
            self._wire.close()
            self._wire = None

    def _pause(self):
        if self._everyone.stopping.wait(self._chance.uniform(1, 3) * PAUSE_SECONDS):
            raise Stopped
