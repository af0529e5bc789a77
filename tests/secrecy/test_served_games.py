"""A game of every source on a real server. No REST answer or STOMP message is too early.

A long run, with its figures: `GAMES=50 pytest -s tests/secrecy/test_served_games.py`
"""

import json
import os
import random
from collections import Counter
from contextlib import closing

import pytest

from tests.secrecy.leaks import API_WORDS, BOARD, SOURCE_NAMES, may_know, secrets_in
from tests.support.api import Client
from tests.support.servers import ServerThread, eventually
from tests.support.wire import Wire
from wordtrail.play import feed, timekeeper
from wordtrail.rules.model.durations import DAY
from wordtrail.rules.model.evolve import replay
from wordtrail.rules.model.live_clock import ROUND_MS
from wordtrail.sources import quick_match
from wordtrail.store import games
from wordtrail.words.languages.language import CODES

GAMES = int(os.environ.get("GAMES", 1))
SETTINGS = [
    {"mode": "classic"},
    {"mode": "search", "size": 10, "race": True},
    {"mode": "search", "size": 10},
    {"mode": "classic", "scoring": "coop"},
]


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with pytest.MonkeyPatch.context() as hurried:
        hurried.setattr(feed, "SCORES_SECONDS", 0.01)
        hurried.setattr(timekeeper, "POLL_SECONDS", 0.02)
        hurried.setattr(quick_match, "PAIRING_SECONDS", 0.02)
        folder = tmp_path_factory.mktemp("secrecy")
        site = ServerThread(f"sqlite:///{folder}/games.db", rate_limits=False)
        yield site
        site.stop()


@pytest.mark.parametrize("name", SOURCE_NAMES)
def test_no_answer_or_message_holds_a_secret_too_early(site, name):
    checked = Counter()
    for n in range(GAMES):
        # Noon, when a round of Live begins, on a day with a new daily board.
        site.clock.skip((DAY * 1.5 - site.clock() % DAY) / 1000)
        with closing(Scene(site, name, n)) as scene:
            checked += scene.play()
    print(f"\n{name}: {GAMES} games, {dict(checked)}")


