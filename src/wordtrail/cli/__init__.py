"""The `wordtrail` command. A failure is one line on standard error, never a traceback."""

import io
import os
import sys
from importlib.metadata import version
from typing import Annotated

import typer

from wordtrail.cli import players, words
from wordtrail.cli.copying import backup, copy, restore
from wordtrail.cli.pruning import prune
from wordtrail.cli.serve import serve
from wordtrail.cli.solve import solve
from wordtrail.failure import Failure
from wordtrail.rules.model.refusals import Refusal
from wordtrail.words.grid.errors import WordsError

app = typer.Typer(
    help="Word-grid games in the browser, alone or live with friends.",
    add_completion=False,
    pretty_exceptions_enable=False,
)
app.command()(serve)
app.command()(solve)
app.command()(backup)
app.command()(restore)
app.command()(copy)
app.command()(prune)
app.add_typer(words.app, name="words")
app.add_typer(players.app, name="players")


def _print_version(asked: bool) -> None:
    if asked:
        print(f"Wordtrail {version('wordtrail')}")
        raise typer.Exit


@app.callback()
def _options(
    _: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Print the version.")
    ] = False,
) -> None:
    pass


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        # On Windows a pipe or a file gets a code page, which lacks most of the signs in names.
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        sys.exit(app(sys.argv[1:] or ["--help"], standalone_mode=False))
    except BrokenPipeError:
        # The reader, such as `head`, has all that it wanted.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except (typer.Abort, KeyboardInterrupt):
        sys.exit(130)
    except typer.TyperException as error:
        _fail(error.format_message(), 2)
    except (Failure, Refusal, WordsError, OSError) as error:
        _fail(str(error), 1)


def _fail(cause: str, status: int) -> None:
    line = "".join(c if c.isprintable() else " " for c in cause)
    print(f"wordtrail: {line}", file=sys.stderr)
    sys.exit(status)
