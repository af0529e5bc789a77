"""Apply the labelled lists to the dictionary's entries, and grade what is left."""

from collections.abc import Container
from dataclasses import dataclass
from itertools import chain

from languages.entries import Entries
from languages.folding import MIN_LETTERS, Folding
from languages.frequency import Frequencies
from languages.labels import Labels, report
from languages.source import Source

PLANTED_LETTERS = range(4, 10)


@dataclass(frozen=True)
class WordLists:
    # Each accepted spelling, with the word that it folds to. All the rest are folded.
    spellings: dict[str, str]
    words: set[str]
    common: set[str]
    # These two also hold what is listed but not in the dictionary.
    rude: set[str]
    slurs: set[str]
    planting: set[str]


def make_lists(
    source: Source, entries: Entries, frequencies: Frequencies, folding: Folding
) -> WordLists:
    labels = Labels(source.folder, entries)

    def read_folded(name: str, dictionary: Container[str]) -> set[str]:
        listed, excepted = labels.read(name)
        missing = {item for item in listed if folding.word(item) not in dictionary}
        report(name, "not in the dictionary", missing)
        return set(map(folding.word, listed)) - set(map(folding.word, excepted)) - {""}

    additions, _ = labels.read("additions")
    report("additions", "cannot be spelled", {item for item in additions if not folding.word(item)})
    forms = chain(*entries.words.values(), *entries.compounds.values(), additions)
    spellings = {form: word for form in forms if (word := folding.word(form))}
    _remove(spellings, *labels.read("removals"), folding)

    slurs = read_folded("slurs", set(spellings.values()))
    spellings = {form: word for form, word in spellings.items() if word not in slurs}
    words = set(spellings.values())
    rude = read_folded("rude_words", words | slurs)

    common = _frequent(spellings, source, frequencies) - read_folded("uncommon", words)
    common |= read_folded("everyday", words) & words

    wanted = read_folded("planting_words", words) & words
    planting = {word for word in (wanted & common) - rude if len(word) in PLANTED_LETTERS}
    report("planting_words", "rude, not common or of the wrong length", wanted - planting)
    return WordLists(spellings, words, common, rude, slurs, planting)


def _remove(
    spellings: dict[str, str], removals: set[str], excepted: set[str], folding: Folding
) -> None:
    """A listed spelling removes only itself. One that the dictionary lacks removes all that fold
    to the same word."""
    inexact = {folding.word(item): item for item in sorted(removals) if item not in spellings}
    present = set(spellings.values())
    missing = {item for word, item in inexact.items() if word not in present}
    report("removals", "not in the dictionary", missing)
    for form, word in list(spellings.items()):
        if (form in removals or word in inexact) and form not in excepted:
            del spellings[form]


def _frequent(spellings: dict[str, str], source: Source, frequencies: Frequencies) -> set[str]:
    bars = source.grading.common_from
    return {
        word
        for form, word in spellings.items()
        if frequencies.zipf(form, source.grading.english_share)
        >= bars[min(len(word) - MIN_LETTERS, len(bars) - 1)]
    }
