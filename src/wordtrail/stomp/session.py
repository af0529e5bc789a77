"""One connection's state machine.

`receive` yields requests in the order that they must be handled. A frame's `Receipt` comes after
everything else that the frame asks for. After a ProtocolError or a `Disconnect`, nothing follows.
"""

import secrets
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from wordtrail.stomp import heart
from wordtrail.stomp.frames import (
    MAX_BODY_BYTES,
    Frame,
    Parser,
    ProtocolError,
    Version,
    render,
    render_head,
)

SUBPROTOCOLS = ("v12.stomp", "v11.stomp", "v10.stomp")
VERSIONS: tuple[Version, ...] = ("1.2", "1.1", "1.0")
MAX_SUBSCRIPTIONS = 64
MAX_TRANSACTIONS = 8
MAX_HELD_SENDS = 256
MAX_HELD_BYTES = 4 * MAX_BODY_BYTES


@dataclass(frozen=True, slots=True)
class Connect:
    passcode: str | None


@dataclass(frozen=True, slots=True)
class Send:
    destination: str
    body: bytes


@dataclass(frozen=True, slots=True)
class Subscribe:
    id: str
    destination: str


@dataclass(frozen=True, slots=True)
class Unsubscribe:
    id: str


@dataclass(frozen=True, slots=True)
class Receipt:
    id: str


@dataclass(frozen=True, slots=True)
class Disconnect:
    pass


@dataclass(frozen=True, slots=True)
class Nothing:
    """Yielded for a frame that asks for nothing, so that the caller can pause after any frame."""


Request = Connect | Send | Subscribe | Unsubscribe | Receipt | Disconnect | Nothing


