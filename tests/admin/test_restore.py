import os
import re
import shutil
import sqlite3
from contextlib import closing
from itertools import count
from pathlib import Path

import pytest

from tests.support.api import BOARD_A, PASSWORD, Client
from tests.support.commands import wordtrail
from tests.support.releases import FOLDER, load_dump
from tests.support.servers import _empty_tables, eventually


def change(file, sql):
    with closing(sqlite3.connect(file)) as connection:
        connection.executescript(sql)


def names_in(file):
    with closing(sqlite3.connect(file)) as connection:
        return [name for (name,) in connection.execute("SELECT name FROM players")]


def contents(folder):
    return {file: file.read_bytes() for file in folder.rglob("*") if file.is_file()}


@pytest.fixture
def backup(tmp_path):
    file = tmp_path / "saved.db"
    file.write_bytes(_empty_tables())
    change(file, "INSERT INTO players (id, name, created_at) VALUES ('a', 'Saved', 0)")
    return file


def crashed(folder):
    """A database whose only player is in its -wal."""
    folder.mkdir(exist_ok=True)
    (folder / "open.db").write_bytes(_empty_tables())
    with closing(sqlite3.connect(folder / "open.db")) as connection:
        connection.executescript("INSERT INTO players (id, name, created_at) VALUES ('b','New',0)")
        for ending in ("", "-wal", "-shm"):
            shutil.copy(folder / f"open.db{ending}", folder / f"games.db{ending}")
    (folder / "open.db").unlink()
    return folder / "games.db"


def restore(file, database, fails=False):
    return wordtrail("restore", file, database=f"sqlite:///{database}", fails=fails)


def kept_by(said):
    return Path(re.search("kept as (.*)", said)[1])


def test_a_site_comes_back_from_its_automatic_backup_and_that_can_be_undone(
    start_site, start_server, tmp_path
):
    database, folder, site = tmp_path / "games.db", tmp_path / "new" / "backups", start_site()
    ann = Client(site.url, "Ann")
    game = ann.create(board=BOARD_A)
    ann.play(game, "cat")
    site.stop()
    server = start_server(env={"WORDTRAIL_BACKUPS": str(folder)})
    saved = Path(eventually(lambda: re.search("Saved a backup in (.*)\n", server.output()))[1])
    ann.http.base_url = f"{server.url}/api/v1"
    ann.play(game, "star")
    before = contents(folder)

    assert "stop it" in restore(saved, database, fails=True)
    database.rename(tmp_path / "moved")
    assert "stop it" in restore(saved, database, fails=True)
    (tmp_path / "moved").rename(database)
    server.kill()

    def words_after_restoring(file):
        kept, site = kept_by(restore(file, database)), start_site()
        ann.http.base_url = f"{site.url}/api/v1"
        words = [found["word"] for found in ann.game(game)["words"]]
        site.stop()
        return words, kept

    words, kept = words_after_restoring(saved)
    assert (words, contents(folder)) == (["cat"], before)
    assert words_after_restoring(kept)[0] == ["cat", "star"]


def test_a_backup_from_the_first_release_is_taken(start_site, tmp_path):
    dump = (FOLDER / "0.1" / "dump.sql").read_text(encoding="utf-8")
    load_dump(dump, f"sqlite:///{tmp_path}/old.db")
    assert "no database there" in restore(tmp_path / "old.db", tmp_path / "games.db")
    Client(start_site().url, None).post("/tokens", name="FÏRST 🦊", password=PASSWORD)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda file: file.unlink(), "there is no file"),
        (lambda file: file.write_text("A shopping list. " * 50), "not a whole database"),
        (lambda file: file.write_text(""), "not a Wordtrail database"),
        (lambda file: os.truncate(file, 40960), "not a whole database"),
        (lambda file: os.truncate(file, file.stat().st_size - 1), "not a whole database"),
        (lambda file: change(file, "DROP TABLE alembic_version"), "not a Wordtrail database"),
        (lambda file: change(file, "DROP TABLE events"), "not a Wordtrail database"),
        (lambda file: change(file, "DROP TABLE clears"), "lacks the table clears"),
        (lambda file: change(file, "UPDATE alembic_version SET version_num='9999'"), "newer"),
    ],
)
def test_a_bad_file_is_refused_and_nothing_changes(backup, tmp_path, spoil, cause):
    database = crashed(tmp_path)
    spoil(backup)
    before = contents(tmp_path)
    assert cause in restore(backup, database, fails=True)
    assert contents(tmp_path) == before


def test_a_database_server_and_the_database_itself_are_refused(backup):
    assert "itself" in restore(backup, backup, fails=True)
    assert "for SQLite" in wordtrail("restore", backup, database="mysql:///words", fails=True)


def test_a_damaged_database_is_kept_as_it_was_with_its_log(backup, tmp_path):
    database = crashed(tmp_path)
    database.write_text("ruined")
    log = Path(f"{database}-wal").read_bytes()
    kept = kept_by(restore(backup, database))
    assert (kept.read_text(), Path(f"{kept}-wal").read_bytes()) == ("ruined", log)
    assert names_in(database) == ["Saved"]


def test_a_restore_that_is_stopped_at_any_step_loses_nothing(backup, tmp_path, monkeypatch):
    outcomes = []
    for step in count():
        database, steps = crashed(tmp_path / str(step)), count()

        def stopping(real, step=step, steps=steps):
            def run(*arguments, **options):
                if next(steps) == step:
                    raise OSError("stopped")
                return real(*arguments, **options)

            return run

        with monkeypatch.context() as patched:
            for name in ("replace", "unlink"):
                patched.setattr(Path, name, stopping(getattr(Path, name)))
            try:
                restore(backup, database, fails=True)
            except AssertionError:
                break
        if database.exists():
            outcomes += names_in(database)
        else:
            url = f"sqlite:///{database}"
            assert "cut short" in wordtrail("words", "list", database=url, fails=True)
            outcomes.append("refused")
        restore(backup, database)
        kept = [file for file in database.parent.glob("*.replaced-*") if file.name[-1].isdigit()]
        assert (names_in(database), [*map(names_in, kept)]) == (["Saved"], [["New"]])
    assert outcomes == ["New"] * 2 + ["refused"] * 4
