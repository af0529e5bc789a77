"""The JSON Schema of everything that is said over STOMP. docs/stomp.json is made from it."""

from typing import Any, Literal

from pydantic import TypeAdapter
from typing_extensions import TypedDict

from wordtrail.accounts.players import SignedIn
from wordtrail.queries.listing import GamePage
from wordtrail.rules.model.refusals import Code
from wordtrail.rules.model.shapes import GameMessage, GameView, NoticeMessage, VerdictView
from wordtrail.rules.views.live_view import LiveView
from wordtrail.web import bodies
from wordtrail.web.connection import CHANGES, GAMES, LIVE, LOBBY, NOTIFICATIONS, REPLIES
from wordtrail.web.operations import GAME_ACTIONS
from wordtrail.web.problems import Caused


class Reply(TypedDict):
    request_id: str | None
    ok: Literal[True]
    data: VerdictView | GameView | GamePage | SignedIn


class Error(Caused):
    code: Code
    detail: str
    field: str | None


class RefusedReply(TypedDict):
    request_id: str | int | None
    ok: Literal[False]
    error: Error


class NoSuchGame(TypedDict):
    type: Literal["not_found"]
    seq: Literal[0]
    detail: str


_BODIES: dict[str, Any] = {
    "/app/register": bodies.NewGuest,
    "/app/live": bodies.InLanguage,
    "/app/games/list": bodies.GameQuery,
    "/app/games/create": bodies.NewGame,
    "/app/games/{id}/info": bodies.Body,
    "/app/games/{id}/words": bodies.NewWord,
    "/app/games/{id}/bots": bodies.NewBot,
    **{f"/app/games/{{id}}/{name}": bodies.Body for name in GAME_ACTIONS},
}
_MESSAGES: dict[str, Any] = {
    REPLIES: Reply | RefusedReply,
    NOTIFICATIONS: NoticeMessage,
    LOBBY: NoticeMessage,
    LIVE: LiveView,
    LIVE + "/{language}": LiveView,
    f"{GAMES}{{id}}": GameMessage | NoSuchGame,
    f"{GAMES}{{id}}{CHANGES}": GameMessage | NoSuchGame,
}


def stomp_schema() -> dict[str, Any]:
    schemas, shared = TypeAdapter.json_schemas(
        [(name, "validation", TypeAdapter(shape)) for name, shape in (_BODIES | _MESSAGES).items()]
    )
    return {
        "send": {name: schemas[name, "validation"] for name in _BODIES},
        "subscribe": {name: schemas[name, "validation"] for name in _MESSAGES},
        **shared,
    }
