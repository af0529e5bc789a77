import os
import sqlite3
from contextlib import closing
from datetime import UTC, datetime

import pytest

from tests.support.api import Client
from tests.support.commands import wordtrail
from tests.support.servers import eventually
from wordtrail.admin import backups
from wordtrail.store import facts

NOON = int(datetime(2030, 3, 20, 12, tzinfo=UTC).timestamp() * 1000)
DAY = 86_400


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr(backups, "POLL_SECONDS", 0.02)
    (tmp_path / "saved").mkdir()
    return tmp_path / "saved"


def last_backup(site):
    with site.database.reading() as connection:
        return facts.last_backup(connection)


def names_in(folder):
    return {entry.name for entry in folder.iterdir()}


def players_in(file):
    with closing(sqlite3.connect(file)) as connection:
        return [name for (name,) in connection.execute("SELECT name FROM players")]


def test_each_day_gets_one_backup_however_often_the_server_starts(start_site, folder):
    first = start_site(now=NOON, backups=folder)
    eventually(lambda: last_backup(first))
    Client(first.url, "Ann")
    first.stop()
    site = start_site(now=NOON, backups=folder)
    Client(site.url, "Bob")
    with site.clock.stopped():
        site.clock.skip(DAY)
        eventually(lambda: last_backup(site) == site.clock())
    assert {file.name: sorted(players_in(file)) for file in folder.iterdir()} == {
        "games-auto-2030-03-20.db": [],
        "games-auto-2030-03-21.db": ["Ann", "Bob"],
    }


def test_a_restored_site_learns_of_the_backup_that_it_came_from(start_site, folder):
    file = folder / "games-auto-2030-03-20.db"
    file.write_text("last night's")
    os.utime(file, (0, NOON / 1000 - 3600))
    site = start_site(now=NOON, backups=folder)
    assert eventually(lambda: last_backup(site)) == NOON - 3_600_000


def test_fourteen_are_kept_and_no_other_file_is_deleted(start_site, folder):
    own = [f"games-auto-2030-03-{day:02}.db" for day in range(1, 21)]
    others = {"games-2020-01-01.db", "games-auto-2020-01-01.db.gz", "club-auto-2020-01-01.db"}
    for name in (*own[:-1], *others):
        (folder / name).write_text("old")
    (folder / "games-auto-2020-01-02.db").mkdir()
    (folder / "games-auto-2030-03-19.db.wordtrail-draft-killed").mkdir()
    site = start_site(now=NOON, backups=folder)
    eventually(lambda: last_backup(site))
    assert names_in(folder) == {*own[-14:], *others, "games-auto-2020-01-02.db"}


def test_a_damaged_copy_pushes_nothing_out_and_is_tried_again(start_site, folder, caplog):
    old = {f"games-auto-2030-03-{day:02}.db" for day in range(1, 14)}
    for name in old:
        (folder / name).write_text("old")
    site = start_site(now=NOON, backups=folder)
    before = eventually(lambda: last_backup(site))
    with site.database.writing() as connection:
        # An index that no longer matches its table, which only a full check finds.
        for sql in (
            "CREATE TABLE damaged (a, b)",
            "CREATE INDEX wrong ON damaged (a)",
            "INSERT INTO damaged VALUES (1, 2)",
            "PRAGMA writable_schema=ON",
            "UPDATE sqlite_master SET sql = replace(sql, '(a)', '(b)') WHERE name = 'wrong'",
            "PRAGMA writable_schema=RESET",
        ):
            connection.exec_driver_sql(sql)
    site.clock.skip(DAY)
    (failure,) = eventually(lambda: [it for it in caplog.records if it.levelname == "ERROR"])
    assert failure.name == "wordtrail.admin.backups"
    assert "row 1 missing from index wrong" in failure.getMessage()
    assert (names_in(folder), last_backup(site)) == ({*old, "games-auto-2030-03-20.db"}, before)

    with site.database.writing() as connection:
        connection.exec_driver_sql("DROP TABLE damaged")
    site.clock.skip(600)
    eventually(lambda: last_backup(site) != before)
    assert names_in(folder) - old == {"games-auto-2030-03-20.db", "games-auto-2030-03-21.db"}
    assert old - names_in(folder) == {"games-auto-2030-03-01.db"}


def test_a_backup_by_hand_is_recorded_if_the_database_has_the_table(site, database_url, tmp_path):
    assert last_backup(site) is None
    wordtrail("backup", tmp_path / "first.db", database=database_url)
    assert last_backup(site) is not None
    with closing(sqlite3.connect(tmp_path / "first.db")) as connection:
        connection.execute("DROP TABLE facts")
    wordtrail("backup", tmp_path / "second.db", database=f"sqlite:///{tmp_path}/first.db")
    assert players_in(tmp_path / "second.db") == []


def test_serve_refuses_backups_that_could_never_be_made(database_url, tmp_path):
    def refusal(folder, url=database_url):
        return wordtrail("serve", "--backups", folder, database=url, fails=True)

    (tmp_path / "file").touch()
    assert "is for SQLite" in refusal(tmp_path / "new", "postgresql:///words")
    assert "is a file" in refusal(tmp_path / "file")
    assert "cannot write backups to" in refusal(tmp_path / "file" / "new")
    assert names_in(tmp_path) == {"file"}
