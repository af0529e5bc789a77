"""How often a player or an address may do things. Each node counts for itself."""

import asyncio
import math
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from typing import NamedTuple

from wordtrail.rules.model.durations import HOUR, MINUTE, SECOND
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


# An address may be a school of 600, who all do the same thing at the same moment.
REQUESTS = Rate("requests from this address", 30_000, 30 * SECOND)
NEW_GUESTS = Rate("new guests from this address", 1800, HOUR)
SIGN_UPS = Rate("sign-ups from this address", 1800, HOUR)
GAMES_OF_ADDRESS = Rate("new games from this address", 3000, 10 * MINUTE)
SOLVES = Rate("boards to solve from this address", 1200, 2 * MINUTE)
REPORTS_OF_ADDRESS = Rate("reports from this address", 60, HOUR)
# A whole school may mistype at once. These allowances refill slowly, so guessing stays slow.
WRONG_CODES = Rate("wrong room codes from this address", 1200, HOUR)
SIGN_INS_OF_ADDRESS = Rate("failed sign-ins from this address", 600, HOUR)
WRONG_PASSES = Rate("wrong passes from this address", 150, 30 * MINUTE)
WRONG_PASSES_OF_GROUP = Rate("wrong passes for this group", 1200, HOUR)
WRONG_GROUP_CODES = Rate("wrong group codes from this address", 300, HOUR)
# Two tabs each, twice over: after the Wi-Fi drops, the dead sockets count until they time out.
SOCKETS_OF_ADDRESS = Cap("connections from this address", 3000)
WAITING_TRIES = Cap("tries waiting to be checked", 2000)

WORDS = Rate("words", 200, 10 * SECOND)
COMMANDS = Rate("commands", 300, MINUTE)
GAMES_OF_PLAYER = Rate("new games", 60, 5 * MINUTE)
NEW_PUPILS = Rate("new rosters", 60, HOUR)
EXPORTS = Rate("downloads", 5, 60 * MINUTE)
REPORTS_OF_PLAYER = Rate("reports", 10, HOUR)
SIGN_INS_OF_NAME = Rate("failed sign-ins", 8, 4 * MINUTE)
SOCKETS_OF_PLAYER = Cap("connections of one player", 20)


@dataclass(slots=True)
class _Tries:
    """The tries that are under way against one allowance."""

    checking: int = 0
    # Whoever holds this is the next to be checked.
    queue: asyncio.Lock = field(default_factory=asyncio.Lock)
    one_ended: asyncio.Event = field(default_factory=asyncio.Event)


class Limits:
    def __init__(self, clock: Clock, *, enabled: bool) -> None:
        self.enabled = enabled
        self._clock = clock
        # The time at which each allowance will be full again.
        self._full_at: dict[tuple[Rate, str], float] = {}
        self._held: Counter[tuple[Cap, str]] = Counter()
        self._tries: dict[str, _Tries] = {}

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
        if self.enabled:
            self._left_or_refuse(rate, who)
            self._charge(rate, who)

    @asynccontextmanager
    async def counting_failures(self, rate: Rate, who: str) -> AsyncIterator[None]:
        """Count only the tries that are refused.

        No more are checked at once than may still fail, so guessing in parallel gains nothing.
        The others wait their turn.
        """
        if not self.enabled:
            yield
            return
        key = f"{rate.what}: {who}"
        self.hold(WAITING_TRIES, key)
        tries = self._tries.setdefault(key, _Tries())
        try:
            async with tries.queue:
                while tries.checking >= self._left_or_refuse(rate, who):
                    tries.one_ended.clear()
                    await tries.one_ended.wait()
            tries.checking += 1
            try:
                yield
            except Refusal as refusal:
                if refusal.code != "rate_limited":
                    self._charge(rate, who)
                raise
            finally:
                tries.checking -= 1
                tries.one_ended.set()
        finally:
            self.release(WAITING_TRIES, key)
            if not self.holds(WAITING_TRIES, key):
                del self._tries[key]

    async def sweep(self) -> None:
        now = self._clock()
        self._full_at = {key: at for key, at in self._full_at.items() if at > now}

    def _left_or_refuse(self, rate: Rate, who: str) -> int:
        owed_ms = max(0, self._full_at.get((rate, who), 0) - self._clock())
        each_ms = rate.ms / rate.burst
        if (wait := owed_ms + each_ms - rate.ms) >= 1:
            seconds = math.ceil(wait / 1000)
            detail = f"Too many {rate.what}. Try again in {_in_words(seconds)}."
            raise Refusal("rate_limited", detail, "wait", seconds=seconds, retry_seconds=seconds)
        return max(1, int((rate.ms - owed_ms) / each_ms))

    def _charge(self, rate: Rate, who: str) -> None:
        since = max(self._full_at.get((rate, who), 0), self._clock())
        self._full_at[rate, who] = since + rate.ms / rate.burst


def _in_words(seconds: int) -> str:
    return f"{seconds} s" if seconds < 120 else f"{math.ceil(seconds / 60)} minutes"
