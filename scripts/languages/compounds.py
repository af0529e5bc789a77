"""Compounds that Hunspell accepts by rule. Its rules allow nonsense, so wordfreq must have each."""

from collections.abc import Iterator, Set

from spylls import hunspell
from spylls.hunspell.algo.lookup import CompoundForm

from languages.affixes import Affixes
from languages.frequency import Frequencies
from languages.source import Compounds

# A name or an English word is about as frequent in English text. A compound is far rarer there.
ENGLISH_SHARE = 4.0


def find_compounds(
    limits: Compounds,
    dictionary: hunspell.Dictionary,
    affixes: Affixes,
    frequencies: Frequencies,
    known: Set[str],
    capitalised: bool,
) -> Iterator[tuple[str, str]]:
    """Each form after its headword. `known` has every word and name so far, case-folded."""
    # Spares Hunspell the splits that would be refused anyway.
    dictionary.aff.COMPOUNDMIN = max(dictionary.aff.COMPOUNDMIN, limits.min_part_letters)
    for listed in frequencies.ranked():
        if frequencies.zipf(listed) < limits.min_zipf:
            return
        if len(listed) < limits.min_letters or listed in known or not listed.isalpha():
            continue
        starts = range(limits.min_part_letters, len(listed) - limits.min_part_letters + 1)
        # Asking Hunspell is slow, and a compound ends in a word.
        if not any(listed[start:] in known for start in starts):
            continue
        if not frequencies.zipf(listed, ENGLISH_SHARE):
            continue
        for spelling in frequencies.spellings(listed):
            spelling = spelling.capitalize() if capitalised else spelling
            spelling = dictionary.aff.ICONV(spelling) if dictionary.aff.ICONV else spelling
            if compound := _parse(spelling, limits, dictionary):
                yield from _inflections(spelling, compound, affixes, frequencies)
                break


def _parse(word: str, limits: Compounds, dictionary: hunspell.Dictionary) -> CompoundForm | None:
    for compound in dictionary.lookuper.good_forms(word, capitalization=False, affix_forms=False):
        lengths = [len(part.stem) for part in compound.parts]
        if len(lengths) <= limits.max_parts and min(lengths) >= limits.min_part_letters:
            return compound
    return None


def _inflections(
    word: str, compound: CompoundForm, affixes: Affixes, frequencies: Frequencies
) -> Iterator[tuple[str, str]]:
    last = compound.parts[-1]
    if last.in_dictionary is None or (last.prefix and last.prefix.add and not last.prefix.strip):
        yield word, word
        return
    start = word.removesuffix(last.text)
    headword = start + last.in_dictionary.stem.lower()
    forms = [start + ending.lower() for ending in affixes.endings(last.in_dictionary)]
    # A suffix may derive one word from another, and then the other need not make a compound.
    if not frequencies.zipf(headword):
        headword, forms = word, [form for form in forms if form.startswith(word)]
    for form in (word, *forms):
        yield headword, form
