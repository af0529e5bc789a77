"""A player who uses REST."""

import ssl

import httpx

from tests.support.servers import PATIENCE, eventually

BOARD_A = "Qu E U E / I T S N / R A L O / C D G M"
PASSWORD = "seven green dice"

# Loading the system's certificates for every client would take longer than most tests.
_NO_CERTIFICATES = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)


class Client:
    """A guest with this name, or with `name=None` a visitor who has no token."""

    def __init__(self, url, name="Guest"):
        self.url = url
        self.http = httpx.Client(
            base_url=f"{url}/api/v1",
            timeout=PATIENCE,
            trust_env=False,
            verify=_NO_CERTIFICATES,
            limits=httpx.Limits(max_keepalive_connections=0),
        )
        self.id = self.token = None
        if name is not None:
            self.adopt(self.post("/guests", name=name))

    def adopt(self, signed_in):
        self.id, self.token = signed_in["player"]["id"], signed_in["token"]
        self.http.headers["Authorization"] = f"Bearer {self.token}"
        self.http.cookies.clear()
        return signed_in

    def sign_up(self, name):
        return self.adopt(self.post("/accounts", name=name, password=PASSWORD))

    def stats(self, mode="classic"):
        return self.get("/me")["stats"][mode]

    def best_word(self, game):
        """The longest word on a classic board, as a cheat would find it."""
        board = "/".join(" ".join(row) for row in game["board"])
        family, language = game["settings"]["family"], game["settings"]["language"]
        solved = self.post("/solve", board=board, family=family, language=language)
        return max((word["word"] for word in solved["words"]), key=len)

    def call(self, method, path, /, **body):
        return _data(self.http.request(method, path, json=body))

    def get(self, path, /, **query):
        return _data(self.http.get(path, params=query))

    def post(self, path, /, **body):
        return self.call("POST", path, **body)

    def refused(self, path, method="POST", /, **body):
        """The problem that a request is refused with."""
        response = self.http.request(method, path, json=body if method != "GET" else None)
        assert 400 <= response.status_code < 500, response.text
        assert response.headers["content-type"] == "application/problem+json"
        return response.json()

    def create(self, **settings):
        return self.post("/games", **{"mode": "classic", "max_players": 1} | settings)

    def act(self, game, action, **body):
        return self.post(f"/games/{game['id']}/{action}", **body)

    def play(self, game, word, **body):
        return self.act(game, "words", word=word, **body)

    def game(self, game):
        return self.get(f"/games/{game['id']}")

    def wait_for(self, game, status):
        return eventually(lambda: (seen := self.game(game))["status"] == status and seen)


def _data(response):
    assert response.is_success, response.text
    return response.json() if response.content else None


def start_together(server, *players, **settings):
    """An active game of these players on a server whose clock can skip the countdown."""
    game = players[0].create(**{"max_players": len(players)} | settings)
    for player in players[1:]:
        player.act(game, "join")
    server.clock.skip(3)
    return players[0].wait_for(game, "active")


def quick_match(*players, mode="classic"):
    """The game in which the queue seats all these players."""
    for player in players:
        player.post("/queue", mode=mode)
    (game_id,) = {eventually(lambda p=p: p.get("/queue")["game_id"]) for p in players}
    return {"id": game_id}