class Session:
    def __init__(self, send_prefix: str) -> None:
        self.connected = False
        self.heart = heart.Heart()
        self._send_prefix = send_prefix
        self._parser = Parser()
        self._closed = False
        # The receipt that the current frame asks for, which an ERROR must name too.
        self._receipt: str | None = None
        self._subscriptions: dict[str, str] = {}
        self._transactions: dict[str, list[Send]] = {}

    def receive(self, data: bytes) -> Iterator[Request]:
        if self._closed:
            return
        for frame in self._parser.feed(data):
            self._receipt = frame.headers.get("receipt")
            yield from self._handler(frame.command)(self, frame) or [Nothing()]
            if self._receipt is not None:
                yield Receipt(self._receipt)
                self._receipt = None
            if self._closed:
                yield Disconnect()
                return

    def connected_frame(self) -> bytes:
        headers = {
            "version": self._parser.version,
            "heart-beat": f"{heart.BEAT_MS},{heart.BEAT_MS}",
            "session": secrets.token_hex(8),
            "server": "wordtrail",
        }
        return render(Frame("CONNECTED", headers), self._parser.version)

    def receipt_frame(self, receipt: str) -> bytes:
        return render(Frame("RECEIPT", {"receipt-id": receipt}), self._parser.version)

    def error_frame(self, cause: str) -> bytes:
        self._closed = True
        headers = {"message": cause, "content-type": "text/plain"}
        if self._receipt is not None:
            headers["receipt-id"] = self._receipt
        if not self.connected:
            headers["version"] = ",".join(reversed(VERSIONS))
        return render(Frame("ERROR", headers, cause.encode()), self._parser.version)

    def message_head(self, subscription: Subscribe) -> bytes:
        """The headers that every MESSAGE of this subscription shares."""
        headers = {
            "subscription": subscription.id,
            "destination": subscription.destination,
            "content-type": "application/json",
        }
        return render_head("MESSAGE", headers, self._parser.version)

    def _handler(self, command: str) -> "Handler":
        handler = (_CONNECTED if self.connected else _CONNECTING).get(command)
        if handler is not None:
            return handler
        if not self.connected:
            raise ProtocolError("the first frame must be CONNECT")
        if command in _CONNECTING:
            raise ProtocolError("this connection is connected already")
        raise ProtocolError("this is not a command that a STOMP client may send")

    def _connect(self, frame: Frame) -> list[Request]:
        offered = {v.strip() for v in frame.headers.get("accept-version", "1.0").split(",")}
        version = next((v for v in VERSIONS if v in offered), None)
        if version is None:
            raise ProtocolError("this server speaks STOMP 1.0, 1.1 and 1.2")
        if version != "1.0":
            self.heart.agree(frame.headers.get("heart-beat", "0,0"))
        self._parser.version = version
        self.connected = True
        return [Connect(frame.headers.get("passcode") or None)]

    def _send(self, frame: Frame) -> list[Request]:
        send = Send(_required(frame, "destination"), frame.body)
        if not send.destination.startswith(self._send_prefix):
            raise ProtocolError(f"SEND goes only to destinations under {self._send_prefix}")
        if "transaction" not in frame.headers:
            return [send]
        self._transaction(frame).append(send)
        held = [one for sends in self._transactions.values() for one in sends]
        if len(held) > MAX_HELD_SENDS or sum(len(one.body) for one in held) > MAX_HELD_BYTES:
            raise ProtocolError(
                f"transactions may hold {MAX_HELD_SENDS} SENDs and {MAX_HELD_BYTES} bytes at most"
            )
        return []

    def _subscribe(self, frame: Frame) -> list[Request]:
        destination = _required(frame, "destination")
        if self._parser.version == "1.0":
            name = frame.headers.get("id", destination)
        else:
            name = _required(frame, "id")
        if name in self._subscriptions:
            raise ProtocolError("this subscription id is in use")
        if len(self._subscriptions) >= MAX_SUBSCRIPTIONS:
            raise ProtocolError(f"a connection may have {MAX_SUBSCRIPTIONS} subscriptions at most")
        self._subscriptions[name] = destination
        return [Subscribe(name, destination)]

    def _unsubscribe(self, frame: Frame) -> list[Request]:
        if self._parser.version == "1.0" and "id" not in frame.headers:
            destination = _required(frame, "destination")
            names = [name for name, to in self._subscriptions.items() if to == destination]
        else:
            names = [_required(frame, "id")]
        return [Unsubscribe(name) for name in names if self._subscriptions.pop(name, None)]

    def _begin(self, frame: Frame) -> list[Request]:
        name = _required(frame, "transaction")
        if name in self._transactions:
            raise ProtocolError("this transaction has begun already")
        if len(self._transactions) >= MAX_TRANSACTIONS:
            raise ProtocolError(f"a connection may have {MAX_TRANSACTIONS} transactions at most")
        self._transactions[name] = []
        return []

    def _commit(self, frame: Frame) -> list[Request]:
        held = self._transaction(frame)
        del self._transactions[frame.headers["transaction"]]
        return [*held]

    def _abort(self, frame: Frame) -> list[Request]:
        self._commit(frame)
        return []

    def _acknowledge(self, frame: Frame) -> list[Request]:
        """Nothing is ever sent twice, so there is nothing to acknowledge."""
        return []

    def _disconnect(self, frame: Frame) -> list[Request]:
        self._closed = True
        return []

    def _transaction(self, frame: Frame) -> list[Send]:
        held = self._transactions.get(_required(frame, "transaction"))
        if held is None:
            raise ProtocolError("this transaction has not begun")
        return held


def _required(frame: Frame, header: str) -> str:
    if not frame.headers.get(header):
        raise ProtocolError(f"{frame.command} needs the header {header}")
    return frame.headers[header]


Handler = Callable[[Session, Frame], list[Request]]

_CONNECTING: dict[str, Handler] = {"CONNECT": Session._connect, "STOMP": Session._connect}
_CONNECTED: dict[str, Handler] = {
    "SEND": Session._send,
    "SUBSCRIBE": Session._subscribe,
    "UNSUBSCRIBE": Session._unsubscribe,
    "BEGIN": Session._begin,
    "COMMIT": Session._commit,
    "ABORT": Session._abort,
    "ACK": Session._acknowledge,
    "NACK": Session._acknowledge,
    "DISCONNECT": Session._disconnect,
}
