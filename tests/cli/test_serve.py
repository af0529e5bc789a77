import os
import signal
import socket

import pytest

from tests.support.api import Client
from tests.support.forking import run_forked


def failure(*options):
    done = run_forked("serve", *options)
    assert done.returncode != 0
    (line,) = done.stderr.splitlines()
    return line


def test_a_busy_port_is_named(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        line = failure("--port", port, "--database", f"sqlite:///{tmp_path}/games.db")
    assert f"port {port} is in use" in line


@pytest.mark.parametrize(
    ("database", "cause"),
    [
        ("sqlite:///{folder}", "unable to open"),
        ("sqlite:///{folder}/notes.txt", "not a database"),
        ("sqlite:///{folder}/notes.txt/games.db", "cannot make a folder"),
        ("sqlite:///{folder}/games.db?timeout=x", "option"),
        ("mysql://127.0.0.1:1/games?sslmode=require", "option"),
        ("sqlite:///~no-such-user/games.db", "home folder"),
        ("sqlite://", "needs a file"),
        ("games.db", "must be a URL"),
        ("oracle://localhost/games", "no kind of database"),
    ],
)
def test_a_database_that_cannot_be_used_is_named_and_left_alone(tmp_path, database, cause):
    notes = tmp_path / "notes.txt"
    notes.write_text("shopping list " * 100)
    assert cause in failure("--port", "0", "--database", database.format(folder=tmp_path))
    assert notes.read_text() == "shopping list " * 100


@pytest.mark.parametrize(
    "options",
    [
        ["--port", "many"],
        ["--public-url", "words"],
        ["--prot"],
        ["--redis", "here"],
        ["--trusted-proxy", "any"],
    ],
)
def test_a_wrong_option_is_named(options):
    assert options[0] in failure(*options)


def test_ctrl_c_stops_the_server_quietly(start_server):
    server = start_server()
    Client(server.url).create()
    server.kill(signal.SIGINT)
    assert "Traceback" not in server.output()


@pytest.mark.parametrize("scheme", ["mysql", "postgres"])
def test_a_database_server_that_is_not_there_is_named_without_its_password(scheme):
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        place = f"127.0.0.1:{unused.getsockname()[1]}/games"
        line = failure("--port", "0", "--database", f"{scheme}://me:hush-hush@{place}")
    assert place in line
    assert "hush" not in line


@pytest.mark.parametrize(
    ("module", "option", "extra"),
    [
        ("pymysql", "--database=mysql", "mysql"),
        ("psycopg", "--database=postgres", "postgres"),
        ("redis", "--redis=redis", "redis"),
    ],
)
def test_a_missing_driver_says_which_extra_to_install(tmp_path, monkeypatch, module, option, extra):
    (tmp_path / f"{module}.py").write_text("raise ImportError")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)
    assert f"[{extra}]" in failure("--port", "0", f"{option}://127.0.0.1:1/0")
