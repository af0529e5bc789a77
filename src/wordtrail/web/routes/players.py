"""Guests and players."""

from fastapi import Request, Response
from typing_extensions import TypedDict

from wordtrail.accounts.players import Profile, SignedIn
from wordtrail.queries.listing import GamePage
from wordtrail.queries.standings import RatingPage, rating_history
from wordtrail.rules.model.settings import ModeName
from wordtrail.runtime.limits import COMMANDS
from wordtrail.web import cookie
from wordtrail.web.bodies import PAGE, Limit, NewGuest, NewName
from wordtrail.web.callers import Address, Caller, Viewer, ViewerOrNobody, Wired
from wordtrail.web.openapi import TOKEN_OPTIONAL
from wordtrail.web.routing import api_router

router = api_router("players")


class Session(TypedDict):
    player: Profile | None


@router.post("/guests")
async def create_guest(
    services: Wired,
    address: Address,
    request: Request,
    response: Response,
    body: NewGuest | None = None,
) -> SignedIn:
    """Become a guest. With no name, the server picks a friendly one."""
    # A new cookie would replace a suspended guest's, and they would never learn what happened.
    if (token := cookie.read(request)) and (refusal := await services.tokens.suspension(token)):
        raise refusal
    guest = await services.players.add_guest(body.name if body else None, address)
    cookie.write(request, response, guest["token"])
    return guest


@router.get("/session", openapi_extra=TOKEN_OPTIONAL)
async def get_session(
    services: Wired, viewer: Viewer, request: Request, response: Response
) -> Session:
    """Who the caller is, if anyone. It also renews the cookie."""
    if viewer and (token := cookie.read(request)):
        cookie.write(request, response, token)
    return {"player": await services.players.get(viewer, viewer) if viewer else None}


@router.get("/me")
async def get_me(services: Wired, caller: Caller) -> Profile:
    return await services.players.get(caller, caller)


@router.patch("/me")
async def change_name(services: Wired, caller: Caller, body: NewName) -> Profile:
    services.node.limits.spend(COMMANDS, caller)
    return await services.players.rename(caller, body.name)


@router.get("/players/{id}", openapi_extra=TOKEN_OPTIONAL)
async def get_player(services: Wired, viewer: ViewerOrNobody, id: str) -> Profile:
    """A pupil is found only by the members of their group."""
    return await services.players.get(id, viewer)


@router.get("/players/{id}/games", openapi_extra=TOKEN_OPTIONAL)
async def list_finished_games(
    services: Wired, viewer: ViewerOrNobody, id: str, cursor: str | None = None, limit: Limit = PAGE
) -> GamePage:
    """Newest first. The caller's own list also has the rounds that they only hosted."""
    return await services.listing.history(id, viewer, cursor, limit)


@router.get("/players/{id}/ratings/{mode}", openapi_extra=TOKEN_OPTIONAL)
async def list_ratings(
    services: Wired,
    viewer: ViewerOrNobody,
    id: str,
    mode: ModeName,
    cursor: str | None = None,
    limit: Limit | None = None,
) -> RatingPage:
    """The player's rating after each of their last 200 rated matches."""
    return await services.node.database.read(rating_history, id, viewer, mode, cursor, limit)
