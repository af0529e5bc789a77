"""Puts a backup in the place of a SQLite database.

SQLite opens neither the backup nor the present database, since opening a file can change it, and
the present one may be damaged. Only a copy of the backup is opened.

Wherever the process is killed, the database's name holds the old site whole, the new site whole,
or nothing. While it holds nothing, `waiting_restore` exists, and no server will start there.
"""

import errno
import os
import shutil
import sqlite3
import sys
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from datetime import UTC, datetime
from itertools import count
from pathlib import Path

from wordtrail.failure import Failure
from wordtrail.store.schema import revisions
from wordtrail.store.sqlite_files import (
    DRAFT_MARK,
    damage_in,
    draft_of,
    remove_drafts,
    rename_durably,
    sync_file,
    waiting_restore,
    with_ending,
)
from wordtrail.store.tables import metadata

# The files beside a database that may hold part of it.
_LOGS = ("-wal", "-journal")
_TABLES_OF_EVERY_VERSION = {
    "players",
    "tokens",
    "accounts",
    "games",
    "events",
    "results",
    "records",
}


def restore(backup: Path, database: Path, now: int) -> Path | None:
    """Returns the new name of the database that was replaced, if there was one."""
    # SQLite keeps its log beside the target of a symbolic link.
    backup, database = Path(os.path.realpath(backup)), Path(os.path.realpath(database))
    if not backup.is_file():
        raise Failure(f"there is no file {backup}")
    if database.is_dir():
        raise Failure(f"the database {database} is a folder")
    if database.exists() and backup.samefile(database):
        raise Failure(f"{backup} is the database itself; name a backup of it")
    database.parent.mkdir(parents=True, exist_ok=True)
    # Checked twice: now for a quick refusal, and later in case a server has started meanwhile.
    with _alone_with(database):
        remove_drafts(database.parent, database.name + DRAFT_MARK)
    with draft_of(database) as draft:
        shutil.copyfile(backup, draft)
        _copy_logs(backup, draft)
        _check(draft, backup)
        sync_file(draft)
        _give_same_owner(draft, database)
        with _alone_with(database):
            rename_durably(draft, waiting_restore(database))
            kept = _set_aside(database, now)
            rename_durably(waiting_restore(database), database)
    return kept


@contextmanager
def _alone_with(database: Path) -> Iterator[None]:
    """Refuse if another process has the database open, and keep others out meanwhile.

    In WAL mode even an idle connection holds a lock on the file, and another on its `-shm`, which
    still tells of a server whose database has been deleted. Closing either file anywhere in this
    process would give up its lock.
    """
    with ExitStack() as held:
        for file in (database, with_ending(database, "-shm")):
            if file.exists() and not _take(file, held):
                raise Failure(
                    f"a server or another program has {database} open; stop it, and restore again"
                )
        yield


def _take(file: Path, held: ExitStack) -> bool:
    if sys.platform == "win32":
        # Windows renames no file that SQLite has open.
        with suppress(PermissionError):
            file.rename(file)
            return True
        return False
    import fcntl

    opened = held.enter_context(file.open("rb+"))
    try:
        fcntl.lockf(opened, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError as error:
        if error.errno in (errno.EACCES, errno.EAGAIN):
            return False
        raise
    return True


def _copy_logs(source: Path, target: Path) -> None:
    for ending in _LOGS:
        if (log := with_ending(source, ending)).exists():
            copied = with_ending(target, ending)
            copied.touch(mode=0o600)
            shutil.copyfile(log, copied)
            sync_file(copied)


def _check(draft: Path, backup: Path) -> None:
    if damage := damage_in(draft):
        raise Failure(f"{backup} is not a whole database ({damage}), so nothing was changed")
    with closing(sqlite3.connect(draft)) as connection:
        named = connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'")
        tables, version = {name for (name,) in named}, None
        with suppress(sqlite3.OperationalError):
            (version,) = connection.execute(
                "SELECT max(version_num) FROM alembic_version"
            ).fetchone()
    known = revisions()
    if version is None or not tables >= _TABLES_OF_EVERY_VERSION:
        raise Failure(f"{backup} is not a Wordtrail database, so nothing was changed")
    if version not in known:
        raise Failure(f"{backup} is from a newer version of Wordtrail, so nothing was changed")
    if version == known[0] and (missing := metadata.tables.keys() - tables):
        raise Failure(f"{backup} lacks the table {min(missing)}, so nothing was changed")


def _give_same_owner(draft: Path, database: Path) -> None:
    """So that the server can still write after a restore that was run with sudo."""
    is_there = database.exists()
    before = (database if is_there else database.parent).stat()
    draft.chmod(before.st_mode & 0o666 | 0o600 if is_there else 0o600)
    if sys.platform != "win32":
        with suppress(PermissionError):
            os.chown(draft, before.st_uid, before.st_gid)


def _set_aside(database: Path, now: int) -> Path | None:
    """The logs are copied first and removed last, so the file is never without them."""
    kept, is_there = _free_name(database, now), database.exists()
    _copy_logs(database, kept)
    if is_there:
        rename_durably(database, kept)
    # SQLite would apply a log that was left here to the restored file.
    for ending in (*_LOGS, "-shm"):
        with_ending(database, ending).unlink(missing_ok=True)
    return kept if is_there else None


def _free_name(database: Path, now: int) -> Path:
    stamp = datetime.fromtimestamp(now / 1000, UTC).strftime(".replaced-%Y-%m-%d-%H%M%S")
    names = (with_ending(database, f"{stamp}-{n}" if n > 1 else stamp) for n in count(1))
    return next(
        name
        for name in names
        if not any(with_ending(name, ending).exists() for ending in ("", *_LOGS))
    )
