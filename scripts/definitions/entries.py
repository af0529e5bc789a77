"""For each word of the dictionary, the headword and the sense to show for each part of speech."""

from collections import defaultdict
from collections.abc import Iterator, Set
from typing import NamedTuple

from definitions.forms import regular_forms, respellings
from definitions.senses import Chooser
from definitions.wordnet import FILES, Headword, Sense, WordNet


class Entry(NamedTuple):
    base: str
    part: str
    text: str
    uses: int

    @property
    def rank(self) -> tuple[int, int, str]:
        """The most used comes first, and a noun among equals."""
        return -self.uses, list(FILES).index(self.part), self.base


def entries(wordnet: WordNet, words: Set[str], rude: Set[str]) -> dict[str, list[Entry]]:
    """Each word's entries, if it has any."""
    chooser = Chooser(rude)
    headwords = dict(_headwords(wordnet, words, chooser))
    bases = _bases(wordnet, headwords, words)
    found = {}
    for word in words:
        best = []
        for part in FILES:
            if chooser.chosen.get((word, part)) == "-":
                continue
            names = bases.get((word, part), [])
            # A rude word may borrow only a sense that was chosen for it.
            if word in rude:
                names = [name for name in names if (name, part) in chooser.chosen]
            if (word, part) in chooser.chosen:
                names = []
            options = [headwords[n, part] for n in (word, *names) if (n, part) in headwords]
            if options:
                best.append(max(options, key=lambda entry: entry.uses))
        if best:
            found[word] = best
    for word in sorted(words - found.keys() - rude - {word for word, _ in wordnet.senses}):
        if other := next((other for other in respellings(word) if other in found), None):
            found[word] = found[other]
    return found


def _headwords(
    wordnet: WordNet, words: Set[str], chooser: Chooser
) -> Iterator[tuple[Headword, Entry]]:
    lemmas = {lemma for lemma, _ in wordnet.senses}
    for lemma, part in wordnet.senses:
        # WordNet has "grown-up" and "ice_cream" where the game has one word.
        word = lemma.replace("-", "").replace("_", "" if part == "noun" else "_")
        is_playable = word in words and (word == lemma or (word not in lemmas and len(word) > 5))
        if is_playable and (sense := chooser.choose((lemma, part), _senses(wordnet, lemma, part))):
            yield (word, part), Entry(word, part, sense.synset.text, sense.uses)


def _senses(wordnet: WordNet, lemma: str, part: str) -> list[Sense]:
    """WordNet counted uses in American texts, so "colour" goes by the counts of "color"."""
    others = [s for other in respellings(lemma) for s in wordnet.senses.get((other, part), [])]
    return [
        max([sense, *(s for s in others if s.synset is sense.synset)], key=lambda s: s.uses)
        for sense in wordnet.senses[lemma, part]
    ]


def _bases(
    wordnet: WordNet, headwords: dict[Headword, Entry], words: Set[str]
) -> dict[Headword, list[str]]:
    """The headwords that each inflection may be from."""
    bases = defaultdict(list)
    for base, part in sorted(headwords):
        for form in regular_forms(base, part, words):
            bases[form, part].append(base)
    strong = {
        base
        for (form, part), names in wordnet.irregular.items()
        if part == "verb" and not form.endswith(("ed", "ing", "s"))
        for base in names
    }
    for (form, _), names in bases.items():
        # "Singed" is from "singe", since "sing" has "sang".
        if form.endswith("ed"):
            names[:] = [name for name in names if name not in strong] or names
    # The exceptions also rule forms out: they give "seed" as from "seed", and so not from "see".
    return {**bases, **wordnet.irregular}
