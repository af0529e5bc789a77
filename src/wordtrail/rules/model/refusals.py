"""Refused requests. The code is for programs and stays fixed; the detail is for players."""

from typing import Literal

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
        self, code: Code, detail: str, *, field: str | None = None, retry_seconds: int | None = None
    ) -> None:
        super().__init__(detail)
        self.code: Code = code
        self.detail = detail
        self.field = field
        self.retry_seconds = retry_seconds


def invalid(field: str, cause: str) -> Refusal:
    return Refusal("invalid_request", f"{field}: {cause}", field=field)


def no_such_game() -> Refusal:
    return Refusal("not_found", "There is no game with this id.")


def no_such_player() -> Refusal:
    return Refusal("not_found", "There is no player with this id.")


def not_a_player() -> Refusal:
    return Refusal("not_a_player", "You are watching this game, not playing in it.")
