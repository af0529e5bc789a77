"""Challenges: sending one, and answering it."""

from wordtrail.queries.challenges import ChallengePage, ChallengeView, sent_by
from wordtrail.queries.paging import page_of
from wordtrail.queries.rivals import RivalPage, rivals_of
from wordtrail.rules.model.shapes import GameView
from wordtrail.runtime.limits import COMMANDS
from wordtrail.web.bodies import PAGE, Limit, NewChallenge
from wordtrail.web.callers import Caller, Viewer, Wired
from wordtrail.web.openapi import TOKEN_OPTIONAL
from wordtrail.web.operations import checked_id
from wordtrail.web.routing import api_router

router = api_router("challenges")


@router.post("/games/{id}/challenge")
async def send_challenge(
    services: Wired, caller: Caller, id: str, body: NewChallenge | None = None
) -> ChallengeView:
    """The caller's challenge for a finished classic game. Its link is /c/{id}."""
    services.node.limits.spend(COMMANDS, caller)
    return await services.challenges.send(checked_id(id), caller, body.to if body else None)


@router.get("/challenges/{id}", openapi_extra=TOKEN_OPTIONAL)
async def get_challenge(services: Wired, viewer: Viewer, id: str) -> ChallengeView:
    return await services.challenges.get(id, viewer)


@router.post("/challenges/{id}/answer")
async def answer_challenge(services: Wired, caller: Caller, id: str) -> GameView:
    """The caller's game against the sender's ghost: created once, and then the same one."""
    return await services.reader.show(await services.challenges.answer(id, caller), caller)


@router.post("/challenges/{id}/compare")
async def compare_daily_tries(services: Wired, caller: Caller, id: str) -> ChallengeView:
    """Answer a challenge on a daily board with the caller's own finished try at it."""
    services.node.limits.spend(COMMANDS, caller)
    return await services.challenges.compare(id, caller)


@router.get("/me/challenges")
async def list_challenges(
    services: Wired, caller: Caller, cursor: str | None = None, limit: Limit = PAGE
) -> ChallengePage:
    """The challenges that the caller has sent, with who answered."""
    node = services.node
    return await node.database.read(sent_by, services.cache, caller, node.clock(), cursor, limit)


@router.get("/me/rivals")
async def list_rivals(
    services: Wired, caller: Caller, cursor: str | None = None, limit: Limit = PAGE
) -> RivalPage:
    """Up to 100 players whom the caller has traded challenges with, and the tally with each."""
    rivals = await services.node.database.read(rivals_of, caller, family=services.node.family)
    items, following = page_of(rivals, cursor, limit)
    return {"items": items, "next": following}
