"""STOMP frames written by hand on a real WebSocket, for what no library lets a test do."""

import json

from websockets.sync.client import connect

from tests.support.schema import check_message
from tests.support.servers import PATIENCE

REPLIES = "/user/queue/replies"


class Wire:
    def __init__(self, url, **options):
        address = url.replace("http", "ws", 1) + "/ws"
        self.socket = connect(address, proxy=None, max_size=None, **options).__enter__()
        self.messages = {}
        self._requests = 0

    @classmethod
    def connected(cls, url, token=None, **options):
        wire = cls(url, **options)
        wire.send("CONNECT", {"accept-version": "1.2"} | ({"passcode": token} if token else {}))
        assert wire.frame()[0] == "CONNECTED"
        wire.subscribe(REPLIES)
        return wire

    def send(self, command, headers=None, body=""):
        lines = "".join(f"{name}:{value}\n" for name, value in (headers or {}).items())
        self.socket.send(f"{command}\n{lines}\n{body}\0")

    def frame(self):
        """The next frame as (command, headers, body). MESSAGE bodies are also kept."""
        while (text := self.socket.recv(PATIENCE)) == "\n":
            pass
        head, body = text.removesuffix("\0").split("\n\n", 1)
        command, *lines = head.split("\n")
        headers = dict(line.split(":", 1) for line in lines)
        if command == "MESSAGE":
            check_message(headers["destination"], message := json.loads(body))
            self.messages.setdefault(headers["destination"], []).append(message)
        return command, headers, body

    def subscribe(self, destination):
        self.send("SUBSCRIBE", {"id": len(self.messages), "destination": destination, "receipt": 1})
        self.messages[destination] = []
        while self.frame()[0] != "RECEIPT":
            pass
        return self.messages[destination]

    def watch(self, game):
        return self.subscribe(f"/topic/games/{game['id']}")

    def until(self, messages, check):
        """The first of `messages` that has this type, or passes this check."""
        passes = check if callable(check) else lambda message: message["type"] == check
        while not (found := [message for message in messages if passes(message)]):
            self.frame()
        return found[0]

    def ask(self, destination, /, **body):
        self._requests += 1
        body = {"request_id": f"{id(self)}-{self._requests}"} | body
        self.messages[REPLIES].clear()
        self.send("SEND", {"destination": destination}, json.dumps(body))
        return self.until(self.messages[REPLIES], lambda r: r["request_id"] == body["request_id"])

    def close(self):
        self.socket.close()
