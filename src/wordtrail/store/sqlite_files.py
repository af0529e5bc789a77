"""SQLite databases as files: drafts of them, and the check that one is whole."""

import os
import shutil
import sqlite3
import sys
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

# A draft's folder is named after the file that it will become, then this, then random letters.
DRAFT_MARK = ".wordtrail-draft-"


@contextmanager
def draft_of(target: Path) -> Iterator[Path]:
    """A private path on the target's disk, from which a finished file is renamed into place."""
    prefix = target.name + DRAFT_MARK
    with tempfile.TemporaryDirectory(prefix=prefix, dir=target.parent) as folder:
        yield Path(folder) / "draft"


def remove_drafts(folder: Path, name_start: str) -> None:
    """Remove what a killed process left while it wrote a file whose name begins like this."""
    for entry in folder.iterdir():
        if entry.name.startswith(name_start) and DRAFT_MARK in entry.name:
            shutil.rmtree(entry, ignore_errors=True)


def damage_in(draft: Path) -> str | None:
    """The first fault that SQLite finds. It also moves the draft's log, if any, into the file."""
    try:
        with closing(sqlite3.connect(draft)) as connection:
            connection.execute("PRAGMA journal_mode=DELETE")
            (verdict,) = connection.execute("PRAGMA integrity_check(1)").fetchone()
            (pages,) = connection.execute("PRAGMA page_count").fetchone()
            (page_bytes,) = connection.execute("PRAGMA page_size").fetchone()
    except (sqlite3.Error, UnicodeDecodeError) as error:
        return str(error).partition("\n")[0]
    if verdict != "ok":
        return str(verdict).splitlines()[-1]
    # SQLite reads the missing end of a last page as zeros.
    return "its end is cut off" if draft.stat().st_size < pages * page_bytes else None


def sync_file(file: Path) -> None:
    with file.open("rb+") as written:
        os.fsync(written.fileno())


def rename_durably(file: Path, target: Path) -> None:
    """The new name outlasts a power cut, where the system can sync a folder."""
    file.replace(target)
    if sys.platform != "win32":
        with suppress(OSError):
            folder = os.open(target.parent, os.O_RDONLY)
            try:
                os.fsync(folder)
            finally:
                os.close(folder)


def with_ending(file: Path, ending: str) -> Path:
    return file.with_name(file.name + ending)


def waiting_restore(database: Path) -> Path:
    """Where a checked backup lies until it takes the database's place."""
    return with_ending(database, ".restoring")
