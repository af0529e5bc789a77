"""What programs are written against. A name may be added here, and never taken away."""

import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

import pytest
import typer

import wordtrail
from tests.support.schema import COMMITTED
from tests.support.servers import COMMAND
from tests.support.surface import surface
from wordtrail.cli import app
from wordtrail.web.stomp_schema import stomp_schema

COMMANDS = {
    "serve": "--host --port --database --redis --trusted-proxy --public-url "
    "--family --no-rate-limits --backups",
    "solve": "boards --words --min-length --json --language",
    "backup": "file --database",
    "restore": "file --database",
    "prune": "--days --yes --dry-run --database",
    "copy": "--to --database",
    "words allow": "words --file --database --language",
    "words ban": "words --file --database --language",
    "words undo": "words --file --database --language",
    "words list": "--database --language",
    "words refused": "--most --database --language",
    "players reset-password": "who --database",
    "players find": "text --database",
    "players rename": "who name --database",
    "players remove": "who --database",
    "players promote": "who --database",
    "players demote": "who --database",
}


def commands(group, prefix=""):
    for name, command in group.commands.items():
        if hasattr(command, "commands"):
            yield from commands(command, f"{name} ")
        else:
            yield prefix + name, command


def test_the_commands_and_their_options_stay():
    found = dict(commands(typer.main.get_command(app)))
    assert {name: " ".join(p.opts[0] for p in c.params) for name, c in found.items()} == COMMANDS
    assert all(
        option.envvar == f"WORDTRAIL_{option.name.upper()}" for option in found["serve"].params
    )


def test_the_library_stays():
    def public(kind):
        return " ".join(name for name in dir(kind) if not name.startswith("_"))

    assert sorted(wordtrail.__all__) == [
        "Board",
        "BoardError",
        "Lexicon",
        "SpellingError",
        "WordFileError",
        "WordsError",
    ]
    assert public(wordtrail.Board) == "height parse rows width"
    assert (
        public(wordtrail.Lexicon)
        == "default find_paths find_words from_file from_words grade is_rude"
    )


def test_importing_the_library_leaves_the_web_stack_alone():
    code = "import sys, wordtrail; print({'fastapi', 'sqlalchemy', 'pydantic'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"


def test_the_committed_stomp_schema_is_the_servers():
    assert stomp_schema() == COMMITTED, "run scripts/write_schemas.py"


@pytest.mark.parametrize(
    "offered",
    sorted(Path(__file__).parent.glob("releases/*/surface.txt")),
    ids=lambda path: path.parent.name,
)
def test_every_route_destination_field_and_stored_name_of_a_release_stays(offered):
    assert set(offered.read_text().splitlines()) - surface() == set()


def test_the_command_names_its_version():
    printed = subprocess.check_output([*COMMAND, "--version"], text=True)
    assert printed == f"Wordtrail {version('wordtrail')}\n"
