"""`wordtrail backup` and `wordtrail copy`."""

from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import Progress

from wordtrail.cli.options import DatabaseUrl, database_url, open_database


def backup(
    file: Annotated[Path, typer.Argument(metavar="FILE")], database: DatabaseUrl = None
) -> None:
    """Save a SQLite database to one new file, while the server runs."""
    from wordtrail.store.copying import back_up
    from wordtrail.store.database import Database
    from wordtrail.store.engines import expand_home

    # Not migrated: a backup is often the step before an upgrade.
    back_up(Database(database_url(database), create=False), expand_home(str(file)))
    print(f"Saved a backup in {file}.")


def copy(
    to: Annotated[str, typer.Option(metavar="URL", help="An empty database.")],
    database: DatabaseUrl = None,
) -> None:
    """Copy everything to another database. Stop the server first, or new games are missed."""
    from wordtrail.store import copying

    source, target = open_database(database), open_database(to, create=True)
    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task("Copying", total=None)
        rows = copying.copy(
            source, target, lambda done, total: bar.update(task, completed=done, total=total)
        )
    print(f"Copied {rows:,} rows from {source} to {target}.")
