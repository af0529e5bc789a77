"""The daily board, challenges, reviews and practice."""

from fastapi import APIRouter

from wordtrail.limits import COMMANDS, GAMES_OF_PLAYER
from wordtrail.lobby import daily
from wordtrail.lobby.challenges import ChallengePage, ChallengeView
from wordtrail.lobby.coach import MissPage
from wordtrail.lobby.standings import LeaderPage, for_family
from wordtrail.rules.review import Review
from wordtrail.rules.shapes import GameView
from wordtrail.web.bodies import PAGE, Body, Limit
from wordtrail.web.callers import Caller, Viewer, Wired
from wordtrail.web.operations import checked_id

router = APIRouter(tags=["learning"])


@router.post("/daily")
async def play_daily(services: Wired, caller: Caller) -> GameView:
    """Today's game for the caller: created once, and then the same one."""
    services.node.limits.spend(GAMES_OF_PLAYER, caller)
    return await services.reader.show(await services.daily.play(caller), caller)


@router.get("/daily")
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


@router.get("/games/{id}/review")
async def get_review(services: Wired, viewer: Viewer, id: str, player: str | None = None) -> Review:
    """What one player, by default the caller, missed in a finished classic game."""
    return await services.coach.review(id, player or viewer, viewer)


@router.get("/me/misses")
async def list_misses(services: Wired, caller: Caller) -> MissPage:
    """Common words that the caller missed in their last 20 games, and has not found since."""
    services.node.limits.spend(COMMANDS, caller)
    return await services.coach.misses(caller)


@router.post("/practice")
async def practise_misses(services: Wired, caller: Caller, body: Body | None = None) -> GameView:
    """An untimed round on a board that holds several of the caller's misses, as planted words."""
    game = await services.coach.practise(caller, body.request_id if body else None)
    return await services.reader.show(game, caller)


@router.post("/games/{id}/challenge")
async def send_challenge(services: Wired, caller: Caller, id: str) -> ChallengeView:
    """The caller's challenge for a finished classic game. Its link is /c/{id}."""
    services.node.limits.spend(COMMANDS, caller)
    return await services.challenges.send(checked_id(id), caller)


@router.get("/challenges/{id}")
async def get_challenge(services: Wired, viewer: Viewer, id: str) -> ChallengeView:
    return await services.challenges.get(id, viewer)


@router.post("/challenges/{id}/answer")
async def answer_challenge(services: Wired, caller: Caller, id: str) -> GameView:
    """The caller's game against the sender's ghost: created once, and then the same one."""
    return await services.reader.show(await services.challenges.answer(id, caller), caller)


@router.get("/me/challenges")
async def list_challenges(
    services: Wired, caller: Caller, cursor: str | None = None, limit: Limit = PAGE
) -> ChallengePage:
    """The challenges that the caller has sent, with who answered."""
    return await services.challenges.sent_by(caller, cursor, limit)
