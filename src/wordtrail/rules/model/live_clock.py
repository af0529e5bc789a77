"""Live's rounds follow from the time alone, so every node agrees on them and none is ever opened.

Logs store a round's number, so these lengths never change.
"""

from typing import Literal

from wordtrail.rules.model.durations import SECOND

PLAY_MS = 120 * SECOND
ROUND_MS = PLAY_MS + 30 * SECOND

Phase = Literal["playing", "results"]


def round_at(moment: int) -> int:
    return moment // ROUND_MS


def starts_at(number: int) -> int:
    return number * ROUND_MS


def ends_at(number: int) -> int:
    """When its play ends."""
    return starts_at(number) + PLAY_MS


def phase_at(moment: int) -> tuple[Phase, int]:
    """The phase, and how long it still lasts."""
    into = moment % ROUND_MS
    return ("playing", PLAY_MS - into) if into < PLAY_MS else ("results", ROUND_MS - into)
