"""One STOMP connection: who it is, what it has subscribed to, and its commands, one at a time."""

import asyncio
from collections.abc import Callable
from typing import Any

import msgspec

from wordtrail.accounts.players import SignedIn
from wordtrail.accounts.tokens import Bearer
from wordtrail.play.feed import Watcher
from wordtrail.rules.model.refusals import Code, Refusal
from wordtrail.runtime.limits import REQUESTS, SOCKETS_OF_ADDRESS, SOCKETS_OF_PLAYER, Cap
from wordtrail.stomp import session as stomp
from wordtrail.stomp.frames import ProtocolError, render_message
from wordtrail.stomp.heart import BEAT
from wordtrail.store.database import StoreError
from wordtrail.web import outbox
from wordtrail.web.bodies import NewGuest
from wordtrail.web.destinations import PREFIX, dispatch
from wordtrail.web.operations import Services
from wordtrail.web.problems import as_refusal, caused
from wordtrail.words.languages.language import CODES, ENGLISH

REPLIES = "/user/queue/replies"
NOTIFICATIONS = "/user/queue/notifications"
LOBBY = "/topic/lobby"
LIVE = "/topic/live"
GAMES = "/topic/games/"
CHANGES = "/changes"

_LIVE_TOPICS = {LIVE: ENGLISH} | {f"{LIVE}/{code}": code for code in CODES}
CONNECT_SECONDS = 20
# A message packed with frames lets other connections have a turn this often.
FRAMES_A_TURN = 32

# Any other refusal closes the connection with the code for a policy violation.
_CLOSE_CODES: dict[Code, int] = {
    "rate_limited": outbox.TRY_AGAIN_LATER,
    "unavailable": outbox.TRY_AGAIN_LATER,
    "server_error": outbox.INTERNAL_ERROR,
}


