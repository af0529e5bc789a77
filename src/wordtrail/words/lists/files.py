"""Bytes to rows. A file is known by its content, since an upload has no name."""

import re
from collections.abc import Iterator

from wordtrail.words.grid.decoding import decode
from wordtrail.words.lists.office.process import OLE, ZIP, office_rows
from wordtrail.words.lists.rows import (
    MEGABYTE,
    UPLOAD,
    FileLimits,
    Row,
    not_readable,
    too_much,
    within,
)
from wordtrail.words.lists.text_rows import text_rows

_PICTURE = re.compile(rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|\0...ftyp|II\*\0", re.DOTALL)
_OTHER_KINDS = {
    "a PDF": re.compile(rb"%PDF"),
    "rich text (.rtf)": re.compile(rb"\{\\rtf"),
    "a web page or XML": re.compile(rb"(?i)(?:\xef\xbb\xbf)?\s*+<(?:!doctype|html|table|\?xml)"),
}
# The start of a UTF-8 letter, as Windows-1252 shows it.
_GARBLED = re.compile("[\u00c2-\u00c5\u00e2][\u0080-\u00bf\u0152-\u2122]")


def read_rows(
    content: bytes, limits: FileLimits = UPLOAD, *, cyrillic: bool = False
) -> Iterator[Row]:
    """Raises `UnreadableError`, at once or while the rows are taken."""
    if len(content) > limits.megabytes * MEGABYTE:
        raise too_much(limits.megabytes, "MB")
    if content.startswith((ZIP, OLE)):
        return iter(office_rows(content, limits))
    if _PICTURE.match(content):
        raise not_readable("a picture", "Type the list in.")
    for kind, start in _OTHER_KINDS.items():
        if start.match(content):
            raise not_readable(kind)
    text = decode(content, cyrillic=cyrillic)
    if text is None or "\0" in text:
        raise not_readable("some other kind of file", "Save it as one of those first.")
    if len(text) > limits.characters:
        raise too_much(limits.characters, "characters")
    return within(limits, text_rows(_mended(text)))


def _mended(text: str) -> str:
    """A list that several people added to may have some of its lines in UTF-8."""
    if not _GARBLED.search(text):
        return text
    from ftfy import fix_encoding

    lines = text.splitlines(keepends=True)
    # ftfy is slow on a long line, and a list has few.
    return "".join(fix_encoding(s) if len(s) < 1000 and _GARBLED.search(s) else s for s in lines)
