"""Results that are slow to make, kept in the system's temporary folder."""

import getpass
import hashlib
import tempfile
import uuid
from collections.abc import Callable
from pathlib import Path

FOLDER = Path(tempfile.gettempdir()) / f"wordtrail-languages-{getpass.getuser()}"


def checksum(*parts: bytes) -> str:
    return hashlib.sha256(b"\0".join(parts)).hexdigest()


def cached(key: str, make: Callable[[], bytes]) -> bytes:
    path = FOLDER / key
    if not path.exists():
        content = make()
        FOLDER.mkdir(mode=0o700, exist_ok=True)
        # Another build may be running, and must not read half a file.
        draft = FOLDER / uuid.uuid4().hex
        draft.write_bytes(content)
        draft.replace(path)
    return path.read_bytes()
