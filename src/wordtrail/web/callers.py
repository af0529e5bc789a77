"""Who is calling: a bearer token, or the cookie that holds one."""

from ipaddress import IPv6Address, IPv6Network
from typing import Annotated

from fastapi import Depends, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from starlette.requests import HTTPConnection
from starlette.types import Scope

from wordtrail.accounts.tokens import Bearer
from wordtrail.rules.model.refusals import Refusal
from wordtrail.web import cookie
from wordtrail.web.operations import Services

_bearer_header = HTTPBearer(auto_error=False, description="The token from POST /guests.")


async def services_of(connection: HTTPConnection) -> Services:
    services: Services = connection.state.services
    return services


Wired = Annotated[Services, Depends(services_of)]


def sign_in_first() -> Refusal:
    return Refusal("unauthenticated", "Sign in, or become a guest, to do this.")


async def _bearer(
    request: Request,
    services: Wired,
    header: Annotated[HTTPAuthorizationCredentials | None, Depends(_bearer_header)],
) -> Bearer | None:
    if header is None:
        # A stale cookie is not the visitor's fault, so they are treated as signed out.
        token = cookie.read(request)
        return await services.tokens.bearer(token) if token else None
    bearer = await services.tokens.bearer(header.credentials)
    if bearer is None:
        raise await services.tokens.refusal_of(header.credentials)
    return bearer


MaybeBearer = Annotated[Bearer | None, Depends(_bearer)]


async def _viewer(bearer: MaybeBearer) -> str | None:
    return bearer.player if bearer else None


async def _viewer_or_nobody(
    request: Request,
    services: Wired,
    header: Annotated[HTTPAuthorizationCredentials | None, Depends(_bearer_header)],
) -> str | None:
    try:
        return await _viewer(await _bearer(request, services, header))
    except Refusal:
        return None


async def _known_bearer(bearer: MaybeBearer) -> Bearer:
    if bearer is None:
        raise sign_in_first()
    return bearer


KnownBearer = Annotated[Bearer, Depends(_known_bearer)]


async def _caller(bearer: KnownBearer) -> str:
    return bearer.player


def address_of(scope: Scope) -> str:
    """The address that limits are counted against. In IPv6 it is the /64, as one home has."""
    host: str = scope["client"][0] if scope.get("client") else ""
    if ":" not in host:
        return host
    try:
        ipv6 = IPv6Address(host)
    except ValueError:
        return host
    return str(ipv6.ipv4_mapped or IPv6Network((int(ipv6), 64), strict=False))


async def _address(request: Request) -> str:
    return address_of(request.scope)


Viewer = Annotated[str | None, Depends(_viewer)]
# For a route that has always ignored a bad token, and so must not begin to refuse one.
ViewerOrNobody = Annotated[str | None, Depends(_viewer_or_nobody)]
Caller = Annotated[str, Depends(_caller)]
Address = Annotated[str, Depends(_address)]
