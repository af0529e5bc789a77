"""Seeded sessions of one room on a real server, checked against a plain model after every step."""

import random
from collections import Counter

import pytest

from tests.support.api import BOARD_A, Client
from tests.support.servers import eventually
from wordtrail.play import timekeeper
from wordtrail.rules.model.evolve import replay
from wordtrail.store import games, rooms

STEPS = 90
WORDS = ["cat", "star", "queue", "rat", "neon"]
KINDS = [
    {"mode": "classic", "board": BOARD_A},
    {"mode": "classic", "board": BOARD_A, "scoring": "coop"},
    {"mode": "search", "size": 8, "race": True, "words": ["neon", "star"]},
]
# How often each move is tried, by the status of the current round.
MOVES = {
    "open": {"enter": 8, "rematch": 4, "start": 4, "settings": 2, "handicap": 2, "set_up": 1},
    "starting": {"enter": 3, "look": 2, "remove": 1, "run_clock": 5},
    "active": {"enter": 2, "look": 2, "play": 6, "remove": 1, "rematch": 1, "run_clock": 4},
    "finished": {"enter": 2, "rematch": 4, "set_up": 5},
    "cancelled": {"enter": 2, "rematch": 3, "set_up": 3},
}
ANY_TIME = {"leave": 1, "step_out": 1, "lock": 0.7, "hand_over": 0.4, "night": 0.4, "restart": 0.3}


