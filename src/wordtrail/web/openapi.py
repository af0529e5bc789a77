"""The REST API's description of itself. docs/openapi.json is made from it."""

from importlib.metadata import version
from typing import Any

from fastapi import FastAPI
from fastapi.openapi.utils import get_openapi
from pydantic import TypeAdapter

from wordtrail.rules.model.shapes import GameMessage, NoticeMessage
from wordtrail.web.problems import MEDIA_TYPE, Problem

# For a route that takes a `Viewer`. FastAPI alone would say that it needs a token.
TOKEN_OPTIONAL: dict[str, Any] = {"security": [{}]}

_PROBLEM = {MEDIA_TYPE: {"schema": {"$ref": "#/components/schemas/Problem"}}}
REFUSED: dict[int | str, dict[str, Any]] = {
    "4XX": {"description": "Refused", "content": _PROBLEM},
    503: {"description": "Try again", "content": _PROBLEM},
}
# Shapes that no route returns, but that clients need.
_OTHER_SHAPES = (Problem, GameMessage, NoticeMessage)


def describe(rest: FastAPI) -> dict[str, Any]:
    if rest.openapi_schema is None:
        schema = get_openapi(
            title="Wordtrail",
            version=version("wordtrail"),
            description="Ignore fields, message types and values that you do not know.",
            routes=rest.routes,
            separate_input_output_schemas=False,
        )
        _, others = TypeAdapter.json_schemas(
            [(shape, "serialization", TypeAdapter(shape)) for shape in _OTHER_SHAPES],
            ref_template="#/components/schemas/{model}",
        )
        schemas = others["$defs"] | schema["components"]["schemas"]
        schema["components"]["schemas"] = dict(sorted(schemas.items()))
        rest.openapi_schema = schema
    return rest.openapi_schema
