"""`wordtrail backup`, `restore` and `copy`."""

from contextlib import closing, suppress
from pathlib import Path
from typing import Annotated

import typer

from wordtrail.cli.options import DatabaseUrl, database_url, open_database
from wordtrail.cli.progress import progress_bar
from wordtrail.failure import Failure


def backup(
    file: Annotated[Path, typer.Argument(metavar="FILE")], database: DatabaseUrl = None
) -> None:
    """Save a SQLite database to one new file, while the server runs."""
    from wordtrail.runtime.timing import wall_clock
    from wordtrail.store import facts
    from wordtrail.store.copying import back_up
    from wordtrail.store.database import Database, StoreError
    from wordtrail.store.engines import expand_home

    # Not migrated: a backup is often the step before an upgrade.
    with closing(Database(database_url(database), create=False)) as opened:
        began = wall_clock()
        back_up(opened, expand_home(str(file)))
        # The backup is good even if the database is read-only or full.
        with suppress(StoreError), opened.writing() as connection:
            facts.save_last_backup(connection, began)
    print(f"Saved a backup in {file}.")


def restore(
    file: Annotated[Path, typer.Argument(metavar="FILE")], database: DatabaseUrl = None
) -> None:
    """Put a backup in the place of a SQLite database, which is kept. Stop the server first."""
    from wordtrail.runtime.timing import wall_clock
    from wordtrail.store import restoring
    from wordtrail.store.engines import expand_home, sqlite_file

    target = sqlite_file(database_url(database))
    if target is None:
        raise Failure("restore is for SQLite; use your database's own tool, or `wordtrail copy`")
    kept = restoring.restore(expand_home(str(file)), target, wall_clock())
    print(f"Restored {target} from {file}.")
    if kept:
        print(f"The database that it replaced is kept as {kept}")
    else:
        print("There was no database there to keep.")


def copy(
    to: Annotated[str, typer.Option(metavar="URL", help="An empty database.")],
    database: DatabaseUrl = None,
) -> None:
    """Copy everything to another database. Stop the server first, or new games are missed."""
    from wordtrail.store import copying

    source, target = open_database(database), open_database(to, create=True)
    with progress_bar() as bar:
        task = bar.add_task("Copying", total=None)
        rows = copying.copy(
            source, target, lambda done, total: bar.update(task, completed=done, total=total)
        )
    print(f"Copied {rows:,} rows from {source} to {target}.")
