"""The cookie that holds a browser's token."""

from starlette.requests import HTTPConnection
from starlette.responses import Response

from wordtrail.accounts.tokens import TOKEN_MS

_PLAIN = "wordtrail"
# Browsers accept this name only from this host over https, so a sibling domain cannot set it.
_SECURE = "__Host-wordtrail"


def read(request: HTTPConnection) -> str | None:
    return request.cookies.get(_name(request))


def write(request: HTTPConnection, response: Response, token: str) -> None:
    _set(request, response, token, TOKEN_MS // 1000)


def clear(request: HTTPConnection, response: Response) -> None:
    _set(request, response, "", 0)


def _set(request: HTTPConnection, response: Response, token: str, seconds: int) -> None:
    name = _name(request)
    response.set_cookie(name, token, seconds, secure=name == _SECURE, httponly=True, samesite="lax")


def _name(request: HTTPConnection) -> str:
    """Behind a proxy that is not in --trusted-proxy, only the origin or the cookie shows https."""
    secure = (
        request.scope["scheme"] in ("https", "wss")
        or request.headers.get("origin", "").startswith("https:")
        or _SECURE in request.cookies
    )
    return _SECURE if secure else _PLAIN
