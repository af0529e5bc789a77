"""Tell nouns from names, in a language that gives both a capital."""

import csv
import io
from collections.abc import Set

from languages.packages import read_noun_table
from languages.source import Nouns

# A shorter noun ends many a name by chance.
MIN_ENDING = 4


class NounTable:
    def __init__(self, source: Nouns) -> None:
        self.nouns: set[str] = set()
        self.names: set[str] = set()
        self._noun_flags = set(source.noun_flags)
        for row in csv.DictReader(io.StringIO(read_noun_table(source))):
            is_name = any(kind in row[source.kind_column] for kind in source.name_kinds)
            (self.names if is_name else self.nouns).add(row[source.word_column])

    def is_noun(self, stem: str, flags: Set[str], other_words: Set[str]) -> bool:
        if stem in self.nouns:
            return True
        if stem in self.names:
            return False
        endings = (stem[start:].capitalize() for start in range(3, len(stem) - MIN_ENDING + 1))
        return (
            not self._noun_flags.isdisjoint(flags)
            # A verb or an adjective that is used as a noun.
            or stem.lower() in other_words
            or any(ending in self.nouns for ending in endings)
        )
