"""Refused requests. The code is for programs and stays fixed; the detail is for players.

Pages in another language than English word a refusal by its code. Give it a cause as well if a
person can meet it, and the code alone would not tell them what is wrong.
"""

from typing import Literal

from wordtrail.rules.model.causes import Cause
from wordtrail.words.grid.causes import Value, Values, explained

Code = Literal[
    "invalid_request",
    "unauthenticated",
    "foreign_origin",
    "wrong_password",
    "not_found",
    "name_taken",
    "not_host",
    "not_open",
    "not_active",
    "not_finished",
    "not_a_player",
    "not_your_turn",
    "no_players",
    "has_clock",
    "paused",
    "locked",
    "removed",
    "no_hint",
    "no_misses",
    "no_account",
    "daily_first",
    "not_leader",
    "not_operator",
    "suspended",
    "changed_since",
    "group_only",
    "sealed",
    "too_large",
    "rate_limited",
    "unavailable",
    "server_error",
]


class Refusal(Exception):
    def __init__(
        self,
        code: Code,
        detail: str,
        cause: Cause | None = None,
        /,
        *,
        field: str | None = None,
        retry_seconds: int | None = None,
        **values: Value,
    ) -> None:
        super().__init__(detail)
        self.code: Code = code
        self.detail = detail
        self.cause: Cause | None = cause
        self.values = values
        self.field = field
        self.retry_seconds = retry_seconds


def invalid(field: str, detail: str, cause: Cause | None = None, /, **values: Value) -> Refusal:
    return faulty(field, f"{field}: {detail}", cause, values)


def unusable(error: Exception, field: str | None) -> Refusal:
    """For a word, a board or a file."""
    why = explained(error)
    return faulty(field, str(error), why.cause, why.values)


def faulty(field: str | None, detail: str, cause: Cause | None, values: Values) -> Refusal:
    refusal = Refusal("invalid_request", detail, cause, field=field)
    refusal.values = values
    return refusal


def no_such_game() -> Refusal:
    return Refusal("not_found", "There is no game with this id.")


def no_such_player() -> Refusal:
    return Refusal("not_found", "There is no player with this id.")


def not_a_player() -> Refusal:
    return Refusal("not_a_player", "You are watching this game, not playing in it.")