class Session:
    def __init__(self, start_site, seed):
        self.chance, self.start_site, self.site = random.Random(seed), start_site, start_site()
        self.people = [Client(self.site.url, "Sam") for _ in range(7)]
        self.visitor = Client(self.site.url, None)
        self.owner, self.owner_plays = self.people[0], seed % 2 == 1
        self.game = self.owner.create(
            **KINDS[0], max_players=6, seconds=60, listed=False, plays=self.owner_plays
        )
        self.code = self.game["room"]["code"]
        self.members, self.removed = {self.owner.id}, set()
        self.locked, self.handicaps, self.numbers = False, {}, {}
        self.finished, self.totals, self.histories = [], Counter(), Counter()
        self.held, self.came, self.forfeited = set(), set(), set()

    def step(self):
        weights = MOVES[self.game["status"]] | ANY_TIME
        (move,) = self.chance.choices(list(weights), list(weights.values()))
        getattr(self, move)(self.chance.choice(self.people))
        self.game = self.visitor.get(f"/rooms/{self.code}")
        if self.game["status"] == "finished" and self.game["id"] not in self.finished:
            self.check_results()
        self.check_room()
        self.check_lists()

    def send(self, who, method, action, /, game_id=None, **body):
        """The game that is answered, or the code of the refusal."""
        path = f"/games/{game_id or self.game['id']}{action}"
        answer = who.http.request(method, path, json=body)
        assert answer.status_code < 500, answer.text
        return self.note(who, answer.json(), leaving=action in ("/leave", "/step-out"))

    def note(self, who, answer, leaving=False):
        if "code" in answer:
            return answer["code"]
        row = next((row for row in answer["players"] if row["id"] == who.id), None)
        if row and not row["left"]:
            self.came.add((answer["id"], who.id))
        if who is self.owner and not leaving and (row and not row["left"]):
            assert answer["host"] == who.id, "an owner who is back has the room back"
        return answer

    @property
    def host(self):
        return next((p for p in self.people if p.id == self.game["host"]), self.owner)

    def came_in(self, who, answer):
        if who.id in self.removed:
            assert answer in ("removed", "not_a_player")
        elif answer == "locked":
            assert self.locked
            assert who.id not in self.members
        elif isinstance(answer, dict):
            inside = [*answer["room"]["awaited"], *(row["id"] for row in answer["players"])]
            assert (who.id in inside) == (who is not self.owner or self.owner_plays)
            self.members.add(who.id)

    def enter(self, who):
        answer = self.note(who, who.http.post(f"/rooms/{self.code}/enter").json())
        assert not (self.locked and isinstance(answer, dict) and who.id not in self.members)
        self.came_in(who, answer)

    def rematch(self, who):
        if self.finished and who.id in self.members | self.removed:
            keep = self.chance.choice(["true", "false"])
            action = self.chance.choice(["/rematch", f"/next?sit=true&keep_seats={keep}"])
            answer = self.send(who, "POST", action, self.chance.choice(self.finished))
            self.came_in(who, answer)
            assert isinstance(answer, str) or answer["status"] not in ("finished", "cancelled")

    def set_up(self, _):
        named = self.finished[0] if self.finished else None
        answer = self.send(self.owner, "POST", "/next", named)
        if isinstance(answer, dict):
            assert (answer["status"], answer["host"]) == ("open", self.owner.id)
            self.held.add(answer["id"])

    def start(self, _):
        if isinstance(self.send(self.host, "POST", "/start"), dict):
            self.held.discard(self.game["id"])

    def leave(self, who):
        if who is not self.owner or self.finished:
            self.send(who, "POST", "/leave")
            self.members -= {who.id} - {self.owner.id}
            if who.id not in self.members and who.id not in self.totals:
                self.numbers.pop(who.id, None)

    def step_out(self, who):
        if who is not self.owner or self.finished:
            self.send(who, "POST", "/step-out")

    def look(self, who):
        self.send(who, "GET", "")

    def play(self, who):
        path = f"/games/{self.game['id']}/words"
        if who.http.post(path, json={"word": self.chance.choice(WORDS)}).is_success:
            self.came.add((self.game["id"], who.id))

    def remove(self, who):
        if len(self.removed) < 2 and who.id in self.members:
            answer = self.send(self.host, "DELETE", f"/players/{who.id}")
            assert (answer == "invalid_request") == (who in (self.owner, self.host))
            if isinstance(answer, dict):
                self.members.remove(who.id)
                self.removed.add(who.id)
                self.forfeited.add((self.game["id"], who.id))

    def lock(self, _):
        self.locked = self.chance.random() < 0.4
        assert isinstance(self.send(self.host, "PUT", "/lock", locked=self.locked), dict)

    def handicap(self, who):
        if isinstance(
            self.send(self.host, "PUT", f"/players/{who.id}/handicap", min_length=4), dict
        ):
            self.handicaps[who.id] = {"min_length": 4, "keeps_words": False}

    def settings(self, _):
        kind = self.chance.choice(KINDS)
        self.send(self.host, "PUT", "/settings", **kind, max_players=6, seconds=60)

    def hand_over(self, who):
        if who is not self.owner:
            assert self.send(who, "PUT", "/owner", player=who.id) in ("not_host", "not_open")
        if who is not self.owner and self.finished:
            giver, self.owner = self.owner, who
            if isinstance(self.send(giver, "PUT", "/owner", player=who.id), dict):
                self.owner_plays = who.id in self.numbers
            else:
                assert who.id not in self.members
                self.owner = giver

    def run_clock(self, _):
        status = self.game["status"]
        self.site.clock.skip(3 if status == "starting" else 61)
        eventually(lambda: self.visitor.game(self.game)["status"] != status)

    def night(self, _):
        if self.game["status"] in ("open", "finished"):
            self.site.clock.skip(86_400)
            if self.game["status"] == "open":
                self.visitor.wait_for(self.game, "cancelled")

    def restart(self, _):
        self.site.stop()
        self.site = self.start_site(now=self.site.clock())
        for client in [*self.people, self.visitor]:
            client.http.base_url = f"{self.site.url}/api/v1"

    def check_results(self):
        game = self.game
        self.finished.append(game["id"])
        results = {result["player"]: result for result in game["results"]}
        for row in game["players"]:
            seat = (game["id"], row["id"])
            self.totals[row["id"]] += row["score"]
            self.histories[row["id"]] += not row["absent"]
            assert row["absent"] == (seat not in self.came)
            assert row["removed"] == (seat in self.forfeited)
            if row["removed"]:
                assert (row["score"], results[row["id"]]["rank"] > 1) == (0, True)
        counted = [
            word for word in game["words"] if (game["id"], word["player"]) not in self.forfeited
        ]
        finders = Counter(word["word"] for word in counted)
        assert all(finders[word["word"]] > 1 for word in counted if word["cancelled"])
        if game["host"] and game["host"] not in results:
            self.histories[game["host"]] += 1
        for person in self.people:
            history = person.get(f"/players/{person.id}/games", limit=100)["items"]
            assert len(history) == self.histories[person.id]

    def check_room(self):
        game, room = self.game, self.game["room"]
        assert (room["owner"], room["locked"]) == (self.owner.id, self.locked)
        assert room["handicaps"] == self.handicaps
        assert room["round"] == len(self.finished) + (game["status"] != "finished")
        assert +Counter(room["totals"]) == +self.totals
        assert self.owner_plays or game["host"] == self.owner.id
        assert game["id"] not in self.held or game["status"] in ("open", "cancelled")
        staying = [*room["awaited"], *(row["id"] for row in game["players"] if not row["left"])]
        assert set(staying) <= self.members
        assert game["awaited_count"] == len(room["awaited"])
        numbered = {p["id"]: p["number"] for p in room["people"] if p["number"]}
        assert len(set(numbered.values())) == len(numbered)
        for player, number in numbered.items():
            assert self.numbers.setdefault(player, number) == number

    def check_lists(self):
        for person in self.people:
            listed = [(r["code"], r["rounds"]) for r in person.get("/me/rooms")["items"]]
            assert listed == [(self.code, len(self.finished))] * (person.id in self.members)
        listed = self.visitor.get(f"/rooms/{self.code}/rounds", limit=100)["items"]
        assert [(row["round"], row["id"]) for row in listed[::-1]] == [*enumerate(self.finished, 1)]
        with self.site.database.reading() as connection:
            stored = rooms.by_code(connection, self.code)
            assert stored.room == replay(games.log(connection, stored.game_id)).room


@pytest.mark.parametrize("seed", range(2, 6))
def test_a_room_keeps_its_rules_whatever_its_people_do(start_site, monkeypatch, seed):
    monkeypatch.setattr(timekeeper, "POLL_SECONDS", 0.02)
    session = Session(start_site, seed)
    for _ in range(STEPS):
        session.step()
    assert len(session.finished) >= 3, "the session was too short to show anything"
