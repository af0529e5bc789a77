"""Word files as people save them from editors and spreadsheets."""

import codecs
import os
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from wordtrail.words.grid.errors import SpellingError, WordFileError
from wordtrail.words.grid.spelling import normalize

MAX_MEGABYTES = 16
MAX_LETTERS = 128
_MAX_REPORTED = 20
_MAX_SHOWN = 40

# The UTF-32 marks come first because one of them starts with a UTF-16 mark.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_NOT_TEXT = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"\x1f\x8b", b"%PDF", b"{\\rtf")
_LINE_END = re.compile("\r*\n|[\r\x85\u2028\u2029]")
_SEPARATOR = re.compile(r"[,;\t]")
# A comment starts an entry or follows a space, so `C#` is reported and not read as `C`.
_COMMENT = re.compile(r"""(?<![^\s,;"'])#.*|^"?sep=."?$""")
# Byte-order marks of joined files, soft hyphens, zero-width spaces and the end mark of DOS.
_INVISIBLE = re.compile("[\ufeff\u00ad\u200b\u2060\x1a]")
_DOUBLE_QUOTES = '"\u201c\u201d\u201e'
_SINGLE_QUOTES = "'\u2018\u2019"


@dataclass(frozen=True, slots=True)
class SkippedEntry:
    line: int
    entry: str
    reason: str

    def __str__(self) -> str:
        shown = self.entry[:_MAX_SHOWN] + ("..." if len(self.entry) > _MAX_SHOWN else "")
        return f"line {self.line}: {shown!r} is not a word. {self.reason}"


@dataclass(frozen=True, slots=True)
class WordFile:
    path: Path
    words: tuple[str, ...]
    """Normalized, each once, in the order of the file."""
    skipped: tuple[SkippedEntry, ...]

    def report(self) -> list[str]:
        """A line for each of the first skipped entries, and a count of the rest."""
        lines = [f"{self.path}, {entry}" for entry in self.skipped[:_MAX_REPORTED]]
        if rest := len(self.skipped) - len(lines):
            lines.append(f"{self.path}: {rest:,} more skipped.")
        return lines


def read_word_file(path: str | os.PathLike[str]) -> WordFile:
    """Read a file that holds at least one word, setting aside the entries that are not words."""
    path = Path(path)
    words, skipped = read_word_text(_read_text(path))
    if not words:
        raise WordFileError(f"{path} holds no words" + (f"; {skipped[0]}" if skipped else "."))
    return WordFile(path, words, skipped)


def read_word_text(text: str) -> tuple[tuple[str, ...], tuple[SkippedEntry, ...]]:
    """The words, normalized and each once, and the entries that are not words."""
    words: dict[str, None] = {}
    skipped = []
    for number, line in enumerate(_LINE_END.split(text), start=1):
        for entry in entries_of(line):
            try:
                words[_spell(entry)] = None
            except SpellingError as error:
                skipped.append(SkippedEntry(number, entry, str(error)))
    return tuple(words), tuple(skipped)


def _spell(entry: str) -> str:
    if len(entry) > MAX_LETTERS:
        raise SpellingError(f"No board has room for more than {MAX_LETTERS} letters.")
    return normalize(entry)


def entries_of(line: str) -> Iterator[str]:
    if line.isalpha():
        yield line
        return
    for field in _SEPARATOR.split(_COMMENT.sub("", line)):
        entry = field.strip().strip(_DOUBLE_QUOTES).strip()
        # A lone single quote is an apostrophe, as in 'tis.
        if len(entry) > 1 and entry[0] in _SINGLE_QUOTES and entry[-1] in _SINGLE_QUOTES:
            entry = entry[1:-1].strip()
        if entry:
            yield entry


def _read_text(path: Path) -> str:
    limit = MAX_MEGABYTES * 1024 * 1024
    try:
        with path.open("rb") as file:
            content = file.read(limit + 1)
    except OSError as error:
        raise WordFileError(f"Cannot read {path}: {error.strerror}.") from error
    if len(content) > limit:
        raise WordFileError(f"{path} is over the limit of {MAX_MEGABYTES} MB for a word file.")
    return text_of(content, str(path))


def text_of(content: bytes, name: str) -> str:
    """The text of a file, in whichever encoding it was saved."""
    text = _decode(content)
    if content.startswith(_NOT_TEXT) or "\0" in text:
        raise WordFileError(f"{name} is not plain text, so save it as text or CSV first.")
    return _INVISIBLE.sub("", text)


def _decode(content: bytes) -> str:
    for mark, encoding in _MARKS:
        if content.startswith(mark):
            return content.decode(encoding, errors="replace")
    # Latin text in UTF-16 has a zero in every other byte.
    for zeros, encoding in ((content[1::2], "utf-16-le"), (content[::2], "utf-16-be")):
        if zeros.count(0) > len(zeros) / 2:
            return content.decode(encoding, errors="replace")
    try:
        return content.decode("utf-8")
    except UnicodeDecodeError:
        # Line by line, since a list that several people added to may be in both encodings.
        return "".join(map(_decode_line, content.splitlines(keepends=True)))


def _decode_line(line: bytes) -> str:
    try:
        return line.decode("utf-8")
    except UnicodeDecodeError:
        return line.decode("cp1252", errors="replace")
