"""Plays a search game over STOMP, from the lobby to the leaderboard.

    uv run python examples/search_bot.py [ws://127.0.0.1:8080/ws] [SEATS]

It joins an open search game, or else creates one with SEATS seats (default 2) and waits.
"""

import json
import queue
import sys
import uuid
from urllib.parse import urlsplit

import stomp

from wordtrail import Board, Lexicon


class Server(stomp.ConnectionListener):
    def __init__(self, url: str) -> None:
        self.replies: queue.Queue[dict] = queue.Queue()
        self.news: queue.Queue[dict] = queue.Queue()
        address = urlsplit(url)
        self.link = stomp.WSConnection([(address.hostname, address.port)], ws_path=address.path)
        self.link.set_listener("bot", self)
        self.link.connect(wait=True)
        self.link.subscribe("/user/queue/replies", id="replies")

    def on_message(self, frame: stomp.utils.Frame) -> None:
        inbox = self.replies if frame.headers["subscription"] == "replies" else self.news
        inbox.put(json.loads(frame.body))

    def ask(self, destination: str, **body: object) -> dict:
        self.link.send(f"/app/{destination}", json.dumps({"request_id": uuid.uuid4().hex, **body}))
        reply = self.replies.get(timeout=30)
        if not reply["ok"]:
            print(f"{destination}: {reply['error']['detail']}")
        return reply.get("data", {})


def best_word(game: dict) -> str | None:
    lexicon = Lexicon.default()
    taken = {found["word"] for found in game["words"]}
    words = lexicon.find_words(Board(game["board"]), game["settings"]["min_length"], straight=True)
    return max(
        (w for w in words if w not in taken and not lexicon.is_rude(w)), key=len, default=None
    )


def play(url: str = "ws://127.0.0.1:8080/ws", seats: str = "2") -> None:
    server = Server(url)
    me = server.ask("register", name="Example bot")["player"]["id"]
    waiting = [g for g in server.ask("games/list", status="open")["items"] if g["mode"] == "search"]
    game = server.ask(f"games/{waiting[0]['id']}/join") if waiting else {}
    game = game or server.ask("games/create", mode="search", max_players=int(seats))
    server.link.subscribe(f"/topic/games/{game['id']}", id="game")

    while game["status"] not in ("finished", "cancelled"):
        message = server.news.get()
        game = message.get("game", game)
        if message["type"] in ("snapshot", "turn") and game["turn"] == me:
            word = best_word(game)
            server.ask(f"games/{game['id']}/{'words' if word else 'pass'}", word=word)

    names = {player["id"]: player["name"] for player in game["players"]}
    for row in game["results"] or []:
        print(f"{row['rank']}. {names[row['player']]!r}: {row['score']}")
    server.link.disconnect()


if __name__ == "__main__":
    play(*sys.argv[1:])
