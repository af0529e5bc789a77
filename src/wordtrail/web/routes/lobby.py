"""Quick match and leaderboards."""

from wordtrail.queries.standings import LeaderPage, for_family, leaderboard
from wordtrail.rules.model.settings import LanguageCode, ModeName
from wordtrail.runtime.limits import GAMES_OF_PLAYER
from wordtrail.sources.quick_match import Queue, QueueView
from wordtrail.store.records import Measure
from wordtrail.web.bodies import PAGE, Limit, NewTicket
from wordtrail.web.callers import Caller, Wired
from wordtrail.web.routing import api_router
from wordtrail.words.languages.language import ENGLISH

router = api_router("lobby")


@router.post("/queue")
async def join_queue(services: Wired, caller: Caller, body: NewTicket) -> QueueView:
    """Wait for a quick match. A ticket lives while its player has a socket or asks every 15 s."""
    queue = Queue(body.mode, body.language or ENGLISH)
    if body.bot:
        services.node.limits.spend(GAMES_OF_PLAYER, caller)
        return await services.quick_match.play_bot(caller, queue)
    return await services.quick_match.ask(caller, queue)


@router.get("/queue")
async def get_queue(services: Wired, caller: Caller) -> QueueView:
    """`game_id` is the match that the caller has been seated in, while they are playing it."""
    return await services.quick_match.ask(caller, None)


@router.delete("/queue")
async def leave_queue(services: Wired, caller: Caller) -> QueueView:
    """Stop waiting. If it is too late for that, `game_id` names the match."""
    return await services.quick_match.cancel(caller)


@router.get("/leaderboards/{mode}/{measure}")
async def get_leaderboard(
    services: Wired,
    mode: ModeName,
    measure: Measure,
    cursor: str | None = None,
    limit: Limit = PAGE,
    bots: bool = False,
    language: LanguageCode = ENGLISH,
) -> LeaderPage:
    """The best 1,000 people, or with `bots` bot accounts. `wins` counts rated matches only.

    High scores are kept for each `language`. Ratings and wins are over all of them.
    """
    page = await services.node.database.read(
        leaderboard, mode, measure, language, cursor, limit, bots=bots
    )
    return for_family(page, services.node.family)
