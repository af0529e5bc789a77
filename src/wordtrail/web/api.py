"""Puts the routes, the socket and the client together as one ASGI application."""

from collections.abc import Callable
from contextlib import AbstractAsyncContextManager
from functools import cache
from typing import Any

from fastapi import FastAPI
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.routing import Router
from starlette.types import ASGIApp, Receive, Scope, Send

from wordtrail.web import word_shortcut
from wordtrail.web.guard import Guard
from wordtrail.web.openapi import describe
from wordtrail.web.pages import Pages
from wordtrail.web.problems import answer_errors_as_problems
from wordtrail.web.routes import (
    accounts,
    admin,
    assignments,
    challenges,
    daily,
    games,
    groups,
    health,
    hosting,
    live,
    lobby,
    players,
    practice,
    reports,
    rooms,
    saved_lists,
    word_lists,
    words,
)
from wordtrail.web.routing import PREFIX

_ROUTES = (
    players,
    accounts,
    games,
    rooms,
    hosting,
    word_lists,
    lobby,
    daily,
    live,
    challenges,
    practice,
    saved_lists,
    groups,
    assignments,
    words,
    reports,
    admin,
    health,
)

Lifespan = Callable[[object], AbstractAsyncContextManager[dict[str, Any]]]


@cache
def build_rest() -> FastAPI:
    """It holds no state, so the nodes in one process can share it."""
    rest = FastAPI(
        openapi_url=f"{PREFIX}/openapi.json",
        docs_url=None,
        redoc_url=None,
        separate_input_output_schemas=False,
    )
    for module in _ROUTES:
        rest.router.routes += module.router.routes
    rest.router.default = Pages()
    answer_errors_as_problems(rest)
    rest.add_middleware(GZipMiddleware, minimum_size=2000, compresslevel=5)
    rest.openapi = lambda: describe(rest)  # type: ignore[method-assign]
    return rest


def build_site(lifespan: Lifespan, public_url: str | None) -> ASGIApp:
    rest, starter = build_rest(), Router(lifespan=lifespan)

    async def site(scope: Scope, receive: Receive, send: Send) -> None:
        # Sockets bypass the REST stack, whose layers would cost something on every frame.
        if scope["type"] == "http":
            word = scope["method"] == "POST" and word_shortcut.PATH.fullmatch(scope["path"])
            answer = word and await word_shortcut.answer_word(Request(scope, receive), word[1])
            await (answer or rest)(scope, receive, send)
        elif scope["type"] == "lifespan":
            await starter(scope, receive, send)
        elif scope["path"] == "/ws":
            await scope["state"]["sockets"].serve(scope, receive, send)
        else:
            await send({"type": "websocket.close"})

    return Guard(site, public_url)