class Scene:
    """A player and a rival, watched by somebody who is signed in and by somebody who is not.

    Each `open_` method opens the player's game of one source.
    """

    def __init__(self, site, name, number):
        self.site, self.name, self.checked = site, name, Counter()
        self.chance = random.Random(f"{name} {number}")
        self.language = self.chance.choice(CODES)
        self.asked = SETTINGS[number % len(SETTINGS)] | {"language": self.language}
        self.player, self.rival, self.watcher = (Client(site.url, f"Sam {n}") for n in range(3))
        self.viewers = [self.player, self.rival, self.watcher, Client(site.url, None)]
        self.wires = [Wire.connected(site.url, viewer.token) for viewer in self.viewers]
        for wire in self.wires:
            for topic in ("/topic/lobby", "/user/queue/notifications"):
                wire.subscribe(topic)
        self.paths = []
        # Those whose history holds no earlier game, and so none of this board's words by right.
        self.newcomers = [self.player, self.rival]
        self.daily_finisher = self.leader = self.assignment = None

    def close(self):
        for wire in self.wires:
            wire.close()

    def open_solo(self):
        return self.player.create(**self.asked)

    def open_room(self):
        game = self.player.create(**self.asked, max_players=3)
        return self.rival.act(game, "join")

    def open_quick(self):
        for player in (self.player, self.rival):
            player.post("/queue", mode=self.asked["mode"], language=self.language)
        self.site.clock.skip(2)
        return {"id": eventually(lambda: self.player.get("/queue")["game_id"])}

    def open_quick_rematch(self):
        last, self.newcomers = self.open_quick(), []
        self._start(last)
        self._pass(last)
        return self.player.act(last, "rematch")

    def open_daily(self):
        self.paths += [f"/daily?language={self.language}"]
        self.paths += [f"/daily/calendar?language={self.language}"]
        self.rival.post("/daily", language=self.language)
        return self.player.post("/daily", language=self.language)

    def open_daily_clear(self):
        self._finish_daily()
        return self.player.post("/daily/clear", language=self.language)

    def open_challenge(self):
        self.newcomers = [self.player]
        # A seed keeps the sender's words out of their public record.
        sent = self.rival.create(language=self.language, seed=f"{self.chance.getrandbits(64):x}")
        self._play_word(sent, self.rival)
        path = "/challenges/" + self.rival.act(self.rival.act(sent, "pass"), "challenge")["id"]
        self.paths += [path, "/me/challenges"]
        return self.player.post(f"{path}/answer")

    def open_practice(self):
        self._finish_daily()
        return self.player.post(f"/practice?language={self.language}")

    def open_assignment(self):
        self.leader = Client(self.site.url, None)
        self.leader.sign_up(f"Leader {self.player.id[:8]}")
        group = self.leader.post("/groups", name="Club 1")
        for member in (self.player, self.rival, self.watcher):
            member.post("/groups/join", code=group["code"])
        due = {"title": "Week 1", "closes_at": self.site.clock() + DAY, "game": self.asked}
        made = self.leader.post(f"/groups/{group['id']}/assignments", **due)
        self.assignment = f"/assignments/{made['id']}"
        self.paths += [self.assignment, f"{self.assignment}/report", "/me/assignments"]
        return self.player.post(f"{self.assignment}/play")

    def open_live(self):
        self.paths += [f"/live?language={self.language}"]
        for wire in self.wires:
            wire.subscribe(f"/topic/live/{self.language}")
        return self.player.post("/live", language=self.language)

    def play(self):
        game = getattr(self, f"open_{self.name}")()
        assert self._stored(game).source.name == self.name
        for wire in self.wires:
            wire.watch(game)
            wire.subscribe(f"/topic/games/{game['id']}/changes")
        if self._stored(game).status != "active":
            self._look(game)
            self._start(game)
        for _ in range(2):
            for player in self._to_move(game):
                self._play_word(game, player)
        self._look(game)
        self._pass(game)
        self._look(game)
        if self.leader:
            self.leader.post(f"{self.assignment}/close")
        elif self.name == "live":
            self.site.clock.skip(ROUND_MS / 1000)
        # The search is not blind: it finds the answers once they are out.
        seen = eventually(lambda: (it := self.player.game(game))["solution"] and it)
        stored = self._stored(game)
        wanted = {BOARD, *stored.puzzle.common_words(stored.shortest_allowed)} - API_WORDS
        assert wanted <= secrets_in(as_text(seen), stored)
        return self.checked

    def _finish_daily(self):
        self.player.act(self.open_daily(), "pass")
        self.daily_finisher, self.newcomers = self.player, [self.rival]

    def _start(self, game):
        if self.name == "room":
            self.player.act(game, "start")
        elif self._stored(game).status == "open":
            self.rival.act(game, "join")
        self.site.clock.skip(3)
        self.player.wait_for(game, "active")

    def _to_move(self, game):
        stored = self._stored(game)
        seated = [it for it in (self.player, self.rival) if it.id in stored.seats]
        return sorted(seated, key=lambda player: player.id != stored.turn)

    def _play_word(self, game, player):
        stored = self._stored(game)
        answers = stored.puzzle.answers
        left = {word for word in answers if not answers[word].rude} - stored.found() - API_WORDS
        assert player.play(game, self.chance.choice(sorted(left)))["verdict"] == "accepted"

    def _pass(self, game):
        for player in self._to_move(game):
            player.act(game, "pass")

    def _stored(self, game, seq=None):
        with self.site.database.reading() as connection:
            return replay(games.log(connection, game["id"])[:seq])

    def _look(self, game):
        """Each viewer asks for all that touches the game, and reads what their socket has had."""
        stored = self._stored(game)
        own, player = f"/games/{game['id']}", self.player.id
        paths = [own, f"{own}/current", f"{own}/report", f"{own}/review?player={player}"]
        paths += [f"/rooms/{stored.room.code}", f"/players/{player}", f"/players/{player}/games"]
        histories = ["/me/export", f"/me/misses?language={self.language}"]
        for viewer, wire in zip(self.viewers, self.wires, strict=True):
            if self._may_know(stored, viewer) is not None:
                for path in paths + self.paths + (histories if viewer in self.newcomers else []):
                    answer = viewer.http.get(path)
                    assert answer.status_code < 500, path
                    self._check("answers", answer.text, stored, viewer)
            self._read(game, stored, viewer, wire)

    def _read(self, game, stored, viewer, wire):
        news = wire.messages[f"/topic/games/{game['id']}"]
        if not (news and news[0]["type"] == "not_found"):
            # Every step here ends with an event that all watchers are told of.
            wire.until(news, lambda message: message["seq"] >= stored.seq)
        wire.ask(f"/app/games/{game['id']}/info")
        for topic, messages in wire.messages.items():
            for message in messages:
                is_news = topic.startswith("/topic/games/") and message["seq"]
                then = self._stored(game, message["seq"]) if is_news else stored
                self._check("messages", as_text(message), then, viewer)

    def _may_know(self, game, viewer):
        finished_daily = viewer is self.daily_finisher
        return may_know(game, viewer.id, self.site.clock(), finished_daily=finished_daily)

    def _check(self, kind, text, game, viewer):
        if (known := self._may_know(game, viewer)) is not None:
            assert secrets_in(text, game) - known == set(), (self.viewers.index(viewer), text)
            self.checked[kind] += 1


def as_text(message):
    return json.dumps(message, ensure_ascii=False)
