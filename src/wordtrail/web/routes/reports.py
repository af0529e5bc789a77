"""Telling the operator about a player."""

from pydantic import AliasChoices, Field
from typing_extensions import TypedDict

from wordtrail.admin import reports
from wordtrail.runtime.limits import REPORTS_OF_ADDRESS, REPORTS_OF_PLAYER
from wordtrail.store.ids import new_id
from wordtrail.store.reports import StoredReport
from wordtrail.web.bodies import Plain
from wordtrail.web.callers import Address, Caller, Wired
from wordtrail.web.routing import api_router

router = api_router("players")


class NewReport(Plain):
    player: str = Field(max_length=100, description="Their id.")
    reason: str = Field(max_length=10_000, description="1 to 1,000 characters.")
    game: str | None = Field(
        default=None,
        max_length=100,
        validation_alias=AliasChoices("game", "game_id"),
        description="The id of a game that they were in.",
    )


class Reported(TypedDict):
    id: str


@router.post("/reports")
async def report_player(
    services: Wired, caller: Caller, address: Address, body: NewReport
) -> Reported:
    """Only the site's operators see it."""
    node = services.node
    node.limits.spend(REPORTS_OF_PLAYER, caller)
    node.limits.spend(REPORTS_OF_ADDRESS, address)
    report = StoredReport(
        new_id(), caller, body.player, body.game or None, body.reason, node.clock()
    )
    return {"id": await node.writer.write(reports.make, services.cache, report)}
