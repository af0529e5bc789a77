"""A word graph kept in a file, which is only ever a cache of the lists that it was built from.

The file is a header, then the three arrays in little-endian order, then the tags.
"""

import contextlib
import struct
import sys
import uuid
import zlib
from array import array
from collections.abc import Callable
from pathlib import Path

from wordtrail.words.solver.dawg import Dawg

_FORMAT = b"WTDAWG01"
# The format, the SHA-256 of the lists, the number of edges, and the CRC-32 of all that follows.
_HEADER = struct.Struct("<8s32sII")


def load_or_build(path: Path, digest: bytes, build: Callable[[], Dawg]) -> Dawg:
    """The graph in `path`, built anew if that is missing, damaged or made from other lists."""
    with contextlib.suppress(OSError):
        if dawg := _decode(path.read_bytes(), digest):
            return dawg
    dawg = build()
    # A read-only installation still works: it builds the graph at every start.
    with contextlib.suppress(OSError):
        _replace(path, _encode(dawg, digest))
    return dawg


def _replace(path: Path, content: bytes) -> None:
    """Several processes may build at once, and none may read half a file."""
    draft = path.with_name(f"{uuid.uuid4().hex}.{path.name}")
    try:
        draft.write_bytes(content)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def _encode(dawg: Dawg, digest: bytes) -> bytes:
    numbers = dawg.masks + dawg.firsts + dawg.ranks
    if sys.byteorder == "big":
        numbers.byteswap()
    body = numbers.tobytes() + dawg.tags
    return _HEADER.pack(_FORMAT, digest, len(dawg.masks), zlib.crc32(body)) + body


def _decode(content: bytes, digest: bytes) -> Dawg | None:
    if len(content) < _HEADER.size:
        return None
    file_format, built_from, edges, checksum = _HEADER.unpack_from(content)
    body = content[_HEADER.size :]
    if (file_format, built_from, checksum) != (_FORMAT, digest, zlib.crc32(body)):
        return None
    numbers = array("I")
    tags_start = 3 * edges * numbers.itemsize
    numbers.frombytes(body[:tags_start])
    if sys.byteorder == "big":
        numbers.byteswap()
    return Dawg(
        numbers[:edges], numbers[edges : 2 * edges], numbers[2 * edges :], body[tags_start:]
    )
