"""Options that several commands share."""

from typing import Annotated

import platformdirs
import typer

DatabaseUrl = Annotated[
    str | None,
    typer.Option(
        "--database",
        envvar="WORDTRAIL_DATABASE",
        metavar="URL",
        help="sqlite:///path. The default is a file in your data folder.",
    ),
]


def database_url(chosen: str | None) -> str:
    folder = platformdirs.user_data_path("wordtrail", appauthor=False)
    return chosen or f"sqlite:///{folder / 'wordtrail.db'}"
