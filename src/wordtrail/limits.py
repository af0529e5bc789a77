"""How often a player or an address may do things. Each node counts for itself."""

import math
from typing import NamedTuple

from wordtrail.rules.refusals import Refusal
from wordtrail.timing import MINUTE, Clock


class Rate(NamedTuple):
    """`burst` at once, and as many again in every `ms`."""

    what: str
    burst: int
    ms: int


SIGN_INS_OF_NAME = Rate("failed sign-ins", 8, 4 * MINUTE)
SIGN_INS_OF_ADDRESS = Rate("failed sign-ins from this address", 100, 10 * MINUTE)


class Limits:
    def __init__(self, clock: Clock, *, enabled: bool) -> None:
        self.enabled = enabled
        self._clock = clock
        # When each allowance will be whole again.
        self._whole_at: dict[tuple[Rate, str], float] = {}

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

    def refund(self, rate: Rate, who: str) -> None:
        if (rate, who) in self._whole_at:
            self._whole_at[rate, who] -= rate.ms / rate.burst

    async def sweep(self) -> None:
        now = self._clock()
        self._whole_at = {key: at for key, at in self._whole_at.items() if at > now}
