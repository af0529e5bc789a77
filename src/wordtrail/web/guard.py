"""What every request passes first: its rate, origin and size. Its answer gets safe headers."""

import asyncio
import re
from contextlib import ExitStack

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from wordtrail.rules.model.refusals import Refusal
from wordtrail.runtime.limits import REQUESTS, Cap, Limits
from wordtrail.stomp.frames import MAX_BODY_BYTES
from wordtrail.web.callers import address_of
from wordtrail.web.problems import problem_response
from wordtrail.words.lists.rows import MEGABYTE, UPLOAD

# Only these take a file. Base64 makes it a third longer.
UPLOAD_PATHS = ("/api/v1/word-lists", "/api/v1/rosters")
MAX_UPLOAD_BYTES = UPLOAD.megabytes * MEGABYTE * 7 // 5
# Anybody may send one, and each is held in memory until it is answered.
UPLOADS = Cap("large files on their way to this server", 12)
UPLOADS_OF_ADDRESS = Cap("large files on their way from this address", 6)
UPLOAD_SECONDS = 180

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
            with ExitStack() as held:
                await self._http(scope, receive, _with_headers(send), held)
        elif scope["type"] == "websocket" and self._is_foreign(scope):
            # Before the handshake is accepted, this is a 403.
            await send({"type": "websocket.close"})
        else:
            await self._app(scope, receive, send)

    async def _http(self, scope: Scope, receive: Receive, send: Send, held: ExitStack) -> None:
        node = scope["state"]["services"].node
        try:
            node.limits.spend(REQUESTS, address_of(scope))
            if scope["method"] in _READ_ONLY:
                return await self._app(scope, receive, send)
            if self._is_foreign(scope):
                raise Refusal("foreign_origin", "Another site may not act for you here.")
            if scope["path"] in UPLOAD_PATHS and _may_be_large(Headers(scope=scope)):
                body = await _read_upload(scope, receive, node.limits, held)
            else:
                body = await _read_body(Headers(scope=scope), receive, MAX_BODY_BYTES)
        except Refusal as refusal:
            return await problem_response(refusal)(scope, receive, send)
        if body is None:
            return None
        # Note the time before the token is looked up, since a word is judged by when it came.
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


def _may_be_large(headers: Headers) -> bool:
    return "transfer-encoding" in headers or int(headers.get("content-length", 0)) > MAX_BODY_BYTES


async def _read_upload(
    scope: Scope, receive: Receive, limits: Limits, held: ExitStack
) -> bytes | None:
    for cap, who in ((UPLOADS_OF_ADDRESS, address_of(scope)), (UPLOADS, "")):
        limits.hold(cap, who)
        held.callback(limits.release, cap, who)
    try:
        async with asyncio.timeout(UPLOAD_SECONDS):
            body = await _read_body(Headers(scope=scope), receive, MAX_UPLOAD_BYTES)
    except TimeoutError:
        raise Refusal(
            "too_large", f"A file must arrive within {UPLOAD_SECONDS} s.", "upload_slow"
        ) from None
    # One long string is quick to parse. Millions of values would hold up every game.
    if body and body.count(b",") > MAX_BODY_BYTES:
        raise Refusal("too_large", "Only the file may make a request this large.")
    return body


async def _read_body(headers: Headers, receive: Receive, most: int) -> bytes | None:
    """None if the caller went away before sending it all."""
    body = bytearray()
    stated = int(headers.get("content-length", 0))
    while max(stated, len(body)) <= most:
        message = await receive()
        if message["type"] == "http.disconnect":
            return None
        body += message.get("body", b"")
        if not message.get("more_body") and len(body) <= most:
            return bytes(body)
    if most == MAX_UPLOAD_BYTES:
        raise Refusal(
            "too_large",
            f"The file is over the limit of {UPLOAD.megabytes} MB.",
            "file_too_large",
            megabytes=UPLOAD.megabytes,
        )
    raise Refusal("too_large", f"A request's body may take {most // 1024} KB at most.")


def _with_headers(send: Send) -> Send:
    async def sender(message: Message) -> None:
        if message["type"] == "http.response.start":
            headers = [*message.get("headers", ()), *_SECURITY_HEADERS]
            if not any(name == b"cache-control" for name, _ in headers):
                headers.append((b"cache-control", b"no-store"))
            message["headers"] = headers
        await send(message)

    return sender
