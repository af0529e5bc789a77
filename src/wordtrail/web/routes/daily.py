"""The daily board."""

from fastapi import APIRouter

from wordtrail.queries.standings import LeaderPage, for_family
from wordtrail.rules.model.shapes import GameView
from wordtrail.runtime.limits import GAMES_OF_PLAYER
from wordtrail.sources import daily
from wordtrail.web.bodies import PAGE, Limit
from wordtrail.web.callers import Caller, Viewer, Wired
from wordtrail.web.openapi import TOKEN_OPTIONAL

router = APIRouter(tags=["daily"])


@router.post("/daily")
async def play_daily(services: Wired, caller: Caller) -> GameView:
    """Today's game for the caller: created once, and then the same one."""
    services.node.limits.spend(GAMES_OF_PLAYER, caller)
    return await services.reader.show(await services.daily.play(caller), caller)


@router.get("/daily", openapi_extra=TOKEN_OPTIONAL)
async def get_daily(services: Wired, viewer: Viewer) -> daily.DailyView:
    """How today stands for the caller. Asking starts no game."""
    return await services.node.database.read(daily.today, viewer, services.node.clock())


@router.get("/daily/leaderboard")
async def get_daily_leaderboard(
    services: Wired, cursor: str | None = None, limit: Limit = PAGE
) -> LeaderPage:
    """Today's best accounts."""
    page = await services.node.database.read(daily.leaders, services.node.clock(), cursor, limit)
    return for_family(page, services.node.family)
