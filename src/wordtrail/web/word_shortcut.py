"""A short cut for `POST /games/{id}/words`, which is most of a REST client's requests.

It takes only a good body from a known player. Anything else goes on to the route itself, so
every mistake is explained in one place.
"""

import re

from pydantic import ValidationError
from starlette.requests import Request
from starlette.responses import Response

from wordtrail.web import cookie, operations
from wordtrail.web.bodies import NewWord
from wordtrail.web.encoding import json_response
from wordtrail.web.problems import as_refusal, problem_response

PATH = re.compile(r"/api/v1/games/([a-z0-9]+)/words")


async def answer_word(request: Request, game_id: str) -> Response | None:
    services: operations.Services = request.state.services
    header = request.headers.get("authorization")
    token = cookie.read(request) if header is None else header.partition("Bearer ")[2]
    try:
        word = NewWord.model_validate_json(await request.body())
    except ValidationError:
        return None
    try:
        bearer = await services.tokens.recent_bearer(token) if token else None
        if bearer is None:
            return None
        arrived = request.state.arrived
        return json_response(
            await operations.play_word(services, bearer.player, game_id, word, arrived)
        )
    except Exception as error:
        return problem_response(as_refusal(error))
