"""Checkpoints of SQLite's write-ahead log, kept clear of the WAL-reset race.

Before SQLite 3.51.3, a checkpoint that starts while another connection's commit resets the log
may mark that commit as copied, and so lose it. SQLite's automatic checkpoints run after the write
lock is given up, so they are turned off. Here a checkpoint runs while a second connection holds
that lock, and no thread, process or other program can commit until it ends.
"""

import os
import sqlite3
from contextlib import suppress
from pathlib import Path
from typing import Any

from sqlalchemy import Connection, exc

# A longer log is due a checkpoint. When it starts again, its file is cut back to this.
WAL_BYTES = 4 * 1024 * 1024


def set_up(connection: sqlite3.Connection, info: dict[str, Any]) -> None:
    connection.execute("PRAGMA wal_autocheckpoint=0")
    connection.execute(f"PRAGMA journal_size_limit={WAL_BYTES}")
    # SQLite's own name for the file, since the log lies beside the target of a symbolic link.
    name = "SELECT CAST(file AS BLOB) FROM pragma_database_list WHERE name = 'main'"
    info["log"] = Path(os.fsdecode(connection.execute(name).fetchone()[0]) + "-wal")


def checkpoint_if_due(holder: Connection) -> None:
    """`holder` must not be in a transaction yet."""
    if _size(holder.info["log"]) <= WAL_BYTES:
        return
    holder.exec_driver_sql("BEGIN IMMEDIATE")
    # One that fails loses nothing, and the next write tries again.
    with suppress(exc.OperationalError), holder.engine.connect() as copier:
        # Not FULL, which waits for readers, and goes on without the lock if it cannot have it.
        copier.exec_driver_sql("PRAGMA wal_checkpoint(PASSIVE)").all()
    # Only a transaction that begins after the checkpoint can start the log again.
    holder.exec_driver_sql("ROLLBACK")


def _size(log: Path) -> int:
    try:
        return log.stat().st_size
    except FileNotFoundError:
        return 0
