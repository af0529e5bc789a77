"""A stretch of network between a browser and the server, which can die without a word."""

import socket
import threading
from contextlib import suppress
from urllib.parse import urlsplit

# Chromium is told that this is loopback, but trusts it no more than any address on plain http.
HOME_NETWORK_HOST = "wordtrail.test"


class Network:
    """Relays loopback connections. Those that an outage touches stay open and silent for good."""

    def __init__(self, server_url: str) -> None:
        self._server = ("127.0.0.1", urlsplit(server_url).port)
        self._listener = socket.create_server(("127.0.0.1", 0))
        self._sockets = [self._listener]
        self._outage = threading.Event()
        self.url = f"http://127.0.0.1:{self._listener.getsockname()[1]}"
        threading.Thread(target=self._accept, daemon=True).start()

    def die(self) -> None:
        self._outage.set()

    def recover(self) -> None:
        self._outage = threading.Event()

    def hang_up(self) -> None:
        """Ends the open connections, so that both ends know at once."""
        _shut_down(self._sockets[1:])

    def close(self) -> None:
        _shut_down(self._sockets)
        for end in self._sockets:
            end.close()

    def _accept(self) -> None:
        with suppress(OSError):
            while True:
                near, _ = self._listener.accept()
                far = socket.create_connection(self._server)
                self._sockets += [near, far]
                for ends in ((near, far), (far, near)):
                    threading.Thread(target=_relay, args=(*ends, self._outage), daemon=True).start()


def _shut_down(ends: list[socket.socket]) -> None:
    for end in ends:
        with suppress(OSError):
            end.shutdown(socket.SHUT_RDWR)


def _relay(source: socket.socket, sink: socket.socket, outage: threading.Event) -> None:
    with suppress(OSError):
        while (data := source.recv(65536)) and not outage.is_set():
            sink.sendall(data)
        if not outage.is_set():
            sink.shutdown(socket.SHUT_WR)
