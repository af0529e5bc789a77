"""How often a player or an address may do things. Each node counts for itself."""

import math
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from wordtrail.rules.model.durations import MINUTE, SECOND
from wordtrail.rules.model.refusals import Refusal
from wordtrail.runtime.timing import Clock


class Rate(NamedTuple):
    """`burst` at once, and as many again in every `ms`."""

    what: str
    burst: int
    ms: int


class Cap(NamedTuple):
    """`most` at any one time."""

    what: str
    most: int


# An address may be a whole school.
REQUESTS = Rate("requests from this address", 5000, 10 * SECOND)
NEW_PLAYERS = Rate("new players from this address", 300, 10 * MINUTE)
GAMES_OF_ADDRESS = Rate("new games from this address", 600, 10 * MINUTE)
SOLVES = Rate("boards to solve from this address", 120, MINUTE)
WRONG_CODES = Rate("wrong room codes from this address", 200, 10 * MINUTE)
SIGN_INS_OF_ADDRESS = Rate("failed sign-ins from this address", 100, 10 * MINUTE)
SOCKETS_OF_ADDRESS = Cap("connections from this address", 500)

WORDS = Rate("words", 200, 10 * SECOND)
COMMANDS = Rate("commands", 300, MINUTE)
GAMES_OF_PLAYER = Rate("new games", 60, 5 * MINUTE)
EXPORTS = Rate("downloads", 5, 60 * MINUTE)
SIGN_INS_OF_NAME = Rate("failed sign-ins", 8, 4 * MINUTE)
SOCKETS_OF_PLAYER = Cap("connections of one player", 20)


class Limits:
    def __init__(self, clock: Clock, *, enabled: bool) -> None:
        self.enabled = enabled
        self._clock = clock
        # When each allowance will be whole again.
        self._whole_at: dict[tuple[Rate, str], float] = {}
        self._held: Counter[tuple[Cap, str]] = Counter()

    def hold(self, cap: Cap, who: str) -> None:
        if self.enabled and self._held[cap, who] >= cap.most:
            raise Refusal("rate_limited", f"Too many {cap.what}: the most is {cap.most}.")
        self._held[cap, who] += 1

    def release(self, cap: Cap, who: str) -> None:
        self._held[cap, who] -= 1
        if not self._held[cap, who]:
            del self._held[cap, who]

    def holds(self, cap: Cap, who: str) -> bool:
        """Counted also when limits are lifted."""
        return (cap, who) in self._held

    def spend(self, rate: Rate, who: str) -> None:
        if not self.enabled:
            return
        now = self._clock()
        whole_at = max(self._whole_at.get((rate, who), 0), now) + rate.ms / rate.burst
        if (wait := whole_at - now - rate.ms) >= 1:
            seconds = math.ceil(wait / 1000)
            detail = f"Too many {rate.what}. Try again in {seconds} s."
            raise Refusal("rate_limited", detail, retry_seconds=seconds)
        self._whole_at[rate, who] = whole_at

    @contextmanager
    def unless_it_works(self, rate: Rate, who: str) -> Iterator[None]:
        """Count only refusals. It spends first and refunds after, so parallel guesses all count."""
        self.spend(rate, who)
        guessed_wrong = False
        try:
            yield
        except Refusal as refusal:
            guessed_wrong = refusal.code != "rate_limited"
            raise
        finally:
            if not guessed_wrong and (rate, who) in self._whole_at:
                self._whole_at[rate, who] -= rate.ms / rate.burst

    async def sweep(self) -> None:
        now = self._clock()
        self._whole_at = {key: at for key, at in self._whole_at.items() if at > now}
