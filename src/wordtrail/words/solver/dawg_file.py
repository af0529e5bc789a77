"""A word graph kept in a file: as a cache of the lists that it was built from, or packed with xz.

The file is a header, a line of the letters, the three arrays in little-endian order, and the tags.
"""

import contextlib
import io
import lzma
import struct
import sys
import uuid
import zlib
from array import array
from collections.abc import Callable
from pathlib import Path

from wordtrail.words.solver.dawg import Dawg

_FORMAT = b"WTDAWG02"
# The format, the SHA-256 of the lists, the number of edges, and the CRC-32 of all that follows.
_HEADER = struct.Struct("<8s32sII")
_NO_LISTS = bytes(32)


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


def write_packed(path: Path, dawg: Dawg) -> None:
    """For a list so long that building its graph would hold up an installation or a first game."""
    path.write_bytes(lzma.compress(_encode(dawg, _NO_LISTS)))


def read_packed(path: Path) -> Dawg:
    dawg = _decode(lzma.decompress(path.read_bytes()), _NO_LISTS)
    if dawg is None:
        raise RuntimeError(f"{path} is not a word graph of this release.")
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
    arrays = [numbers[:] for numbers in (dawg.masks, dawg.firsts, dawg.ranks)]
    if sys.byteorder == "big":
        for numbers in arrays:
            numbers.byteswap()
    body = b"".join([dawg.letters.encode(), b"\n", *arrays, dawg.tags])
    return _HEADER.pack(_FORMAT, digest, len(dawg.masks), zlib.crc32(body)) + body


def _decode(content: bytes, digest: bytes) -> Dawg | None:
    if len(content) < _HEADER.size:
        return None
    file_format, built_from, edges, checksum = _HEADER.unpack_from(content)
    if (file_format, built_from) != (_FORMAT, digest):
        return None
    if checksum != zlib.crc32(memoryview(content)[_HEADER.size :]):
        return None
    body = io.BytesIO(content)
    body.seek(_HEADER.size)
    letters = body.readline().decode().strip()
    masks, firsts, ranks = arrays = array("Q"), array("I"), array("I")
    for numbers in arrays:
        numbers.fromfile(body, edges)
        if sys.byteorder == "big":
            numbers.byteswap()
    return Dawg(masks, firsts, ranks, body.read(), letters)
