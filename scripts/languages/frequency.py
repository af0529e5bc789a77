"""How often words are used, by wordfreq."""

import math
from collections.abc import Iterator

from wordfreq import get_frequency_dict

from languages.source import Frequency


def to_zipf(share: float) -> float:
    """On the Zipf scale, 3 is once in a million words, and 2 is a tenth of that."""
    return round(math.log10(share) + 9, 2) if share > 0 else 0.0


class Frequencies:
    def __init__(self, source: Frequency) -> None:
        self._own: dict[str, float] = get_frequency_dict(source.language)
        self._english: dict[str, float] = get_frequency_dict("en")
        self._also_written = source.also_written

    def ranked(self) -> list[str]:
        return sorted(self._own, key=lambda word: (-self._own[word], word))

    def zipf(self, spelling: str, english_share: float = 0.0) -> float:
        """A spelling's figure, less what that much English text would account for."""
        listed = plain = spelling.casefold()
        for letter, written in self._also_written.items():
            plain = plain.replace(letter, written)
        share = self._own.get(listed, 0.0)
        if plain != listed:
            share += self._own.get(plain, 0.0)
        return to_zipf(share and share - english_share * self._english.get(listed, 0.0))

    def spellings(self, listed: str) -> Iterator[str]:
        """What an entry of wordfreq's may stand for."""
        yield listed
        for letter, written in self._also_written.items():
            for start in range(len(listed)):
                if listed.startswith(written, start):
                    yield listed[:start] + letter + listed[start + len(written) :]
