"""What every request passes first: its rate, origin and size. Its answer gets safe headers."""

import re

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from wordtrail.rules.model.refusals import Refusal
from wordtrail.runtime.limits import REQUESTS
from wordtrail.stomp.frames import MAX_BODY_BYTES
from wordtrail.web.callers import address_of
from wordtrail.web.problems import problem_response

_READ_ONLY = ("GET", "HEAD", "OPTIONS")
_USUAL_PORT = re.compile(r"^(http://.*):80$|^(https://.*):443$")
_POLICY = (
    b"default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; "
    b"form-action 'self'; frame-ancestors 'none'"
)
_SECURITY_HEADERS = [
    (b"content-security-policy", _POLICY),
    (b"x-content-type-options", b"nosniff"),
    (b"x-frame-options", b"DENY"),
    # A game's address is its invitation, so it is not for other sites to learn.
    (b"referrer-policy", b"same-origin"),
    (b"permissions-policy", b"camera=(), microphone=(), geolocation=()"),
]


class Guard:
    def __init__(self, app: ASGIApp, public_url: str | None) -> None:
        self._app = app
        # As a browser writes it, with no port if that is the scheme's own.
        self._public_origin = public_url and _USUAL_PORT.sub(r"\1\2", public_url)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            await self._http(scope, receive, _with_headers(send))
        elif scope["type"] == "websocket" and self._is_foreign(scope):
            # Before the handshake is accepted, this is a 403.
            await send({"type": "websocket.close"})
        else:
            await self._app(scope, receive, send)

    async def _http(self, scope: Scope, receive: Receive, send: Send) -> None:
        node = scope["state"]["services"].node
        try:
            node.limits.spend(REQUESTS, address_of(scope))
            if scope["method"] in _READ_ONLY:
                return await self._app(scope, receive, send)
            if self._is_foreign(scope):
                raise Refusal("foreign_origin", "Another site may not act for you here.")
            body = await _read_body(Headers(scope=scope), receive)
        except Refusal as refusal:
            return await problem_response(refusal)(scope, receive, send)
        if body is None:
            return None
        # Before the token is looked up, since a word is judged by when it came.
        scope["state"]["arrived"] = node.clock()

        async def replay() -> Message:
            return {"type": "http.request", "body": body, "more_body": False}

        # Every body is JSON, whatever `curl -d` calls it. The origin check stops forged forms.
        kept = [header for header in scope["headers"] if header[0] != b"content-type"]
        scope["headers"] = [*kept, (b"content-type", b"application/json")]
        return await self._app(scope, replay, send)

    def _is_foreign(self, scope: Scope) -> bool:
        """Browsers always name the page's origin. A program that names none holds no cookie."""
        headers = Headers(scope=scope)
        if "origin" not in headers:
            return False
        # The request may have been https up to a proxy that is not in --trusted-proxy.
        schemes = ("https",) if scope["scheme"] in ("https", "wss") else ("http", "https")
        own = [f"{scheme}://{headers.get('host', '').lower()}" for scheme in schemes]
        return headers["origin"].lower() not in (*own, self._public_origin)


async def _read_body(headers: Headers, receive: Receive) -> bytes | None:
    """None if the caller went away before sending it all."""
    body: bytes = b""
    stated = int(headers.get("content-length", 0))
    while max(stated, len(body)) <= MAX_BODY_BYTES:
        message = await receive()
        if message["type"] == "http.disconnect":
            return None
        body += bytes(message.get("body", b""))
        if not message.get("more_body") and len(body) <= MAX_BODY_BYTES:
            return body
    raise Refusal("too_large", f"A request's body may take {MAX_BODY_BYTES // 1024} KB at most.")


def _with_headers(send: Send) -> Send:
    async def sender(message: Message) -> None:
        if message["type"] == "http.response.start":
            headers = [*message.get("headers", ()), *_SECURITY_HEADERS]
            if not any(name == b"cache-control" for name, _ in headers):
                headers.append((b"cache-control", b"no-store"))
            message["headers"] = headers
        await send(message)

    return sender
