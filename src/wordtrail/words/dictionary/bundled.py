"""The word lists that ship in the package, and the graphs built from them."""

import hashlib
from functools import cache
from pathlib import Path
from typing import Literal

from wordtrail.words.solver.dawg import Dawg
from wordtrail.words.solver.dawg_file import load_or_build

DATA = Path(__file__).parents[1] / "data"

Grade = Literal["common", "known", "obscure"]
GRADES: tuple[Grade, ...] = ("common", "known", "obscure")
DealingList = Literal["dealing", "dealing_sprint"]

# A word's tag is its place in GRADES, plus a flag.
GRADE_BITS = 0b011
RUDE = 0b100

# Every seed's board depends on these lists, so they never change.
FROZEN_SHA256 = {
    "dealing": "6ac1ee257040c8fb5c16966165181600e6051bab1dce7d2e0ebd5930ebc95134",
    "dealing_sprint": "abb03e66108e9d20b1d5f3f982351cae4c9c896b44be60f5b0f89d0686581544",
    "planting": "0b93de9facf09a8927a9372bb7a2a11d55071996102fda61b19585b1c76a8561",
    "unspelled": "595056a94c8197c492725daa4c200e8cbe5fe45c87d6bd2173e2ddfcce35704d",
}


@cache
def dictionary() -> Dawg:
    """Every word that the game accepts, tagged."""
    lists = {name: _read(name) for name in (*GRADES, "rude")}

    def build() -> Dawg:
        tags = {word: tag for tag, grade in enumerate(GRADES) for word in _words(lists[grade])}
        for word in _words(lists["rude"]):
            tags[word] |= RUDE
        return Dawg.build(tags)

    digest = hashlib.sha256(b"\0".join(lists.values())).digest()
    return load_or_build(DATA / "dictionary.dawg", digest, build)


@cache
def dealing_words(name: DealingList = "dealing") -> Dawg:
    """A frozen list of common words by which a roll of the dice is judged."""
    content = _read_frozen(name)
    return load_or_build(
        DATA / f"{name}.dawg",
        hashlib.sha256(content).digest(),
        lambda: Dawg.build(dict.fromkeys(_words(content), 0)),
    )


@cache
def planting_words() -> list[str]:
    """The frozen list of words that a search grid is planted from."""
    return _words(_read_frozen("planting"))


@cache
def unspelled_words() -> Dawg:
    """The frozen list of rude words and slurs that a search grid's filling never spells."""
    return Dawg.build(dict.fromkeys(_words(_read_frozen("unspelled")), 0))


def _read_frozen(name: str) -> bytes:
    content = _read(name)
    if hashlib.sha256(content).hexdigest() != FROZEN_SHA256[name]:
        raise RuntimeError(f"{DATA / name}.txt has changed, which would move seeded boards.")
    return content


def _read(name: str) -> bytes:
    # Git may check text out with CRLF, which must not count as a change.
    return (DATA / f"{name}.txt").read_bytes().replace(b"\r", b"")


def _words(content: bytes) -> list[str]:
    return content.decode("ascii").split()
