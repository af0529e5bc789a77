"""Randomness that a seed repeats exactly, on every machine and in every release.

The `random` module promises that for `random()` alone, not for `shuffle` or `choice`. Any change
to the numbers drawn here moves every seeded board.
"""

import hashlib
import struct
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from itertools import count
from typing import TypeVar

T = TypeVar("T")

_RANGE = 1 << 64


def normalize_seed(text: str) -> str:
    """One form for seeds that differ only in case, surrounding spaces or Unicode form."""
    folded = unicodedata.normalize("NFKC", text).casefold()
    return unicodedata.normalize("NFKC", folded).strip()


class Chance:
    """Draws from SHA-256 of the seed and a counter. The seed is taken exactly as given."""

    def __init__(self, seed: str) -> None:
        self._numbers = _numbers(seed.encode("utf-8", errors="surrogatepass"))

    def below(self, n: int) -> int:
        """A whole number from 0 to n - 1, each equally likely."""
        if not 0 < n <= _RANGE:
            raise ValueError(f"Cannot draw one of {n} choices.")
        unbiased = _RANGE - _RANGE % n
        while (number := next(self._numbers)) >= unbiased:
            pass
        return number % n

    def fraction(self) -> float:
        """A number from 0 up to, but not including, 1."""
        return self.below(1 << 53) / (1 << 53)

    def pick(self, choices: Sequence[T]) -> T:
        return choices[self.below(len(choices))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        result = list(items)
        for last in range(len(result) - 1, 0, -1):
            other = self.below(last + 1)
            result[last], result[other] = result[other], result[last]
        return result


def _numbers(seed: bytes) -> Iterator[int]:
    for block in count():
        yield from struct.unpack(">4Q", hashlib.sha256(seed + block.to_bytes(8, "big")).digest())
