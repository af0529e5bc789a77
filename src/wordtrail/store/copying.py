"""Whole databases: a backup of SQLite, and a copy from any kind to any other."""

from collections.abc import Callable
from pathlib import Path

from sqlalchemy import func, insert, select

from wordtrail.failure import Failure
from wordtrail.store.database import Database
from wordtrail.store.sqlite_files import damage_in, draft_of, rename_durably, sync_file
from wordtrail.store.tables import metadata

ROWS_AT_A_TIME = 500


def back_up(database: Database, target: Path) -> None:
    """A consistent copy in one file, which appears only when it is whole and checked."""
    if database.kind != "sqlite":
        raise Failure("backup is for SQLite; use your database's own tool, or `wordtrail copy`")
    if target.exists():
        raise Failure(f"{target} exists already, and a backup never replaces a file")
    if not target.parent.is_dir():
        raise Failure(f"there is no folder {target.parent}")
    with draft_of(target) as draft:
        with database.reading() as connection:
            connection.exec_driver_sql("VACUUM INTO ?", (str(draft),))
        if damage := damage_in(draft):
            raise Failure(f"the copy of {database} is damaged, and was not kept: {damage}")
        sync_file(draft)
        draft.chmod(0o600)
        rename_durably(draft, target)


def copy(source: Database, target: Database, progress: Callable[[int, int], None]) -> int:
    """Copy every row as of one moment, in one transaction. Both must be migrated."""
    tables = metadata.sorted_tables
    with source.snapshot() as reading, target.writing() as writing:
        if any(writing.execute(select(table).limit(1)).first() for table in tables):
            raise Failure(f"the database {target} is not empty, so nothing was copied")
        total = sum(reading.scalar(select(func.count()).select_from(t)) or 0 for t in tables)
        done = 0
        for table in tables:
            rows = reading.execute(select(table).execution_options(yield_per=ROWS_AT_A_TIME))
            for some in rows.mappings().partitions():
                writing.execute(insert(table), [dict(row) for row in some])
                done += len(some)
                progress(done, total)
    return done
