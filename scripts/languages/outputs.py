"""Write the files that the game reads."""

import inspect
import sys
import tempfile
from collections.abc import Iterable
from pathlib import Path

from languages.cache import cached, checksum
from languages.source import Source
from languages.word_lists import WordLists
from wordtrail.words.solver import dawg, dawg_file

FROZEN = ("dealing.txt", "planting.txt", "unspelled.txt")
MIN_DEALT_LETTERS = 3
UNSPELLED_LETTERS = range(3, 9)


def write_lists(source: Source, lists: WordLists) -> None:
    _write(source.folder / "common.txt", _lines(lists.common))
    _write(source.folder / "rude.txt", _lines(lists.rude & lists.words))
    _write(source.folder / "words.xz", _packed(lists.words, source.letters))


def check_not_frozen(source: Source) -> None:
    if existing := [name for name in FROZEN if (source.folder / name).exists()]:
        sys.exit(
            f"{source.folder.name} is frozen already ({', '.join(existing)}), and seeds' boards "
            "depend on that. Build without --freeze, or delete them if they were never released."
        )


def freeze(source: Source, lists: WordLists) -> None:
    if not lists.planting:
        sys.exit("Nothing was frozen: planting_words.txt has no word that can be planted.")
    dealing = {word for word in lists.common - lists.rude if len(word) >= MIN_DEALT_LETTERS}
    unspelled = {word for word in lists.rude | lists.slurs if len(word) in UNSPELLED_LETTERS}
    for name, words in zip(FROZEN, (dealing, lists.planting, unspelled), strict=True):
        _write(source.folder / name, _lines(words))


def _packed(words: set[str], letters: str) -> bytes:
    def pack() -> bytes:
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "words.xz")
            dawg_file.write_packed(path, dawg.Dawg.build(dict.fromkeys(words, 0), letters))
            return path.read_bytes()

    code = inspect.getsource(dawg) + inspect.getsource(dawg_file)
    return cached(checksum(code.encode(), letters.encode(), _lines(words)), pack)


def _lines(words: Iterable[str]) -> bytes:
    return "".join(f"{word}\n" for word in sorted(words)).encode()


def _write(path: Path, content: bytes) -> None:
    if not path.exists() or path.read_bytes() != content:
        path.write_bytes(content)
