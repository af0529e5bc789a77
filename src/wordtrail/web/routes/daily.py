"""The daily board."""

from wordtrail.queries import daily
from wordtrail.queries.standings import LeaderPage, for_family
from wordtrail.rules.model.settings import LanguageCode
from wordtrail.rules.model.shapes import GameView
from wordtrail.rules.sources.days import day_on
from wordtrail.runtime.limits import GAMES_OF_PLAYER
from wordtrail.web.bodies import PAGE, Day, InLanguage, Limit, Month, NewClear, language_asked
from wordtrail.web.callers import Caller, Viewer, Wired
from wordtrail.web.openapi import TOKEN_OPTIONAL
from wordtrail.web.routing import api_router
from wordtrail.words.languages.language import ENGLISH

router = api_router("daily")


@router.post("/daily")
async def play_daily(
    services: Wired,
    caller: Caller,
    body: InLanguage | None = None,
    language: LanguageCode = ENGLISH,
) -> GameView:
    """Today's game for the caller: created once, and then the same one."""
    services.node.limits.spend(GAMES_OF_PLAYER, caller)
    game = await services.daily.play(caller, language_asked(body, language))
    return await services.reader.show(game, caller)


@router.post("/daily/clear")
async def clear_daily(
    services: Wired,
    caller: Caller,
    body: NewClear | None = None,
    day: Day | None = None,
    language: LanguageCode = ENGLISH,
) -> GameView:
    """The caller's one untimed game on a day's board. Today's needs the timed try first.

    `day` is today unless it is given, in the body or the query.
    """
    services.node.limits.spend(GAMES_OF_PLAYER, caller)
    when = (body.day if body else None) or day
    game = await services.daily.clear(
        caller, language_asked(body, language), day_on(when) if when else None
    )
    return await services.reader.show(game, caller)


@router.get("/daily", openapi_extra=TOKEN_OPTIONAL)
async def get_daily(
    services: Wired, viewer: Viewer, language: LanguageCode = ENGLISH
) -> daily.DailyView:
    """How today stands for the caller. Asking starts no game."""
    node = services.node
    return await node.database.read(daily.today, services.cache, viewer, language, node.clock())


@router.get("/daily/calendar")
async def get_daily_calendar(
    services: Wired, caller: Caller, month: Month | None = None, language: LanguageCode = ENGLISH
) -> daily.Calendar:
    """The days of a month, by default this one, that the caller has played or begun to clear."""
    node = services.node
    return await node.database.read(
        daily.month_of, services.cache, caller, language, month, node.clock()
    )


@router.get("/daily/leaderboard")
async def get_daily_leaderboard(
    services: Wired,
    cursor: str | None = None,
    limit: Limit = PAGE,
    bots: bool = False,
    language: LanguageCode = ENGLISH,
) -> LeaderPage:
    """Today's best people with an account, or with `bots` the best bot accounts."""
    page = await services.node.database.read(
        daily.leaders, language, services.node.clock(), cursor, limit, bots=bots
    )
    return for_family(page, services.node.family)
