"""One STOMP connection: who it is, what it has subscribed to, and its commands, one at a time."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

import msgspec

from wordtrail.accounts.tokens import Bearer
from wordtrail.play.feed import Watcher
from wordtrail.rules.refusals import Refusal
from wordtrail.stomp import session as stomp
from wordtrail.stomp.frames import ProtocolError, render_body
from wordtrail.store.database import StoreError
from wordtrail.web import outbox
from wordtrail.web.destinations import PREFIX, dispatch
from wordtrail.web.operations import Services
from wordtrail.web.problems import as_refusal

REPLIES = "/user/queue/replies"
NOTIFICATIONS = "/user/queue/notifications"
LOBBY = "/topic/lobby"
GAMES = "/topic/games/"

CONNECT_SECONDS = 20
# Background tabs slow their timers, so a client may miss some beats.
SILENT_BEATS = 4

# A broadcast hands the same bytes to one connection after another.
_render_body = lru_cache(maxsize=2)(render_body)


class Connection:
    def __init__(self, services: Services, out: outbox.Outbox, cookie: str | None) -> None:
        self.bearer: Bearer | None = None
        self._services = services
        self._outbox = out
        self._cookie = cookie
        self._session = stomp.Session(PREFIX)
        self._subscriptions: dict[str, tuple[str, Watcher]] = {}
        self._silent_seconds = 0
        self._quiet_seconds = 0
        self._sent = 0

    @property
    def player(self) -> str | None:
        return self.bearer.player if self.bearer else None

    def become(self, bearer: Bearer) -> None:
        self._count_out()
        self.bearer = bearer
        self._services.quick_match.connected[bearer.player] += 1
        for destination, watcher in self._subscriptions.values():
            if destination == NOTIFICATIONS:
                self._services.crier.forget(watcher)
            watcher.player = bearer.player
            if destination == NOTIFICATIONS:
                self._services.crier.notify(watcher)

    async def receive(self, data: bytes) -> None:
        try:
            for request in self._session.receive(data):
                if self._outbox.closed:
                    return
                await self._handle(request)
            if self._session.connected:
                self._silent_seconds = 0
        except ProtocolError as error:
            self._fail(error, outbox.PROTOCOL_ERROR)
        except StoreError:
            self._outbox.close(outbox.TRY_AGAIN_LATER)

    def pulse(self) -> None:
        """Called once a second, to keep up the heart-beats in both directions."""
        session = self._session
        self._silent_seconds += 1
        self._quiet_seconds = self._quiet_seconds + 1 if self._sent == self._outbox.sent else 1
        if session.beat_out_ms and (self._quiet_seconds + 1) * 1000 >= session.beat_out_ms:
            self._outbox.put(stomp.BEAT)
            self._quiet_seconds = 0
        self._sent = self._outbox.sent
        if not session.connected and self._silent_seconds > CONNECT_SECONDS:
            self._fail(ProtocolError("no CONNECT frame came"), outbox.POLICY_VIOLATION)
        elif 0 < session.beat_in_ms * SILENT_BEATS < (self._silent_seconds - 1) * 1000:
            self._fail(ProtocolError("the heart-beats stopped"), outbox.POLICY_VIOLATION)

    def sign_out(self) -> None:
        self._fail(ProtocolError("this sign-in has ended"), outbox.POLICY_VIOLATION)

    def hang_up(self) -> None:
        self._count_out()
        for name in list(self._subscriptions):
            self._unsubscribe(name)

    def _count_out(self) -> None:
        connected = self._services.quick_match.connected
        if self.player:
            connected[self.player] -= 1
            if not connected[self.player]:
                del connected[self.player]

    async def _handle(self, request: stomp.Request) -> None:
        match request:
            case stomp.Send():
                reply = msgspec.json.encode(await self._answer(request))
                for destination, watcher in self._subscriptions.values():
                    if destination == REPLIES:
                        watcher.deliver(reply)
            case stomp.Connect():
                await self._connect(request.passcode)
            case stomp.Subscribe():
                await self._subscribe(request)
            case stomp.Unsubscribe():
                self._unsubscribe(request.id)
            case stomp.Receipt():
                self._outbox.put(self._session.receipt_frame(request.id))
            case stomp.Disconnect():
                self._outbox.close(outbox.NORMAL)

    async def _connect(self, passcode: str | None) -> None:
        token, self._cookie = passcode or self._cookie, None
        if bearer := token and await self._services.tokens.bearer(token):
            self.become(bearer)
        elif passcode:
            self._fail(
                ProtocolError("this token is unknown or has expired"), outbox.POLICY_VIOLATION
            )
        self._outbox.put(self._session.connected_frame())

    async def _answer(self, send: stomp.Send) -> dict[str, object]:
        request_id = None
        try:
            body = _parse(send.body)
            request_id = body.get("request_id")
            data = await dispatch(self._services, self, send.destination, body)
        except Exception as error:
            refusal = as_refusal(error)
            problem = {"code": refusal.code, "detail": refusal.detail}
            echo = request_id if isinstance(request_id, str | int) else None
            return {"request_id": echo, "ok": False, "error": problem}
        return {"request_id": request_id, "ok": True, "data": data}

    async def _subscribe(self, request: stomp.Subscribe) -> None:
        watcher = Watcher(self.player, self._deliverer(request))
        self._subscriptions[request.id] = (request.destination, watcher)
        try:
            if request.destination.startswith(GAMES):
                await self._services.feed.watch(request.destination.removeprefix(GAMES), watcher)
            elif request.destination == LOBBY:
                self._services.crier.watch_lobby(watcher)
            elif request.destination == NOTIFICATIONS:
                self._services.crier.notify(watcher)
            elif request.destination != REPLIES:
                raise Refusal("not_found", "There is no such destination.")
        except Refusal as refusal:
            refused = {"type": refusal.code, "seq": 0, "detail": refusal.detail}
            watcher.deliver(msgspec.json.encode(refused))

    def _unsubscribe(self, name: str) -> None:
        destination, watcher = self._subscriptions.pop(name)
        if destination.startswith(GAMES):
            self._services.feed.unwatch(destination.removeprefix(GAMES), watcher)
        else:
            self._services.crier.forget(watcher)

    def _deliverer(self, subscription: stomp.Subscribe) -> Callable[[bytes], None]:
        head, out = self._session.message_head(subscription), self._outbox

        def deliver(body: bytes) -> None:
            out.put(f"{head}message-id:{out.sent}\nack:{out.sent}\n{_render_body(body)}")

        return deliver

    def _fail(self, error: ProtocolError, code: int) -> None:
        self._outbox.put(self._session.error_frame(error))
        self._outbox.close(code)


def _parse(body: bytes) -> dict[str, Any]:
    try:
        return msgspec.json.decode(body.strip() or b"{}", type=dict[str, Any])
    except (msgspec.MsgspecError, UnicodeDecodeError, RecursionError):
        raise Refusal("invalid_request", "The body must be a JSON object.") from None
