"""A backup of a SQLite site for each UTC day, of which the latest are kept.

A backup gets its name only once it is whole and checked, so the names in the folder are all the
state that there is. Nothing with another name is ever deleted.
"""

import asyncio
import logging
import re
import tempfile
from pathlib import Path

from sqlalchemy import Connection

from wordtrail.failure import Failure
from wordtrail.rules.model.durations import MINUTE
from wordtrail.rules.sources.days import date_of, day_of
from wordtrail.runtime.node import Node
from wordtrail.store import facts
from wordtrail.store.copying import back_up
from wordtrail.store.engines import expand_home, sqlite_file
from wordtrail.store.sqlite_files import remove_drafts

log = logging.getLogger(__name__)

KEPT = 14
RETRY_MINUTES = 10
POLL_SECONDS = 0.5


def prepare_folder(chosen: str, database_url: str) -> Path:
    """Make the folder, or refuse now what would otherwise fail in the night."""
    if sqlite_file(database_url) is None:
        raise Failure("--backups is for SQLite; on a database server, use pg_dump or mysqldump")
    folder = expand_home(chosen).absolute()
    if folder.exists() and not folder.is_dir():
        raise Failure(f"--backups needs a folder, and {folder} is a file")
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        raise Failure(f"cannot write backups to {folder}: {error.strerror}") from None
    return folder


class DailyBackups:
    def __init__(self, node: Node, folder: Path) -> None:
        self._node = node
        self._folder = folder
        self._name_start = f"{Path(str(node.database)).stem}-auto-"
        self._saved_day: int | None = None
        self._retry_at = 0
        # The time of a backup that the database has not been told of yet.
        self._unrecorded: int | None = None
        node.tasks.every(POLL_SECONDS, self._poll)

    async def _poll(self) -> None:
        now = self._node.clock()
        if day_of(now) != self._saved_day and now >= self._retry_at:
            await self._save_today(now)
        if self._unrecorded is not None:
            await self._node.writer.write(_record, self._unrecorded)
            self._unrecorded = None

    async def _save_today(self, now: int) -> None:
        file = self._folder / f"{self._name_start}{date_of(day_of(now))}.db"
        # Set first, so that even an unforeseen error is not met twice a second.
        self._retry_at = now + RETRY_MINUTES * MINUTE
        try:
            is_new = await asyncio.to_thread(self._save, file)
            saved_at = now if is_new else min(now, int(file.stat().st_mtime * 1000))
        except (Failure, OSError) as error:
            log.error(
                "The backup %s failed, and is tried again in %d minutes: %s",
                file,
                RETRY_MINUTES,
                error,
            )
            return
        self._saved_day, self._retry_at = day_of(now), 0
        # Record a backup that was there already too: a database restored from it has no note of it.
        self._unrecorded = saved_at
        if is_new:
            log.info("Saved a backup in %s", file)

    def _save(self, file: Path) -> bool:
        """False if it was there already."""
        if file.is_file():
            return False
        remove_drafts(self._folder, self._name_start)
        back_up(self._node.database, file)
        try:
            self._delete_oldest(file)
        except OSError as error:
            log.error("An old backup could not be deleted: %s", error)
        return True

    def _delete_oldest(self, newest: Path) -> None:
        """`newest` stays even if a clock that was wrong has left later dates in the folder."""
        own = re.compile(re.escape(self._name_start) + r"\d{4}-\d\d-\d\d\.db", re.ASCII)
        others = [
            file
            for file in self._folder.iterdir()
            if own.fullmatch(file.name) and file.is_file() and not file.is_symlink()
            if file != newest
        ]
        for file in sorted(others, reverse=True)[KEPT - 1 :]:
            file.unlink()


def _record(connection: Connection, saved_at: int) -> None:
    if saved_at > (facts.last_backup(connection) or 0):
        facts.save_last_backup(connection, saved_at)
