"""Who plays whom in quick match."""

from collections.abc import Iterable
from typing import NamedTuple

from wordtrail.rules.model.game import is_bot_account
from wordtrail.rules.modes.bots import Level

MOST_PLAYERS = 4
# Two who suit each other wait this long, in case a third and a fourth are about to come.
GATHER_MS = 2000
BOT_MS = 15_000
FIRST_GAP = 200
GAP_A_SECOND = 100


class Ticket(NamedTuple):
    player: str
    rating: int
    since: int


class Pairing(NamedTuple):
    players: tuple[str, ...]
    bot: Level | None = None


def pair(tickets: Iterable[Ticket], now: int) -> list[Pairing]:
    """The matches for one game mode. Whoever has waited longest chooses first.

    Bot accounts meet only one another.
    """
    waiting = sorted(tickets, key=lambda ticket: (ticket.since, ticket.player))
    pairings = []
    while waiting:
        first, *waiting = waiting
        waited = now - first.since
        alike = [t for t in waiting if is_bot_account(t.player) == is_bot_account(first.player)]
        near = sorted(alike, key=lambda ticket: abs(ticket.rating - first.rating))
        rivals = [t for t in near[: MOST_PLAYERS - 1] if _suits(first, t, waited)]
        if len(rivals) == MOST_PLAYERS - 1 or (rivals and waited >= GATHER_MS):
            pairings.append(Pairing(tuple(ticket.player for ticket in (first, *rivals))))
            waiting = [ticket for ticket in waiting if ticket not in rivals]
        elif waited >= BOT_MS:
            pairings.append(Pairing((first.player,), level_for(first.rating)))
    return pairings


def _suits(first: Ticket, other: Ticket, waited: int) -> bool:
    """The allowed rating gap grows with the wait. Once a bot is due, any person suits."""
    gap = FIRST_GAP + GAP_A_SECOND * max(0, waited) / 1000
    return waited >= BOT_MS or abs(first.rating - other.rating) <= gap


def level_for(rating: int) -> Level:
    return "easy" if rating < 1400 else "medium" if rating < 1700 else "hard"
