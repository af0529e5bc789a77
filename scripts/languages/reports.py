"""Lists to read when labelling a language, in natural spelling and most frequent first."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import chain, islice

from languages.entries import Entries
from languages.folding import Folding
from languages.frequency import Frequencies
from languages.word_lists import PLANTED_LETTERS, WordLists

MOST_FREQUENT = 10_000
LISTS = {
    "planting": "common headwords of 4 to 9 letters that are not rude",
    "short": "accepted words of 2 and 3 letters",
    "common": "common words",
    "names": "common words that the dictionary also has as a name or an abbreviation",
    "capitalised": "headwords that count in spite of a capital",
    "compounds": "headwords that were made by the rules of compounding",
}


@dataclass(frozen=True)
class Reports:
    entries: Entries
    lists: WordLists
    frequencies: Frequencies
    folding: Folding

    def refused(self) -> list[str]:
        spelled = filter(self.folding.word, self.frequencies.ranked())
        top = islice(spelled, MOST_FREQUENT)
        return [word for word in top if self.folding.word(word) not in self.lists.words]

    def listing(self, name: str) -> list[str]:
        """With a star after each word that is not common, where a list has both grades."""
        spellings, common = self.lists.spellings, self.lists.common
        make = {
            "planting": self._planting,
            "short": self._short,
            "common": self._common,
            "names": self._names,
            "capitalised": self._capitalised,
            "compounds": self._compounds,
        }[name]
        forms = set(make()) & spellings.keys()
        ranked = sorted(forms, key=lambda form: (-self.frequencies.zipf(form), form))
        return [form if spellings[form] in common else f"{form}*" for form in ranked]

    def entries_with(self, spellings: list[str]) -> Iterable[str]:
        """Each entry that has one of these among its forms, to show what `headword+` covers."""
        wanted = set(map(self.folding.word, spellings)) - {""}
        for group in (self.entries.words, self.entries.compounds, self.entries.refused):
            note = " (refused)" if group is self.entries.refused else ""
            for headword, forms in group.items():
                if not wanted.isdisjoint(map(self.folding.word, forms)):
                    yield f"{headword}+{note}: {' '.join(forms)}"

    def _planting(self) -> Iterable[str]:
        fit = {word for word in self.lists.common - self.lists.rude if len(word) in PLANTED_LETTERS}
        headwords = chain(self.entries.words, self.entries.compounds)
        return (headword for headword in headwords if self.folding.word(headword) in fit)

    def _short(self) -> Iterable[str]:
        return (form for form, word in self.lists.spellings.items() if len(word) <= 3)

    def _common(self) -> Iterable[str]:
        return (form for form, word in self.lists.spellings.items() if word in self.lists.common)

    def _names(self) -> Iterable[str]:
        names = {name.lower() for name in self.entries.refused}
        return (form for form in self._common() if form.lower() in names)

    def _capitalised(self) -> Iterable[str]:
        return (headword for headword in self.entries.words if not headword.islower())

    def _compounds(self) -> Iterable[str]:
        return self.entries.compounds
