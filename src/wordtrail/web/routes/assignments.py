"""A group's assignments."""

from contextlib import suppress
from datetime import datetime
from typing import Annotated, Literal
from urllib.parse import quote

from fastapi import Response
from pydantic import BeforeValidator, Field, TypeAdapter, WithJsonSchema

from wordtrail.accounts import saved_lists
from wordtrail.groups import assignment_views
from wordtrail.groups.assignment_views import AssignmentPage, AssignmentView
from wordtrail.groups.assignments import MAX_TITLE, MOST_TRIES, AssignmentRequest
from wordtrail.groups.report import Report, as_csv, report
from wordtrail.queries.paging import page_of
from wordtrail.rules.model.refusals import invalid
from wordtrail.rules.model.settings import GameRequest, OwnWords
from wordtrail.rules.model.shapes import GameView
from wordtrail.runtime.limits import COMMANDS, GAMES_OF_PLAYER
from wordtrail.web.bodies import PAGE, Body, Limit, Plain
from wordtrail.web.callers import Caller, Wired
from wordtrail.web.routing import api_router

router = api_router("assignments")


def _read_moment(given: object) -> object:
    if not isinstance(given, str):
        return given
    with suppress(ValueError, OverflowError):
        if (moment := datetime.fromisoformat(given.strip().upper())).tzinfo:
            return int(moment.timestamp() * 1000)
    raise ValueError("must be milliseconds since 1970, or a time with its zone: 2027-01-08T15:00Z")


Moment = Annotated[
    int,
    BeforeValidator(_read_moment),
    WithJsonSchema(
        {
            "anyOf": [{"type": "integer"}, {"type": "string", "format": "date-time"}],
            "description": "Milliseconds since 1970, or a time with its zone.",
        }
    ),
]
Title = Annotated[str, Field(max_length=1000, description=f"1 to {MAX_TITLE} characters.")]


class AssignedGame(GameRequest):
    """The settings of a game for one."""

    max_players: Literal[1] = 1


class NewAssignment(Body):
    title: Title
    closes_at: Moment
    game: AssignedGame
    tries: int | None = Field(default=None, ge=1, le=MOST_TRIES, description="1 unless given.")
    list_id: str | None = Field(
        default=None, max_length=100, description="A saved list of yours, for the game's `words`."
    )


class AssignmentChange(Plain):
    """What is left out stays as it is."""

    title: Title | None = None
    closes_at: Moment | None = None


@router.post("/groups/{id}/assignments")
async def create_assignment(
    services: Wired, caller: Caller, id: str, body: NewAssignment
) -> AssignmentView:
    """Deal one board for the whole group. Only a leader may."""
    services.node.limits.spend(GAMES_OF_PLAYER, caller)
    game = body.game
    if body.list_id is not None:
        if game.words is not None:
            raise invalid("list_id", "give a saved list or the game's words, but not both.")
        saved = await services.node.database.read(saved_lists.get, caller, body.list_id)
        game = game.model_copy(
            update={"words": TypeAdapter(OwnWords).validate_python(saved["words"])}
        )
    asked = AssignmentRequest(body.title, body.closes_at, game, body.tries or 1, body.request_id)
    return await services.assignments.create(id, caller, asked)


@router.get("/groups/{id}/assignments")
async def list_assignments(
    services: Wired, caller: Caller, id: str, cursor: str | None = None, limit: Limit = PAGE
) -> AssignmentPage:
    """The last to close comes first."""
    node = services.node
    return await node.database.read(
        assignment_views.of_group, id, caller, node.clock(), cursor, limit
    )


@router.get("/me/assignments")
async def list_due_assignments(
    services: Wired, caller: Caller, cursor: str | None = None, limit: Limit | None = None
) -> AssignmentPage:
    """Those that are open in the caller's groups. The first to close comes first."""
    due = await services.node.database.read(
        assignment_views.open_for, caller, services.node.clock()
    )
    items, following = page_of(due, cursor, limit)
    return {"items": items, "next": following}


@router.get("/assignments/{id}")
async def get_assignment(services: Wired, caller: Caller, id: str) -> AssignmentView:
    node = services.node
    return await node.database.read(assignment_views.one, id, caller, node.clock())


@router.patch("/assignments/{id}")
async def change_assignment(
    services: Wired, caller: Caller, id: str, body: AssignmentChange
) -> AssignmentView:
    """Its closing time can be changed while it is open."""
    services.node.limits.spend(COMMANDS, caller)
    return await services.assignments.change(id, caller, body.title, body.closes_at)


@router.delete("/assignments/{id}", status_code=204)
async def delete_assignment(services: Wired, caller: Caller, id: str) -> None:
    """Delete it, with its report and the points that it gave."""
    services.node.limits.spend(COMMANDS, caller)
    await services.assignments.delete(id, caller)


@router.post("/assignments/{id}/play")
async def play_assignment(
    services: Wired, caller: Caller, id: str, body: Body | None = None
) -> GameView:
    """The caller's running game, or a new try. With no try left, it is their last game."""
    services.node.limits.spend(GAMES_OF_PLAYER, caller)
    game = await services.assignments.play(id, caller, body.request_id if body else None)
    return await services.reader.show(game, caller)


@router.post("/assignments/{id}/close")
async def close_assignment(services: Wired, caller: Caller, id: str) -> AssignmentView:
    """Close it now. Running tries end with the words found so far."""
    services.node.limits.spend(COMMANDS, caller)
    return await services.assignments.close(id, caller)


@router.get("/assignments/{id}/report")
async def get_report(services: Wired, caller: Caller, id: str) -> Report:
    """For leaders, at any time."""
    return await services.node.database.read(report, services.cache, id, caller)


@router.get(
    "/assignments/{id}/report.csv",
    response_class=Response,
    responses={200: {"content": {"text/csv": {"schema": {"type": "string"}}}}},
)
async def download_report(services: Wired, caller: Caller, id: str) -> Response:
    """The members, an empty row, and then the words. UTF-8, with a byte-order mark."""
    content = as_csv(await get_report(services, caller, id))
    name = quote((await get_assignment(services, caller, id))["title"], safe="")
    saved_as = f"attachment; filename=\"report.csv\"; filename*=UTF-8''{name}.csv"
    return Response(content, media_type="text/csv", headers={"content-disposition": saved_as})
