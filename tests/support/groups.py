"""A class or a club on a test's site."""

from tests.support.api import Client
from wordtrail.runtime.timing import wall_clock

# CAT, SAT, SEA and a few more.
BOARD = "cat/xse/xxd"
DAY_MS = 86_400_000


class Group:
    """Its leader has an account. `pupils` are on its roster, and signed in with their cards."""

    def __init__(self, site, *names, leader="Teacher"):
        self.site = site
        self.leader = Client(site.url, None)
        self.leader.sign_up(leader)
        made = self.leader.post("/groups", name="Oak class")
        self.id, self.code, self.path = made["id"], made["code"], f"/groups/{made['id']}"
        self.cards = self.add(*names) if names else []
        self.pupils = [self.sign_in(card) for card in self.cards]

    def add(self, *names):
        return self.leader.post(f"{self.path}/members", names=names)["items"]

    def sign_in(self, card):
        pupil = Client(self.site.url, None)
        pupil.adopt(pupil.post("/groups/sign-in", code=self.code, **{"pass": card["pass"]}))
        return pupil

    def join(self, name, *, account=False):
        member = Client(self.site.url, name)
        if account:
            member.sign_up(name)
        member.post("/groups/join", code=self.code)
        return member

    def assign(self, game=None, **more):
        """The path of a new assignment, which closes in five days."""
        now = getattr(self.site, "clock", wall_clock)()
        body = {"title": "Week 1", "closes_at": now + 5 * DAY_MS} | more
        game = game or {"mode": "classic", "board": BOARD}
        return (
            "/assignments/" + self.leader.post(f"{self.path}/assignments", game=game, **body)["id"]
        )

    def points(self, **query):
        return {
            row["name"]: row["points"]
            for row in self.leader.get(f"{self.path}/table", **query)["items"]
        }


def do(member, assignment, *words):
    """One whole try."""
    game = member.post(f"{assignment}/play")
    for word in words:
        assert member.play(game, word)["verdict"] == "accepted"
    seen = member.game(game)
    return seen if seen["status"] == "finished" else member.act(game, "pass")


def play_round(site, host, game, finds, **more):
    """`finds` has each player's words."""
    settings = {"mode": "classic", "max_players": 9, "board": BOARD, "seconds": 0, "scoring": "all"}
    host.call("PUT", f"/games/{game['id']}/settings", **settings | more)
    host.act(game, "start")
    site.clock.skip(3)
    host.wait_for(game, "active")
    for player, words in finds.items():
        player.game(game)
        for word in words.split():
            player.play(game, word)
    return host.act(game, "end")
