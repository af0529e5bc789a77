"""Brings a database up to this version's tables. Nodes that start together take turns."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, inspect, update

from wordtrail.failure import Failure
from wordtrail.store.database import Conflict, Database
from wordtrail.store.tables import games, metadata

WAIT_SECONDS = 600

# Each gives 1 or true if it took the lock, and never waits.
_TAKE = {
    # A name holds for the whole server, and may have 64 characters.
    "mysql": "SELECT GET_LOCK(SHA2(CONCAT('wordtrail ', DATABASE()), 256), 0)",
    # A key holds for one database. This one spells "word".
    "postgresql": "SELECT pg_try_advisory_xact_lock(2003792484)",
    "sqlite": "SELECT 1",
}


def migrate(database: Database) -> None:
    give_up = time.monotonic() + WAIT_SECONDS
    while True:
        try:
            return _migrate(database)
        except Conflict:
            if time.monotonic() > give_up:
                raise
            time.sleep(0.2)


def revisions() -> list[str]:
    """Every version of the tables that this release can open, the newest first."""
    return [script.revision for script in ScriptDirectory.from_config(_config()).walk_revisions()]


def _config() -> Config:
    config = Config()
    folder = Path(__file__).with_name("migrations")
    config.set_main_option("script_location", str(folder).replace("%", "%%"))
    return config


def _migrate(database: Database) -> None:
    config, known = _config(), set(revisions())
    with database.writing() as connection, _one_node_at_a_time(connection):
        _check_ours(database, connection, known)
        _check_encoding(database, connection)
        config.attributes["connection"] = connection
        command.upgrade(config, "head")
        # Changes nothing, but fails now rather than in somebody's game if it may only be read.
        connection.execute(update(games).where(games.c.id == "").values(seq=0))
    if database.kind == "sqlite":
        # Last, since it rewrites the file's header. The file keeps the mode.
        with database.reading() as connection:
            connection.exec_driver_sql("PRAGMA journal_mode=WAL")


def _check_ours(database: Database, connection: Connection, known: set[str]) -> None:
    current = MigrationContext.configure(connection).get_current_revision()
    if current is not None and current not in known:
        raise Failure(
            f"the database {database} is from a newer version of Wordtrail, or from another "
            "program, and was left untouched"
        )
    present = set(inspect(connection).get_table_names())
    if "alembic_version" not in present and (clashing := present & set(metadata.tables)):
        raise Failure(f"the database {database} has another program's table {min(clashing)}")


def _check_encoding(database: Database, connection: Connection) -> None:
    """PostgreSQL has one for the whole database. SQL_ASCII keeps any bytes as they are."""
    if database.kind == "postgresql":
        encoding = connection.exec_driver_sql("SHOW server_encoding").scalar()
        if encoding not in ("UTF8", "SQL_ASCII"):
            raise Failure(f"the database {database} must have the encoding UTF8, not {encoding}")


@contextmanager
def _one_node_at_a_time(connection: Connection) -> Iterator[None]:
    if not connection.exec_driver_sql(_TAKE[connection.dialect.name]).scalar():
        raise Conflict("another node is still migrating the database")
    try:
        yield
    finally:
        if connection.dialect.name == "mysql" and not connection.invalidated:
            # MySQL's lock belongs to the connection, so the next node must find the work committed.
            connection.exec_driver_sql("COMMIT")
            connection.exec_driver_sql("DO RELEASE_ALL_LOCKS()")
