"""A dictionary's headwords with their forms, in natural spelling, before any list's edits."""

import json
import sys
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from importlib.metadata import version
from pathlib import Path

from spylls.hunspell.data.dic import Word

from languages.affixes import Affixes
from languages.cache import cached, checksum
from languages.compounds import find_compounds
from languages.frequency import Frequencies
from languages.nouns import NounTable
from languages.packages import read_hunspell
from languages.source import Source

# The modules whose code decides the entries.
RECIPE = ("affixes", "compounds", "entries", "frequency", "nouns")

Forms = defaultdict[str, set[str]]


@dataclass(frozen=True)
class Entries:
    words: dict[str, list[str]]
    compounds: dict[str, list[str]]
    # Names and abbreviations.
    refused: dict[str, list[str]]

    def forms(self, headword: str) -> list[str]:
        counted = self.words.get(headword, []) + self.compounds.get(headword, [])
        return counted or self.refused.get(headword, [])


def load_entries(source: Source, frequencies: Frequencies) -> Entries:
    settings = (source.dictionary, source.frequency, source.compounds, source.nouns)
    key = checksum(
        repr((settings, version("spylls"), version("wordfreq"))).encode(),
        *(Path(__file__).with_name(f"{name}.py").read_bytes() for name in RECIPE),
    )
    return Entries(*json.loads(cached(key, lambda: _expand(source, frequencies))))


def _expand(source: Source, frequencies: Frequencies) -> bytes:
    print("Expanding the dictionary, which may take some minutes.", file=sys.stderr)
    dictionary = read_hunspell(source.dictionary)
    affixes = Affixes(dictionary.aff, source.dictionary.skipped_prefixes)
    natural: Callable[[str], str] = cache(dictionary.aff.OCONV or str)
    table = NounTable(source.nouns) if source.nouns else None
    words: Forms = defaultdict(set)
    compounds: Forms = defaultdict(set)
    refused: Forms = defaultdict(set)
    forbidden: set[str] = set()
    allowed: set[str] = set()
    capitalised: list[Word] = []

    def add(entry: Word, to: Forms) -> None:
        for headword, form in affixes.forms(entry):
            if form.isalpha():
                to[natural(headword)].add(natural(form))

    for entry in dictionary.dic.words:
        if dictionary.aff.FORBIDDENWORD in entry.flags:
            forbidden.add(natural(entry.stem))
            forbidden.update(natural(form) for _, form in affixes.forms(entry))
            continue
        if entry.flags.isdisjoint({dictionary.aff.NEEDAFFIX, dictionary.aff.ONLYINCOMPOUND}):
            allowed.add(natural(entry.stem))
        if _is_abbreviation(natural(entry.stem), entry, source):
            add(entry, refused)
        elif entry.stem.islower():
            add(entry, words)
        else:
            capitalised.append(entry)
    forbidden -= allowed

    lower_case = set().union(*words.values())
    for entry in capitalised:
        is_noun = table and table.is_noun(natural(entry.stem), entry.flags, lower_case)
        add(entry, words if is_noun else refused)
    if table:
        # A noun may be listed only as a form of what is otherwise a name.
        for form in table.nouns & set().union(*refused.values()) - table.names - refused.keys():
            words[form].add(form)

    if source.compounds:
        known = forbidden.union(*words.values(), *refused.values(), table.names if table else ())
        folded = {form.casefold() for form in known}
        for headword, form in find_compounds(
            source.compounds, dictionary, affixes, frequencies, folded, table is not None
        ):
            compounds[natural(headword)].add(natural(form))

    return json.dumps(
        [
            {
                headword: sorted(form for form in forms - forbidden if _is_in_one_case(form))
                for headword, forms in sorted(group.items())
            }
            for group in (words, compounds, refused)
        ],
        ensure_ascii=False,
    ).encode()


def _is_in_one_case(form: str) -> bool:
    """Apart from its first letter."""
    return form[1:].islower()


def _is_abbreviation(stem: str, entry: Word, source: Source) -> bool:
    return (
        not entry.flags.isdisjoint(source.dictionary.skipped_flags)
        or set(stem.lower()).isdisjoint(source.dictionary.vowels)
        or stem[1:] != stem[1:].lower()
    )
