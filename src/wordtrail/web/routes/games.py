"""Games and rooms."""

from typing import Literal

from fastapi import APIRouter, Request

from wordtrail.queries.listing import GamePage
from wordtrail.rules.actions.commands import Enter
from wordtrail.rules.model.shapes import GameView, Status, VerdictView
from wordtrail.runtime.limits import COMMANDS, WRONG_CODES
from wordtrail.web import operations
from wordtrail.web.bodies import PAGE, Body, Limit, NewBot, NewGame, NewWord
from wordtrail.web.callers import Address, Caller, Viewer, Wired
from wordtrail.web.openapi import TOKEN_OPTIONAL

router = APIRouter(tags=["games"])


@router.post("/games")
async def create_game(services: Wired, caller: Caller, address: Address, body: NewGame) -> GameView:
    """Open a room with its first game. A one-player game is active at once."""
    return await operations.create(services, caller, address, body)


@router.get("/games")
async def list_games(
    services: Wired,
    status: Status | Literal[""] | None = None,
    cursor: str | None = None,
    limit: Limit = PAGE,
) -> GamePage:
    """Listed games, newest first. No status means all."""
    return await services.listing.listed(status or None, cursor, limit)


@router.get("/games/{id}", openapi_extra=TOKEN_OPTIONAL)
async def get_game(services: Wired, viewer: Viewer, id: str) -> GameView:
    """A game, as the caller may see it."""
    return await services.reader.by_id(id, viewer)


@router.get("/rooms/{code}", openapi_extra=TOKEN_OPTIONAL)
async def get_room(services: Wired, viewer: Viewer, address: Address, code: str) -> GameView:
    """The room's current game. The code may be in any letter case."""
    with services.node.limits.unless_it_works(WRONG_CODES, address):
        return await services.reader.by_code(code, viewer)


@router.post("/rooms/{code}/enter")
async def enter_room(
    services: Wired, caller: Caller, address: Address, code: str, body: Body | None = None
) -> GameView:
    """Join the room's current game, or watch it and have a seat in the next."""
    services.node.limits.spend(COMMANDS, caller)
    named = await get_room(services, caller, address, code)
    enter = Enter(player=caller, request_id=body.request_id if body else None)
    game = await services.rounds.in_room(named["id"], enter, has_code=True)
    return await services.reader.show(game, caller)


@router.post("/games/{id}/words")
async def play_word(
    services: Wired, caller: Caller, request: Request, id: str, body: NewWord
) -> VerdictView:
    """Play a word. All five verdicts are answered with 200."""
    return await operations.play_word(services, caller, id, body, request.state.arrived)


@router.post("/games/{id}/bots")
async def add_bot(services: Wired, caller: Caller, id: str, body: NewBot | None = None) -> GameView:
    """Seat a bot in an open game. Only its host may."""
    return await operations.add_bot(services, caller, id, body or NewBot())


def _add_action(name: str) -> None:
    action = operations.GAME_ACTIONS[name]

    @router.post(f"/games/{{id}}/{name}", name=f"{name}_game", description=action.meaning)
    async def act(services: Wired, caller: Caller, id: str, body: Body | None = None) -> GameView:
        return await action(services, caller, id, body or Body())


for _name in operations.GAME_ACTIONS:
    _add_action(_name)
