"""A set of words as a flat, minimal directed acyclic word graph.

Edge `e` is position `e` of three arrays of unsigned integers. A mask has 64 bits, the others 32.

- `masks[e]`: a bit for each of `letters` that may follow, and above them `end` if a word ends here.
- `firsts[e]`: the first of the edges that follow. They lie together in alphabetical order, so a
  letter's edge is `firsts[e]` plus the number of bits of `masks[e]` below that letter's.
- `ranks[e]`: how many words are passed over by taking this edge. The sum along a word is its
  number in alphabetical order, which indexes `tags`, a byte a word.

Edge 0 leads to the root.
"""

from array import array
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from string import ascii_lowercase
from typing import Self

ROOT = 0
MAX_LETTERS = 63


@dataclass(frozen=True, slots=True, repr=False)
class Dawg:
    masks: "array[int]"
    firsts: "array[int]"
    ranks: "array[int]"
    tags: bytes
    letters: str
    bits: dict[str, int] = field(init=False)
    end: int = field(init=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "bits", _bits_of(self.letters))
        object.__setattr__(self, "end", 1 << len(self.letters))

    @classmethod
    def build(cls, tags: Mapping[str, int], letters: str = ascii_lowercase) -> Self:
        """The graph of some normalized words, each with its tag."""
        words = sorted(tags)
        builder = _Builder(letters)
        for word in words:
            builder.add(word)
        builder.finish()
        in_order = bytes(map(tags.__getitem__, words))
        return cls(builder.masks, builder.firsts, builder.ranks, in_order, letters)

    def follow(self, edge: int, letters: str) -> int | None:
        """The edge reached by spelling on from `edge`, if any word goes that way."""
        for letter in letters:
            mask, bit = self.masks[edge], self.bits.get(letter, 0)
            if not mask & bit:
                return None
            edge = self.firsts[edge] + (mask & (bit - 1)).bit_count()
        return edge

    def tag(self, word: str) -> int | None:
        """The tag of a word, or None if it is not in the set."""
        number = self.number(word)
        return None if number is None else self.tags[number]

    def number(self, word: str) -> int | None:
        """A word's place in alphabetical order, or None if it is not in the set."""
        masks, firsts, ranks, bits = self.masks, self.firsts, self.ranks, self.bits
        edge, number = ROOT, 0
        for letter in word:
            mask, bit = masks[edge], bits.get(letter, 0)
            if not mask & bit:
                return None
            edge = firsts[edge] + (mask & (bit - 1)).bit_count()
            number += ranks[edge]
        return number if masks[edge] & self.end else None

    def words(self, prefix: str = "") -> Iterator[str]:
        """The words that start with `prefix`, in alphabetical order."""
        start = self.follow(ROOT, prefix)
        stack = [] if start is None else [(prefix, start)]
        while stack:
            spelled, edge = stack.pop()
            mask = self.masks[edge]
            if mask & self.end:
                yield spelled
            letters = [letter for letter, bit in self.bits.items() if mask & bit]
            following = enumerate(letters, start=self.firsts[edge])
            stack.extend((spelled + letter, edge) for edge, letter in reversed(list(following)))


def _bits_of(letters: str) -> dict[str, int]:
    if len(letters) > MAX_LETTERS or list(letters) != sorted(set(letters)):
        raise ValueError(
            f"An alphabet has up to {MAX_LETTERS} letters, in the order of their codes."
        )
    return {letter: 1 << number for number, letter in enumerate(letters)}


# A finished node: its mask, its first edge, and how many words lie through it.
_Node = tuple[int, int, int]


class _Builder:
    """Takes words in alphabetical order, and shares each node as soon as it can change no more."""

    def __init__(self, letters: str) -> None:
        self._bits, self._end = _bits_of(letters), 1 << len(letters)
        self.masks = array("Q", [0])
        self.firsts = array("I", [0])
        self.ranks = array("I", [0])
        self._shared: dict[tuple[int, tuple[_Node, ...]], _Node] = {}
        self._previous = ""
        # The mask and the finished children of each node along the previous word.
        self._open_masks = [0]
        self._open_children: list[list[_Node]] = [[]]

    def add(self, word: str) -> None:
        common = 0
        for letter, earlier in zip(word, self._previous, strict=False):
            if letter != earlier:
                break
            common += 1
        self._close_below(common)
        for letter in word[common:]:
            self._open_masks[-1] |= self._bits[letter]
            self._open_masks.append(0)
            self._open_children.append([])
        self._open_masks[-1] |= self._end
        self._previous = word

    def finish(self) -> None:
        self._close_below(0)
        self.masks[ROOT], self.firsts[ROOT], _ = self._close()

    def _close_below(self, depth: int) -> None:
        for _ in range(len(self._previous) - depth):
            node = self._close()
            self._open_children[-1].append(node)

    def _close(self) -> _Node:
        mask, children = self._open_masks.pop(), self._open_children.pop()
        key = (mask, tuple(children))
        node = self._shared.get(key)
        if node is None:
            first, passed = len(self.masks), 1 if mask & self._end else 0
            for child_mask, child_first, words in children:
                self.masks.append(child_mask)
                self.firsts.append(child_first)
                self.ranks.append(passed)
                passed += words
            node = self._shared[key] = (mask, first, passed)
        return node
