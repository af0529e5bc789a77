"""Live: one board for everybody."""

from wordtrail.rules.model.settings import LanguageCode
from wordtrail.rules.model.shapes import GameView
from wordtrail.rules.views.live_view import LiveView
from wordtrail.web import operations
from wordtrail.web.bodies import InLanguage, language_asked
from wordtrail.web.callers import Caller, Viewer, Wired
from wordtrail.web.encoding import UncheckedRoute
from wordtrail.web.openapi import TOKEN_OPTIONAL
from wordtrail.web.routing import api_router
from wordtrail.words.languages.language import ENGLISH

router = api_router("live", route_class=UncheckedRoute)


@router.post("/live")
async def join_live(
    services: Wired,
    caller: Caller,
    body: InLanguage | None = None,
    language: LanguageCode = ENGLISH,
) -> GameView:
    """The caller's one game in the current round. During its results, nobody new can join."""
    return await operations.join_live(services, caller, language_asked(body, language))


@router.get("/live", openapi_extra=TOKEN_OPTIONAL)
async def get_live(services: Wired, viewer: Viewer, language: LanguageCode = ENGLISH) -> LiveView:
    """The current round. Asking joins nothing."""
    return await services.live_standings[language].view(viewer)
