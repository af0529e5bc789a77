"""Transactions on a database. Callers see two errors, and never a driver's."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import Concatenate, ParamSpec, TypeVar

from sqlalchemy import Connection, Engine, exc

from wordtrail.failure import Failure
from wordtrail.store.engines import open_engines
from wordtrail.store.sqlite_log import checkpoint_if_due

P = ParamSpec("P")
T = TypeVar("T")

# A lock that was not had in time, a deadlock, or a key that is taken.
_LOST_A_RACE = {
    "sqlite": (
        "SQLITE_BUSY",
        "SQLITE_BUSY_RECOVERY",
        "SQLITE_BUSY_TIMEOUT",
        "SQLITE_CONSTRAINT_PRIMARYKEY",
        "SQLITE_CONSTRAINT_UNIQUE",
    ),
    "mysql": (1205, 1213, 1062),
    "postgresql": ("55P03", "40P01", "23505"),
}


class StoreError(Failure):
    """The database cannot be used just now."""


class Conflict(StoreError):
    """Another writer got there first. Running the transaction again is safe."""


class Database:
    def __init__(self, url: str, *, create: bool = True, patient: bool = False) -> None:
        self._engines = open_engines(url, create=create, patient=patient)
        self.kind = self._engines.writing.dialect.name

    def __str__(self) -> str:
        return self._engines.name

    def reading(self) -> AbstractContextManager[Connection]:
        return self._connect(self._engines.reading)

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """One transaction, on disk when the block ends."""
        with self._connect(self._engines.writing) as connection, connection.begin():
            if self.kind == "sqlite":
                checkpoint_if_due(connection)
                # SQLite has no row locks. This takes its one write lock before anything is read.
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection

    @contextmanager
    def snapshot(self) -> Iterator[Connection]:
        """Reads that all see one moment, while others go on writing."""
        with self._connect(self._engines.writing) as connection:
            if self.kind == "sqlite":
                connection.exec_driver_sql("BEGIN")
            else:
                connection.execution_options(isolation_level="REPEATABLE READ")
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
        self._engines.reading.dispose()
        self._engines.writing.dispose()

    @contextmanager
    def _connect(self, engine: Engine) -> Iterator[Connection]:
        try:
            with _open(engine) as connection:
                yield connection
        except (exc.DBAPIError, exc.TimeoutError) as error:
            cause = getattr(error, "orig", None) or error
            kind = Conflict if self._code_of(cause) in _LOST_A_RACE[self.kind] else StoreError
            # Later lines may quote the values of a row.
            first_line = str(cause).partition("\n")[0]
            raise kind(f"cannot use the database {self}: {first_line}") from error

    def _code_of(self, cause: BaseException) -> object:
        if self.kind == "mysql":
            return next(iter(cause.args), None)
        return getattr(cause, "sqlite_errorname" if self.kind == "sqlite" else "sqlstate", None)


def _open(engine: Engine) -> Connection:
    try:
        return engine.connect()
    except TypeError as error:
        # The URL's options reach the driver as keyword arguments.
        raise Failure(f"an option in the database's URL is wrong: {error}") from None
