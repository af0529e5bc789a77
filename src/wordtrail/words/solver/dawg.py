"""A set of words as a flat, minimal directed acyclic word graph.

Edge `e` is position `e` of three arrays of unsigned 32-bit integers:

- `masks[e]`: bits 0 to 25 are the letters that may follow, and `END` says that a word ends here.
- `firsts[e]`: the first of the edges that follow. They lie together in alphabetical order, so a
  letter's edge is `firsts[e]` plus the number of bits of `masks[e]` below that letter's.
- `ranks[e]`: how many words are passed over by taking this edge. The sum along a word is its
  number in alphabetical order, which indexes `tags`, a byte a word.

Edge 0 leads to the root.
"""

from array import array
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from string import ascii_lowercase
from typing import Self

ROOT = 0
END = 1 << 26
LETTER_BITS = {letter: 1 << number for number, letter in enumerate(ascii_lowercase)}


@dataclass(frozen=True, slots=True, repr=False)
class Dawg:
    masks: "array[int]"
    firsts: "array[int]"
    ranks: "array[int]"
    tags: bytes

    @classmethod
    def build(cls, tags: Mapping[str, int]) -> Self:
        """The graph of some normalized words, each with its tag."""
        words = sorted(tags)
        builder = _Builder()
        for word in words:
            builder.add(word)
        builder.finish()
        return cls(
            builder.masks, builder.firsts, builder.ranks, bytes(map(tags.__getitem__, words))
        )

    def follow(self, edge: int, letters: str) -> int | None:
        """The edge reached by spelling on from `edge`, if any word goes that way."""
        for letter in letters:
            mask, bit = self.masks[edge], LETTER_BITS.get(letter, 0)
            if not mask & bit:
                return None
            edge = self.firsts[edge] + (mask & (bit - 1)).bit_count()
        return edge

    def tag(self, word: str) -> int | None:
        """The tag of a word, or None if it is not in the set."""
        edge, number = ROOT, 0
        for letter in word:
            following = self.follow(edge, letter)
            if following is None:
                return None
            edge = following
            number += self.ranks[edge]
        return self.tags[number] if self.masks[edge] & END else None

    def words(self, prefix: str = "") -> Iterator[str]:
        """The words that start with `prefix`, in alphabetical order."""
        start = self.follow(ROOT, prefix)
        stack = [] if start is None else [(prefix, start)]
        while stack:
            spelled, edge = stack.pop()
            mask = self.masks[edge]
            if mask & END:
                yield spelled
            letters = [letter for letter, bit in LETTER_BITS.items() if mask & bit]
            following = enumerate(letters, start=self.firsts[edge])
            stack.extend((spelled + letter, edge) for edge, letter in reversed(list(following)))


# A finished node: its mask, its first edge, and how many words lie through it.
_Node = tuple[int, int, int]


class _Builder:
    """Takes words in alphabetical order, and shares each node as soon as it can change no more."""

    def __init__(self) -> None:
        self.masks = array("I", [0])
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
            self._open_masks[-1] |= LETTER_BITS[letter]
            self._open_masks.append(0)
            self._open_children.append([])
        self._open_masks[-1] |= END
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
            first, passed = len(self.masks), 1 if mask & END else 0
            for child_mask, child_first, words in children:
                self.masks.append(child_mask)
                self.firsts.append(child_first)
                self.ranks.append(passed)
                passed += words
            node = self._shared[key] = (mask, first, passed)
        return node
