"""Games."""

from typing import Literal

from fastapi import Request

from wordtrail.queries.listing import GamePage
from wordtrail.rules.model.shapes import GameView, Status, VerdictView
from wordtrail.web import operations
from wordtrail.web.bodies import PAGE, Body, Limit, NewBot, NewGame, NewWord
from wordtrail.web.callers import Address, Caller, Viewer, Wired
from wordtrail.web.encoding import UncheckedRoute
from wordtrail.web.openapi import TOKEN_OPTIONAL
from wordtrail.web.routing import api_router

router = api_router("games", route_class=UncheckedRoute)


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
    """Listed games, newest first, without those that are deserted. No status means all."""
    return await services.listing.listed(status or None, cursor, limit)


@router.get("/games/{id}", openapi_extra=TOKEN_OPTIONAL)
async def get_game(services: Wired, viewer: Viewer, id: str) -> GameView:
    """A game, as the caller may see it."""
    return await services.reader.by_id(id, viewer)


@router.get("/games/{id}/current", openapi_extra=TOKEN_OPTIONAL)
async def get_current_round(services: Wired, viewer: Viewer, id: str) -> GameView:
    """The current round of this game's room, however many rounds later that is."""
    return await services.reader.current(id, viewer)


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

    operation = f"{name.replace('-', '_')}_game"

    @router.post(f"/games/{{id}}/{name}", name=operation, description=action.meaning)
    async def act(services: Wired, caller: Caller, id: str, body: Body | None = None) -> GameView:
        return await action(services, caller, id, body or Body())


for _name in operations.GAME_ACTIONS:
    _add_action(_name)
