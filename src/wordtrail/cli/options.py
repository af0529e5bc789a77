"""Options that several commands share."""

from typing import TYPE_CHECKING, Annotated
from urllib.parse import quote

import platformdirs
import typer

from wordtrail.words.grid.errors import LanguageError
from wordtrail.words.languages.language import CODES, read_code

if TYPE_CHECKING:
    from wordtrail.store.database import Database

DatabaseUrl = Annotated[
    str | None,
    typer.Option(
        "--database",
        envvar="WORDTRAIL_DATABASE",
        metavar="URL",
        help="sqlite:///path, mysql://… or postgresql://…; by default a file in your data folder.",
    ),
]


def database_url(chosen: str | None) -> str:
    folder = platformdirs.user_data_path("wordtrail", appauthor=False)
    return chosen or f"sqlite:///{quote(str(folder / 'wordtrail.db'))}"


def open_database(url: str | None, *, create: bool = False) -> "Database":
    """The chosen database or the default one, migrated, and with no time limits."""
    # Imported here so that `solve` and `--help` start quickly.
    from wordtrail.store.database import Database
    from wordtrail.store.schema import migrate

    database = Database(database_url(url), create=create, patient=True)
    migrate(database)
    return database


def _language(text: str) -> str:
    try:
        return read_code(text)
    except LanguageError as error:
        raise typer.BadParameter(str(error)) from None


LanguageOption = Annotated[
    str, typer.Option(metavar="CODE", parser=_language, help=f"One of {', '.join(CODES)}.")
]
