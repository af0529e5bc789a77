"""Opening a database, and transactions on it. Callers see two errors, and never a driver's."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Concatenate, ParamSpec, TypeVar

from sqlalchemy import URL, Connection, Engine, create_engine, event, exc, make_url

from wordtrail.failure import Failure

P = ParamSpec("P")
T = TypeVar("T")


class StoreError(Failure):
    """The database cannot be used just now."""


class Conflict(StoreError):
    """Another writer got there first. Running the transaction again is safe."""


class Database:
    def __init__(self, url: str, *, create: bool = True) -> None:
        self.url = _parse(url)
        self.engine = _sqlite_engine(self.url, create)

    def __str__(self) -> str:
        return self.url.database or ""

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        try:
            with self.engine.connect() as connection:
                yield connection
        except exc.IntegrityError as error:
            raise Conflict(_cause(error)) from error
        except (exc.DBAPIError, exc.TimeoutError) as error:
            raise StoreError(f"cannot use the database {self}: {_cause(error)}") from error

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """One transaction, on disk when the block ends."""
        with self.reading() as connection, connection.begin():
            # SQLite has no row locks. This takes its one write lock before anything is read.
            connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection

    async def read(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Run a query off the event loop."""

        def run() -> T:
            with self.reading() as connection:
                return query(connection, *args, **kwargs)

        return await asyncio.to_thread(run)

    def close(self) -> None:
        self.engine.dispose()


def _parse(url: str) -> URL:
    try:
        parsed = make_url(url)
    except (exc.ArgumentError, ValueError):
        raise StoreError("--database must be a URL, such as sqlite:///wordtrail.db") from None
    if parsed.get_backend_name() != "sqlite":
        raise StoreError(f"--database cannot be {parsed.drivername}; use sqlite:///path")
    if parsed.database in (None, "", ":memory:"):
        raise StoreError("--database needs a file, such as sqlite:///wordtrail.db")
    return parsed


def _sqlite_engine(url: URL, create: bool) -> Engine:
    path = Path(url.database or "").expanduser()
    if not (create or path.exists()):
        raise StoreError(f"there is no database at {path}")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise StoreError(f"cannot make a folder for the database {path}: {error}") from error
    engine = create_engine(
        url.set(database=str(path)),
        connect_args={"isolation_level": None, "timeout": 5},
        hide_parameters=True,
    )

    @event.listens_for(engine, "connect")
    def keep_every_commit(connection: Any, _: object) -> None:
        connection.execute("PRAGMA journal_mode=WAL")
        connection.execute("PRAGMA synchronous=FULL")

    return engine


def _cause(error: exc.SQLAlchemyError) -> str:
    return " ".join(str(getattr(error, "orig", None) or error).split())
