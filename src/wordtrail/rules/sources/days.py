"""The daily board's days, and its secrecy.

A game that would give a daily board away is veiled (hidden) until that day ends. A caller must
pass `DAILY_FINISHER` as the viewer to show it. If a route skips the check, the board stays hidden.
"""

from datetime import date, timedelta

from wordtrail.rules.model.durations import DAY
from wordtrail.rules.model.game import Game

# Stands for any viewer who has finished that day's board. It is nobody's id.
DAILY_FINISHER = "(daily finisher)"
_FIRST_DAY = date(1970, 1, 1)


def day_of(moment: int) -> int:
    """Whole UTC days since 1970."""
    return moment // DAY


def date_of(day: int) -> str:
    return (_FIRST_DAY + timedelta(day)).isoformat()


def day_on(when: date) -> int:
    return (when - _FIRST_DAY).days


def veil_of(game: Game, now: int) -> int | None:
    """The day whose board this game would give away, while that day lasts."""
    day = game.source.veiled_day
    return day if day is not None and day_of(now) <= day else None


def is_veiled(game: Game, viewer: str | None, now: int) -> bool:
    return veil_of(game, now) is not None and viewer != DAILY_FINISHER and viewer not in game.seats
