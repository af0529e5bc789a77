"""Routes whose answers can be large. FastAPI would check every field, at ten times the cost."""

from collections.abc import Awaitable, Callable
from functools import wraps
from typing import Any

import msgspec
from fastapi import Response
from fastapi.routing import APIRoute


def json_response(answer: object) -> Response:
    return Response(msgspec.json.encode(answer), media_type="application/json")


class UncheckedRoute(APIRoute):
    """Do not use it for a route that sets a cookie or a header, which would be lost."""

    def __init__(
        self, path: str, endpoint: Callable[..., Awaitable[object]], **options: Any
    ) -> None:
        @wraps(endpoint)
        async def encoded(**arguments: object) -> Response:
            return json_response(await endpoint(**arguments))

        super().__init__(path, encoded, **options)
