"""A dictionary with some words added and some taken out."""

import heapq
from collections.abc import Iterable, Iterator

from wordtrail.words.dictionary.bundled import GRADES
from wordtrail.words.dictionary.lexicon import Lexicon
from wordtrail.words.grid.board import Board, Path
from wordtrail.words.solver.dawg import Dawg


class AmendedLexicon(Lexicon):
    """The words must be normalized. An added word is graded `known`."""

    def __init__(self, base: Lexicon, allowed: Iterable[str], banned: Iterable[str]) -> None:
        super().__init__(base._dawg)
        added = {word: 0 for word in allowed if word not in base}
        self._added = Lexicon(Dawg.build(added, base.alphabet.letters))
        self._banned = frozenset(word for word in banned if word in base)

    def __len__(self) -> int:
        return super().__len__() + len(self._added) - len(self._banned)

    def __iter__(self) -> Iterator[str]:
        return (w for w in heapq.merge(super().__iter__(), self._added) if w not in self._banned)

    def find_words(self, board: Board, min_length: int = 3, *, straight: bool = False) -> list[str]:
        words = super().find_words(board, min_length, straight=straight)
        words += self._added.find_words(board, min_length, straight=straight)
        return sorted([word for word in words if word not in self._banned])

    def find_paths(
        self, board: Board, min_length: int = 3, *, straight: bool = False
    ) -> dict[str, Path]:
        paths = super().find_paths(board, min_length, straight=straight)
        paths |= self._added.find_paths(board, min_length, straight=straight)
        return {word: paths[word] for word in sorted(paths.keys() - self._banned)}

    def banned_on(self, board: Board, *, straight: bool) -> tuple[str, ...]:
        return tuple(
            sorted(self._banned.intersection(super().find_paths(board, 2, straight=straight)))
        )

    def _tag(self, word: str) -> int | None:
        tag = super()._tag(word)
        if tag is None:
            return GRADES.index("known") if word in self._added else None
        return None if self.alphabet.normalize(word) in self._banned else tag
