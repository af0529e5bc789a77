"""What the harness knows of a parser, and the one rule that all of them must keep."""

from collections.abc import Callable
from functools import partial
from random import Random
from typing import NamedTuple

LONGEST_REFUSAL = 500


class Target(NamedTuple):
    name: str
    # Makes an input of about this length, and gives a call that reads it and checks the result.
    make: Callable[[Random, int], partial[None]]
    refusal: type[Exception]
    # The longest input that the product lets through to it, in characters.
    longest: int
    # The CPU time that any input may take, and what is added for each 100,000 characters.
    seconds: float = 0.25
    seconds_per_100k: float = 2.5

    def case(self, seed: int, number: int, longest: int) -> tuple[partial[None], int]:
        """The same arguments give the same call and length. Most inputs are not stretched."""
        random = Random(f"{self.name}/{seed}/{number}")
        most = min(longest, self.longest)
        lengths = [0, min(most, 2_000), min(most, 20_000), random.randint(0, most), most]
        (length,) = random.choices(lengths, weights=[900, 60, 36, 2, 2])
        return self.make(random, length), length

    def accepts(self, call: partial[None]) -> bool:
        """False for a clear refusal. Anything else that goes wrong is raised."""
        try:
            call()
        except self.refusal as error:
            message = str(error)
            assert 10 < len(message) <= LONGEST_REFUSAL, f"a refusal of {len(message)} characters"
            assert message.isprintable(), f"a refusal that cannot be shown: {message!r}"
            return False
        return True