class Connection:
    def __init__(
        self, services: Services, out: outbox.Outbox, address: str, cookie: str | None
    ) -> None:
        self.address = address
        self.arrived = 0
        self.registered: tuple[NewGuest, SignedIn] | None = None
        self.bearer: Bearer | None = None
        self._services = services
        self._outbox = out
        self._cookie = cookie
        self._session = stomp.Session(PREFIX)
        self._subscriptions: dict[str, tuple[str, Watcher]] = {}
        self._busy = self._leaving = False
        self._held: dict[Cap, str] = {}
        try:
            self._hold(SOCKETS_OF_ADDRESS, address)
        except Refusal as refusal:
            self._refuse(refusal)

    @property
    def player(self) -> str | None:
        return self.bearer.player if self.bearer else None

    async def sign_in(self, bearer: Bearer) -> None:
        """Each subscription starts again, since the new player may see less of a game, or more."""
        self._hold(SOCKETS_OF_PLAYER, bearer.player)
        self.bearer = bearer
        for name, (destination, watcher) in list(self._subscriptions.items()):
            self._stop_following(destination, watcher)
            try:
                await self._follow_or_refuse(name, destination, watcher.deliver)
            except StoreError as error:
                # Close the socket, or the client would take the subscription for a live one.
                self._refuse(as_refusal(error))
                return

    async def receive(self, data: bytes) -> None:
        self._busy = True
        self.arrived = self._services.node.clock()
        try:
            for count, request in enumerate(self._session.receive(data), start=1):
                if count % FRAMES_A_TURN == 0:
                    await asyncio.sleep(0)
                if self._outbox.closed:
                    return
                await self._handle(request)
            if self._session.connected:
                self._session.heart.silent_seconds = 0
        except ProtocolError as error:
            self._fail(str(error), outbox.PROTOCOL_ERROR)
        except Exception as error:
            self._refuse(as_refusal(error))
        self._busy = False
        if self._leaving:
            self._outbox.close(outbox.RESTARTING)

    def close_for_restart(self) -> None:
        """Close once the commands under way are answered, with a code that says to reconnect."""
        self._leaving = True
        if not self._busy:
            self._outbox.close(outbox.RESTARTING)

    def keep_heart_beats(self) -> None:
        """Called once a second, to keep up the heart-beats in both directions."""
        heart, connected = self._session.heart, self._session.connected
        if heart.tick(self._outbox.sent, listening=not (connected and self._busy)):
            self._outbox.put(BEAT)
        if not connected and heart.silent_seconds > CONNECT_SECONDS:
            self._fail("no CONNECT frame came")
        elif heart.stopped:
            self._fail("the heart-beats stopped")

    def sign_out(self) -> None:
        self._fail("this sign-in has ended")

    def clean_up(self) -> None:
        for cap, who in self._held.items():
            self._services.node.limits.release(cap, who)
        for destination, watcher in self._subscriptions.values():
            self._stop_following(destination, watcher)

    def _hold(self, cap: Cap, who: str) -> None:
        limits = self._services.node.limits
        limits.hold(cap, who)
        if cap in self._held:
            limits.release(cap, self._held[cap])
        self._held[cap] = who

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
                self._stop_following(*self._subscriptions.pop(request.id))
            case stomp.Receipt():
                self._outbox.put(self._session.receipt_frame(request.id))
            case stomp.Disconnect():
                self._outbox.close(outbox.NORMAL)

    async def _connect(self, passcode: str | None) -> None:
        token, self._cookie = passcode or self._cookie, None
        if bearer := token and await self._services.tokens.bearer(token):
            await self.sign_in(bearer)
        elif passcode:
            raise await self._services.tokens.refusal_of(passcode)
        self._outbox.put(self._session.connected_frame())

    async def _answer(self, send: stomp.Send) -> dict[str, object]:
        request_id = None
        try:
            body = _parse(send.body)
            request_id = body.get("request_id")
            self._services.node.limits.spend(REQUESTS, self.address)
            data = await dispatch(self._services, self, send.destination, body)
        except Exception as error:
            refusal = as_refusal(error)
            problem = {"code": refusal.code, "detail": refusal.detail, "field": refusal.field}
            echo = request_id if isinstance(request_id, str | int) else None
            return {"request_id": echo, "ok": False, "error": {**problem, **caused(refusal)}}
        return {"request_id": request_id, "ok": True, "data": data}

    async def _subscribe(self, request: stomp.Subscribe) -> None:
        self._services.node.limits.spend(REQUESTS, self.address)
        await self._follow_or_refuse(request.id, request.destination, self._deliverer(request))

    async def _follow_or_refuse(
        self, name: str, destination: str, deliver: Callable[[bytes], None]
    ) -> None:
        watcher = Watcher(self.player, deliver)
        self._subscriptions[name] = (destination, watcher)
        try:
            await self._follow(destination, watcher)
        except Refusal as refusal:
            # A mistyped link, or a later release's topic, is no reason to end the connection.
            watcher.refuse(refusal)

    async def _follow(self, destination: str, watcher: Watcher) -> None:
        if destination.startswith(GAMES):
            watcher.wants_changes = destination.endswith(CHANGES)
            await self._services.feed.watch(_game_in(destination), watcher)
        elif destination == LOBBY:
            self._services.broadcaster.watch_lobby(watcher)
        elif destination in _LIVE_TOPICS:
            await self._services.live_standings[_LIVE_TOPICS[destination]].watch(watcher)
        elif destination == NOTIFICATIONS:
            self._services.broadcaster.notify(watcher)
        elif destination != REPLIES:
            raise Refusal("not_found", "There is no such destination.")

    def _stop_following(self, destination: str, watcher: Watcher) -> None:
        if destination.startswith(GAMES):
            self._services.feed.unwatch(_game_in(destination), watcher)
        elif destination in _LIVE_TOPICS:
            self._services.live_standings[_LIVE_TOPICS[destination]].unwatch(watcher)
        else:
            self._services.broadcaster.forget(watcher)

    def _deliverer(self, subscription: stomp.Subscribe) -> Callable[[bytes], None]:
        head, out = self._session.message_head(subscription), self._outbox
        return lambda body: out.put(render_message(head, out.sent, body))

    def _refuse(self, refusal: Refusal) -> None:
        self._fail(refusal.detail, _CLOSE_CODES.get(refusal.code, outbox.POLICY_VIOLATION))

    def _fail(self, cause: str, code: int = outbox.POLICY_VIOLATION) -> None:
        self._outbox.put(self._session.error_frame(cause))
        self._outbox.close(code)


def _game_in(destination: str) -> str:
    return destination.removeprefix(GAMES).removesuffix(CHANGES)


def _parse(body: bytes) -> dict[str, Any]:
    try:
        return msgspec.json.decode(body.strip() or b"{}", type=dict[str, Any])
    except (msgspec.MsgspecError, UnicodeDecodeError, RecursionError):
        raise Refusal("invalid_request", "The body must be a JSON object.") from None
