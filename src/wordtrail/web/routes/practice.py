"""Reviews of finished games, and practice on missed words."""

from typing import Annotated

from fastapi import Query

from wordtrail.rules.model.settings import LanguageCode
from wordtrail.rules.model.shapes import GameView
from wordtrail.rules.stats.review import Review
from wordtrail.runtime.limits import COMMANDS
from wordtrail.sources.practice import MissPage
from wordtrail.web.bodies import Body, Limit
from wordtrail.web.callers import Caller, Viewer, Wired
from wordtrail.web.openapi import TOKEN_OPTIONAL
from wordtrail.web.routing import api_router
from wordtrail.words.languages.language import ENGLISH

router = api_router("practice")

NoSpoilers = Annotated[
    bool, Query(description="Leave out the words of daily boards that the caller may still clear.")
]


@router.get("/games/{id}/review", openapi_extra=TOKEN_OPTIONAL)
async def get_review(services: Wired, viewer: Viewer, id: str, player: str | None = None) -> Review:
    """What one player, by default the caller, missed in a finished classic game."""
    return await services.practice.review(id, player or viewer, viewer)


@router.get("/me/misses")
async def list_misses(
    services: Wired,
    caller: Caller,
    cursor: str | None = None,
    limit: Limit | None = None,
    no_spoilers: NoSpoilers = False,
    language: LanguageCode = ENGLISH,
) -> MissPage:
    """Words to practise: the latest best miss, earlier targets, and misses of the last 20 games."""
    services.node.limits.spend(COMMANDS, caller)
    return await services.practice.misses(caller, language, cursor, limit, no_spoilers=no_spoilers)


@router.post("/practice")
async def start_practice(
    services: Wired,
    caller: Caller,
    body: Body | None = None,
    no_spoilers: NoSpoilers = False,
    language: LanguageCode = ENGLISH,
) -> GameView:
    """An untimed round on a board that holds 3 to 6 of the caller's misses, as planted words."""
    request_id = body.request_id if body else None
    game = await services.practice.practise(caller, language, request_id, no_spoilers=no_spoilers)
    return await services.reader.show(game, caller)
