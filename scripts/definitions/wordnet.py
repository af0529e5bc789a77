"""WordNet's senses and irregular forms, read from the npm package of its database files."""

import io
import re
import tarfile
from collections import defaultdict
from collections.abc import Iterator
from pathlib import PurePosixPath
from typing import NamedTuple

FILES = {"noun": "noun", "verb": "verb", "adjective": "adj", "adverb": "adv"}
_SENSE_TYPES = {"1": "noun", "2": "verb", "3": "adjective", "4": "adverb", "5": "adjective"}

Headword = tuple[str, str]
"""A spelling and a part of speech."""


class Synset(NamedTuple):
    """A meaning, with the words that can have it."""

    lemmas: list[str]
    text: str
    is_person: bool
    is_instance: bool
    usages: list[str]
    """The offsets of the noun synsets that label it, such as the one for "slang"."""


class Sense(NamedTuple):
    number: int
    uses: int
    """How often it was met in the texts that WordNet's makers tagged."""
    synset: Synset


class WordNet(NamedTuple):
    senses: dict[Headword, list[Sense]]
    irregular: dict[Headword, list[str]]
    """The bases of each irregular form."""


def read_package(package: bytes) -> WordNet:
    files = _unpack(package)
    files |= _unpack(files["WNdb-3.0.tar.gz"])
    synsets = {
        (line[:8], part): _synset(line)
        for part, name in FILES.items()
        for line in _lines(files[f"data.{name}"])
    }
    senses = defaultdict(list)
    for line in _lines(files["index.sense"]):
        key, offset, number, uses = line.split()
        lemma, _, kind = key.partition("%")
        part = _SENSE_TYPES[kind[0]]
        senses[lemma, part].append(Sense(int(number), int(uses), synsets[offset, part]))
    irregular = defaultdict(list)
    for part, name in FILES.items():
        for form, *bases in map(str.split, _lines(files[f"{name}.exc"])):
            irregular[form, part] += bases
    return WordNet(dict(senses), dict(irregular))


def _unpack(archive: bytes) -> dict[str, bytes]:
    with tarfile.open(fileobj=io.BytesIO(archive)) as tar:
        return {
            PurePosixPath(member.name).name: file.read()
            for member in tar
            if (file := tar.extractfile(member))
        }


def _lines(content: bytes) -> Iterator[str]:
    # The licence at the top of a file is indented.
    return (line for line in content.decode().splitlines() if line[:1].strip())


def _synset(line: str) -> Synset:
    head, _, gloss = line.partition(" | ")
    _, topic, _, count, *fields = head.split()
    return Synset(
        lemmas=[lemma.partition("(")[0] for lemma in fields[: 2 * int(count, 16) : 2]],
        text=_without_examples(gloss),
        is_person=topic == "18",
        is_instance=" @i " in head,
        usages=re.findall(r" ;u (\d+)", head),
    )


def _without_examples(gloss: str) -> str:
    text = re.sub(r'\s*\([^()]*"[^()]*\)', "", gloss).partition('"')[0]
    text = re.sub(r"[\s;:,(]*(\b(e\.g\.|as in|for example|as in the \w+))?[\s;:,(]*$", "", text)
    return " ".join(text.replace("`", "'").split())
