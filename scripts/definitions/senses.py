"""Which of a headword's senses to show: the most ordinary one that is fit for a classroom."""

import re
from collections.abc import Set
from pathlib import Path

from definitions.wordnet import Headword, Sense, Synset

CHOSEN = Path(__file__).with_name("chosen.txt")

# WordNet's labels for disparagement, ethnic slurs and obscenity, and for trade names.
_UNFIT_USAGES = {"06717170", "06718862", "07124340", "06845599", "06851742"}
_UNFIT_TEXT = re.compile(
    r"""\b(
        (offensive|derogatory|disparaging|pejorative|vulgar|insulting|contemptuous)
            \ (\w+\ )?(term|name|word|slang|reference|epithet|expression)s?
        | (ethnic|racial)\ slur | terms?\ of\ (abuse|disparagement|contempt)
        | (considered|sometimes|often|usually|now)\ (offensive|derogatory|disparaging)
        | used\ (disparagingly|pejoratively|offensively|derogatorily)
        | (homo|hetero|bi|trans|psycho)sexual\w* | lesbian\w* | effeminate | unmanly
        | obscen\w+ | lewd\w* | lascivious\w* | lecher\w* | lust(ful\w*)? | salacious\w* | bawdy
        | promiscu\w+ | unchaste | licentious\w* | adulter(y|ous|er|ess) | seduc(e|es|ed|er|tion)
        | sex\ (act|appeal|organ|object|partner|life|drive)s? | (have|has|having)\ sex
        | make\ love | virginity | negro\w* | courtesan | concubine | buxom | curvaceous
        | (extramarital|suggest|had)\ sex | sex-appeal | cohabits | (?<!to\ a\ )virgin\b(?!\ Mary)
        | amorous\ (affairs|advances|intentions) | carnal(ly)? | sensual(ly|ity)? | wanton\ manner
        | large\ bosom | full-bosomed | breasts\ uncovered | (developed|pinch\ in\ the)\ buttocks
        | seductive\ looking | voluptuously | dangerously\ seductive | unsuitable\ feminine
        | unattractive\ unpleasant | evil-looking\ old | markedly\ (small|masculine)
        | coarse\ term | expletives\ used | informal\ intensifiers | street\ names?
        | non-white | uncivilized\ people | a\ savage\ who | (who\ are|body)\ crippled
        | mentally\ (irregular|slow) | normal\ development\ of\ intellectual
        | person\ of\ \w+\ descent | man\ of\ English\ descent | mixed\ racial
    )\b | \((offensive|derogatory|disparaging|pejorative|vulgar)""",
    re.VERBOSE | re.IGNORECASE,
)
# Listed words that are harmless as WordNet uses them, in a text or as a synonym.
_HARMLESS = {
    *("sex", "sexes", "oriental", "retard", "retards", "retarding", "prick", "pricks", "cock"),
    *("slag", "bondage", "smut", "smuts", "craps", "dyke", "chink", "shag", "tit", "nipple"),
    *("pervert", "perverted", "kinky", "horny", "ass", "asses", "spunk", "stripper", "midget"),
    *("damn", "damned", "fetish", "threesome", "booby", "crotch", "vibrator", "pouf", "bonk"),
    "mammy",
}


class Chooser:
    def __init__(self, rude: Set[str]) -> None:
        """`rude` has the slurs too. Such a word has only the senses that chosen.txt gives it."""
        self._rude = rude
        self._tainting = rude - _HARMLESS
        self.chosen: dict[Headword, str] = {}
        for line in re.sub("#.*", "", CHOSEN.read_text(encoding="ascii")).splitlines():
            if line.strip():
                word, part, phrase = line.split(maxsplit=2)
                self.chosen[word, part] = phrase

    def choose(self, headword: Headword, senses: list[Sense]) -> Sense | None:
        word = headword[0]
        if phrase := self.chosen.get(headword):
            return None if phrase == "-" else _holding(phrase, headword, senses)
        if re.sub("[-_]", "", word) in self._rude:
            return None
        # A proper name is told by its capital, which the headword has lost.
        fit = [s for s in senses if word in s.synset.lemmas and self.is_fit(s.synset)]
        return min(fit, key=lambda sense: _oddness(word, sense), default=None)

    def is_fit(self, synset: Synset) -> bool:
        return not (
            synset.is_instance
            or not synset.text
            or _UNFIT_USAGES.intersection(synset.usages)
            or _UNFIT_TEXT.search(synset.text)
            or self._tainting.intersection(re.findall("[a-z]+", synset.text))
            or (self._tainting.intersection(synset.lemmas) and synset.is_person)
        )


def _holding(phrase: str, headword: Headword, senses: list[Sense]) -> Sense:
    for sense in sorted(senses):
        if phrase in sense.synset.text:
            return sense._replace(uses=max(sense.uses for sense in senses))
    raise ValueError(f"{CHOSEN.name}: no sense of {headword} has {phrase!r}.")


def _oddness(word: str, sense: Sense) -> tuple[int, ...]:
    """WordNet numbers senses by use, but those that it seldom met come in no useful order."""
    synset = sense.synset
    if sense.uses > 1:
        return -sense.uses, sense.number
    is_special = bool(synset.usages) or synset.text.startswith("(") or "monetary" in synset.text
    is_nickname = synset.is_person and not word.endswith(("er", "or", "ist", "ian", "man", "ant"))
    return -sense.uses, is_special, is_nickname, synset.lemmas[0] != word, sense.number
