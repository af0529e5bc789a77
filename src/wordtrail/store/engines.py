"""From a database's URL, as people write it, to engines set up for that kind of database."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from sqlalchemy import URL, Connection, Engine, create_engine, event, exc, make_url
from sqlalchemy.pool import ConnectionPoolEntry

from wordtrail.failure import Failure, missing_extra
from wordtrail.store import sqlite_log
from wordtrail.store.sqlite_files import waiting_restore

# A node that freezes in a transaction loses its locks after this long.
IDLE_SECONDS = 4
LOCK_SECONDS = 1
CONNECT_SECONDS = 3

_DRIVERS = {
    "sqlite": "sqlite",
    "mysql": "mysql+pymysql",
    "mariadb": "mysql+pymysql",
    "postgresql": "postgresql+psycopg",
    "postgres": "postgresql+psycopg",
}
_EXTRAS = {"mysql": "mysql", "postgresql": "postgres"}
_TIME_LIMITS = {
    "mysql": (
        *(f"{wait}_timeout = {IDLE_SECONDS}" for wait in ("net_read", "net_write")),
        # One is for rows and the other for tables.
        *(f"{wait}_timeout = {LOCK_SECONDS}" for wait in ("innodb_lock_wait", "lock_wait")),
    ),
    "postgresql": (
        f"idle_in_transaction_session_timeout = '{IDLE_SECONDS}s'",
        f"lock_timeout = '{LOCK_SECONDS}s'",
    ),
}
_EXAMPLES = "sqlite:///wordtrail.db, mysql://user:password@host/name or postgresql://…"


class Engines(NamedTuple):
    # Each statement stands alone, which saves a round trip to begin and another to end.
    reading: Engine
    writing: Engine
    # For messages: it holds no password.
    name: str


def open_engines(text: str, *, create: bool, patient: bool) -> Engines:
    """A `patient` connection is for an operator's long commands, and is not cut short."""
    url = _read_url(text)
    try:
        if url.drivername == "sqlite":
            return _sqlite(url, create, patient)
        return _server(url, patient)
    except (ValueError, exc.ArgumentError) as error:
        raise Failure(f"an option in the database's URL is wrong: {error}") from None


def sqlite_file(text: str) -> Path | None:
    """The file that a URL names, without opening it. None for a database server."""
    url = _read_url(text)
    return _file_of(url) if url.drivername == "sqlite" else None


def _read_url(text: str) -> URL:
    try:
        url = make_url(text.strip())
    except (exc.ArgumentError, ValueError):
        raise Failure(f"the database must be a URL, such as {_EXAMPLES}") from None
    driver = _DRIVERS.get(url.get_backend_name().lower())
    if driver is None:
        raise Failure(f"{url.drivername} is no kind of database known here; use {_EXAMPLES}")
    return url.set(drivername=driver)


def expand_home(path: str) -> Path:
    try:
        return Path(path).expanduser()
    except RuntimeError:
        raise Failure(f"there is no home folder for {path}") from None


def _file_of(url: URL) -> Path:
    if url.host or url.database in (None, "", ":memory:"):
        raise Failure("a SQLite database needs a file, such as sqlite:///wordtrail.db")
    return expand_home(url.database or "")


def _sqlite(url: URL, create: bool, patient: bool) -> Engines:
    path = _file_of(url)
    if not path.exists() and waiting_restore(Path(os.path.realpath(path))).exists():
        # Or else an empty site would start in its place.
        raise Failure(f"a restore of {path} was cut short; run `wordtrail restore` again")
    if not (create or path.exists()):
        raise Failure(f"there is no database at {path}")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise Failure(f"cannot make a folder for the database {path}: {error}") from error
    engine = create_engine(
        url.set(database=str(path)),
        connect_args={"isolation_level": None, "timeout": 5 if patient else LOCK_SECONDS},
        hide_parameters=True,
        max_overflow=-1,
    )

    @event.listens_for(engine, "connect")
    def set_up(connection: Any, record: ConnectionPoolEntry) -> None:
        connection.execute("PRAGMA synchronous=FULL")
        # On macOS a plain fsync stops at the drive's cache.
        connection.execute("PRAGMA fullfsync=ON")
        sqlite_log.set_up(connection, record.info)

    return Engines(engine, engine, str(path))


def _server(url: URL, patient: bool) -> Engines:
    backend = url.get_backend_name()
    if "@" in (url.host or ""):
        raise Failure("write an @ in the database's password as %40")
    if not url.database:
        raise Failure(f"the URL must end in the database's name, as in {_EXAMPLES}")
    limits: dict[str, Any] = {"connect_timeout": CONNECT_SECONDS}
    if backend == "mysql":
        arguments = {"charset": "utf8mb4"}
        limits |= {"read_timeout": None if patient else 20}
    else:
        arguments = {"client_encoding": "utf8"}
        limits |= {"keepalives_idle": 10, "tcp_user_timeout": 20_000}
    arguments |= {name: value for name, value in limits.items() if name not in url.query}
    options = {"connect_args": arguments, "pool_pre_ping": True, "hide_parameters": True}
    try:
        reading = create_engine(
            url, isolation_level="AUTOCOMMIT", skip_autocommit_rollback=True, **options
        )
        # MySQL's default would hide another node's events, even under the game's lock.
        # A connection ends its own transaction, so the pool's extra rollback is turned off.
        writing = create_engine(
            url, isolation_level="READ COMMITTED", pool_reset_on_return=None, **options
        )
    except ImportError:
        raise missing_extra(backend, _EXTRAS[backend]) from None

    @event.listens_for(writing, "connect")
    def never_wait_long(connection: Any, _: object) -> None:
        with connection.cursor() as cursor:
            for setting in () if patient else _TIME_LIMITS[backend]:
                cursor.execute(f"SET SESSION {setting}")
        connection.commit()

    if backend == "mysql" and not patient:
        _end_idle_transactions(writing)
    if backend == "postgresql":
        event.listen(writing, "do_executemany", _in_one_message)
    place = f"{url.host or 'localhost'}{f':{url.port}' if url.port else ''}"
    return Engines(reading, writing, f"{backend}://{place}/{url.database}")


def _end_idle_transactions(engine: Engine) -> None:
    """MariaDB has a limit for them alone.

    MySQL's only limit ends any idle connection, so it is set just while a transaction lasts.
    """

    @event.listens_for(engine, "connect")
    def set_limit(connection: Any, record: ConnectionPoolEntry) -> None:
        if "MariaDB" in connection.get_server_info():
            connection.query(f"SET SESSION idle_transaction_timeout = {IDLE_SECONDS}")
        else:
            record.info["needs_wait_timeout"] = True

    @event.listens_for(engine, "begin")
    def shorten_wait(connection: Connection) -> None:
        if connection.info.get("needs_wait_timeout"):
            connection.exec_driver_sql(f"SET SESSION wait_timeout = {IDLE_SECONDS}")

    @event.listens_for(engine, "checkin")
    def restore_wait(connection: Any, record: ConnectionPoolEntry) -> None:
        if connection and record.info.get("needs_wait_timeout"):
            try:
                connection.query("SET SESSION wait_timeout = DEFAULT")
            except connection.Error:
                # The transaction is over, and its caller must not hear that it failed.
                record.invalidate()


def _in_one_message(cursor: Any, statement: str, rows: Sequence[Any], _: object) -> bool:
    """psycopg would use a pipeline, and a node frozen inside one never counts as idle."""
    from psycopg import ClientCursor

    with ClientCursor(cursor.connection) as quoting:
        quoting.execute(";".join(quoting.mogrify(statement, row) for row in rows))
    return True
