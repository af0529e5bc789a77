"""Rooms, by their codes."""

from wordtrail.queries.rooms import RoomPage, RoomTotals, RoundPage
from wordtrail.rules.actions.commands import Enter
from wordtrail.rules.model.shapes import GameView
from wordtrail.runtime.limits import COMMANDS, WRONG_CODES
from wordtrail.web.bodies import PAGE, Body, Limit
from wordtrail.web.callers import Address, Caller, Viewer, ViewerOrNobody, Wired
from wordtrail.web.openapi import TOKEN_OPTIONAL
from wordtrail.web.routing import api_router

router = api_router("rooms")


@router.get("/me/rooms")
async def list_my_rooms(
    services: Wired, caller: Caller, cursor: str | None = None, limit: Limit = PAGE
) -> RoomPage:
    """The rooms that the caller owns or is a member of, those used last first."""
    return await services.rooms.of_member(caller, cursor, limit)


@router.get("/rooms/{code}", openapi_extra=TOKEN_OPTIONAL)
async def get_room(services: Wired, viewer: Viewer, address: Address, code: str) -> GameView:
    """The room's current game. The code may be in any letter case."""
    async with services.node.limits.counting_failures(WRONG_CODES, address):
        return await services.reader.by_code(code, viewer)


@router.post("/rooms/{code}/enter")
async def enter_room(
    services: Wired, caller: Caller, address: Address, code: str, body: Body | None = None
) -> GameView:
    """Join the room's current game, or watch it and have a seat in the next."""
    services.node.limits.spend(COMMANDS, caller)
    named = await get_room(services, caller, address, code)
    enter = Enter(player=caller, request_id=body.request_id if body else None)
    game = await services.rounds.enter(named["id"], enter, has_code=True)
    return await services.reader.show(game, caller)


@router.get("/rooms/{code}/rounds", openapi_extra=TOKEN_OPTIONAL)
async def list_rounds(
    services: Wired,
    viewer: ViewerOrNobody,
    address: Address,
    code: str,
    cursor: str | None = None,
    limit: Limit = PAGE,
) -> RoundPage:
    """The room's finished rounds, the latest first."""
    async with services.node.limits.counting_failures(WRONG_CODES, address):
        return await services.rooms.rounds(code, viewer, cursor, limit)


@router.get("/rooms/{code}/totals", openapi_extra=TOKEN_OPTIONAL)
async def get_room_totals(
    services: Wired, viewer: ViewerOrNobody, address: Address, code: str
) -> RoomTotals:
    """The room, and everybody's points over its finished rounds."""
    async with services.node.limits.counting_failures(WRONG_CODES, address):
        return await services.rooms.totals(code, viewer)
