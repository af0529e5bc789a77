"""Options that several commands share."""

from typing import TYPE_CHECKING, Annotated

import platformdirs
import typer

if TYPE_CHECKING:
    from wordtrail.store.database import Database

DatabaseUrl = Annotated[
    str | None,
    typer.Option(
        "--database",
        envvar="WORDTRAIL_DATABASE",
        metavar="URL",
        help="sqlite:///path. The default is a file in your data folder.",
    ),
]


def open_database(url: str | None, *, create: bool = False) -> "Database":
    """The chosen database or the default one, migrated."""
    # Imported here so that `solve` and `--help` start quickly.
    from wordtrail.store.database import Database
    from wordtrail.store.schema import migrate

    folder = platformdirs.user_data_path("wordtrail", appauthor=False)
    database = Database(url or f"sqlite:///{folder / 'wordtrail.db'}", create=create)
    migrate(database)
    return database
