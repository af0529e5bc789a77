"""Plays one quick match of Classic over REST, with a bot account.

    uv run python examples/classic_bot.py NAME [http://127.0.0.1:8080]

It asks for the account's password, unless BOT_PASSWORD has it, and makes the account if need be.
"""

import getpass
import json
import os
import sys
import time
from urllib.error import HTTPError, URLError
from urllib.request import Request, urlopen

from wordtrail import Board, Lexicon

WORDS = 25


class Server:
    def __init__(self, url: str) -> None:
        self.url = url.rstrip("/")
        self.headers: dict[str, str] = {}

    def ask(self, method: str, path: str, **body: object) -> dict:
        data = None if method == "GET" else json.dumps(body).encode()
        request = Request(f"{self.url}/api/v1{path}", data, self.headers, method=method)
        with urlopen(request, timeout=30) as answer:
            return json.load(answer)

    def wait_for(self, path: str, field: str) -> dict:
        while not (seen := self.ask("GET", path))[field]:
            time.sleep(0.5)
        return seen

    def sign_in(self, name: str, password: str) -> None:
        try:
            signed_in = self.ask("POST", "/accounts", name=name, password=password, bot=True)
        except HTTPError as refusal:
            if refusal.status != 409:
                raise
            signed_in = self.ask("POST", "/tokens", name=name, password=password)
        if not signed_in["player"]["bot"]:
            sys.exit("That is a person's account. Give the bot a name of its own.")
        self.headers["Authorization"] = f"Bearer {signed_in['token']}"


def best_words(game: dict) -> list[str]:
    lexicon = Lexicon.default()
    words = lexicon.find_words(Board(game["board"]), game["settings"]["min_length"])
    return sorted((w for w in words if not lexicon.is_rude(w)), key=len, reverse=True)[:WORDS]


def play(name: str, url: str = "http://127.0.0.1:8080") -> None:
    server = Server(url)
    server.sign_in(name, os.environ.get("BOT_PASSWORD") or getpass.getpass())
    server.ask("POST", "/queue", mode="classic")
    path = f"/games/{server.wait_for('/queue', 'game_id')['game_id']}"

    for word in best_words(server.wait_for(path, "board")):
        server.ask("POST", f"{path}/words", word=word)
    server.ask("POST", f"{path}/pass")

    game = server.wait_for(path, "results")
    names = {player["id"]: player["name"] for player in game["players"]}
    for row in game["results"]:
        print(f"{row['rank']}. {names[row['player']]!r}: {row['score']}")


if __name__ == "__main__":
    if len(sys.argv) not in (2, 3):
        sys.exit(__doc__)
    try:
        play(*sys.argv[1:])
    except HTTPError as refusal:
        sys.exit(json.load(refusal)["detail"])
    except URLError as failure:
        sys.exit(f"The server cannot be reached: {failure.reason}")
