"""Turns whatever went wrong into a refusal, and a refusal into an HTTP answer."""

import logging
import re
from collections.abc import Mapping, Sequence
from http import HTTPStatus
from typing import Annotated, Any, NotRequired

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from pydantic import ValidationError
from starlette.exceptions import HTTPException
from typing_extensions import TypedDict

from wordtrail.rules.model.about import about
from wordtrail.rules.model.causes import Cause
from wordtrail.rules.model.refusals import Code, Refusal, faulty, unusable
from wordtrail.store.database import StoreError
from wordtrail.words.grid.causes import Explained, Values, explained
from wordtrail.words.grid.errors import BoardError, SpellingError, WordFileError, WordsError

log = logging.getLogger(__name__)

MEDIA_TYPE = "application/problem+json"

# Any other refusal is of something that the game's present state does not allow: 409.
_STATUS: dict[Code, int] = {
    "invalid_request": 422,
    "unauthenticated": 401,
    "foreign_origin": 403,
    "wrong_password": 403,
    "daily_first": 403,
    "not_leader": 403,
    "not_operator": 403,
    "suspended": 403,
    "group_only": 403,
    "sealed": 403,
    "locked": 403,
    "removed": 403,
    "not_host": 403,
    "no_account": 403,
    "not_a_player": 403,
    "not_found": 404,
    "too_large": 413,
    "rate_limited": 429,
    "server_error": 500,
    "unavailable": 503,
}
_FIELDS = {BoardError: "board", SpellingError: "word", WordFileError: "file"}
_HEADERS = {401: {"WWW-Authenticate": "Bearer"}, 503: {"Retry-After": "1"}}


class Caused(TypedDict):
    cause: NotRequired[Annotated[Cause, about("Fixed, for wording the text in another language.")]]
    values: NotRequired[Annotated[Values, about("What the wording of the `cause` mentions.")]]


class Problem(Caused):
    title: str
    status: int
    code: Annotated[str, about("Fixed, for programs.")]
    detail: Annotated[str, about("For a player to read.")]
    field: Annotated[str | None, about("The request's field that is at fault.")]


def caused(why: Refusal | Explained) -> Caused:
    return {"cause": why.cause, "values": why.values} if why.cause else {}


def as_refusal(error: Exception) -> Refusal:
    match error:
        case Refusal():
            return error
        case WordsError():
            return unusable(error, _FIELDS.get(type(error)))
        case ValidationError() | RequestValidationError():
            return _describe(error.errors())
        case StoreError():
            return Refusal("unavailable", "The server cannot reach its database. Try again.")
        case _:
            log.error("A request failed", exc_info=error)
            return Refusal("server_error", "Something went wrong on the server.")


def problem_response(
    refusal: Refusal, status: int | None = None, headers: Mapping[str, str] | None = None
) -> JSONResponse:
    status = status or _STATUS.get(refusal.code, 409)
    problem: Problem = {
        "title": HTTPStatus(status).phrase,
        "status": status,
        "code": refusal.code,
        "detail": refusal.detail,
        "field": refusal.field,
        **caused(refusal),
    }
    if refusal.retry_seconds:
        headers = {"Retry-After": str(refusal.retry_seconds)}
    return JSONResponse(problem, status, headers or _HEADERS.get(status), MEDIA_TYPE)


def answer_errors_as_problems(app: FastAPI) -> None:
    async def handle(_: Request, error: Exception) -> JSONResponse:
        if not isinstance(error, HTTPException):
            return problem_response(as_refusal(error))
        if error.status_code == 404:
            return problem_response(Refusal("not_found", "There is nothing at this address."))
        refusal = Refusal("invalid_request", f"{error.detail}.")
        return problem_response(refusal, error.status_code, error.headers)

    for kind in (Refusal, WordsError, RequestValidationError, StoreError, HTTPException, Exception):
        app.add_exception_handler(kind, handle)


def _describe(errors: Sequence[Mapping[str, Any]]) -> Refusal:
    """Names each field at fault. It never repeats a value, which might be a password."""
    faults: dict[str | None, str] = {}
    for error in errors:
        names = [part for part in error["loc"] if part not in ("body", "query", "path")]
        # An assignment's settings are named as any game's are, so that a form can point at them.
        if len(names) > 1 and names[0] == "game":
            del names[0]
        if error["type"] == "json_invalid":
            faults[None] = "The body is not valid JSON."
        elif not names:
            faults[None] = "The body must be a JSON object."
        else:
            # A field of several types fails once for each. The first is the usual one.
            field = str(names[0])[:40].encode(errors="replace").decode()
            fault = _FAULTS.get(error["type"]) or _PYDANTIC_OPENING.sub("it must", error["msg"])
            fault = fault.removesuffix(".")
            faults.setdefault(field, f"{field}: {fault[0].lower()}{fault[1:]}.")
    detail = " ".join([*faults.values()][:3])
    return faulty(next(iter(faults)), detail, *_cause_of(errors[0]))


def _cause_of(error: Mapping[str, Any]) -> tuple[Cause | None, Values]:
    context = error.get("ctx", {})
    match error["type"]:
        case "value_error":
            why = explained(context["error"])
            return why.cause, why.values
        case "greater_than_equal":
            return "too_small", {"least": context["ge"]}
        case "less_than_equal":
            return "too_big", {"most": context["le"]}
        case "string_too_long":
            return "too_long", {"most": context["max_length"]}
        case "too_long":
            return "too_many_items", {"most": context["max_length"]}
        case "int_type" | "int_parsing" | "int_from_float":
            return "not_a_number", {}
        case "missing" | "string_too_short" | "too_short":
            return "missing", {}
        case _:
            return None, {}


_PYDANTIC_OPENING = re.compile(r"^((Input|String|List) should|Value error, (The \w+ )?must)")
_FAULTS = {"extra_forbidden": "there is no such setting", "missing": "this is required"}
