"""The WAL-reset race needs a commit during a checkpoint, so there must never be one."""

import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress

import pytest
from sqlalchemy import Engine, event, func, insert, select

from wordtrail.store import copying
from wordtrail.store.database import Conflict, Database
from wordtrail.store.schema import migrate
from wordtrail.store.sqlite_log import WAL_BYTES
from wordtrail.store.tables import events


def add_event(database, game, seq, size=WAL_BYTES // 4):
    with database.writing() as connection:
        connection.execute(insert(events), {"game_id": game, "seq": seq, "body": "x" * size})


def can_write(file):
    with closing(sqlite3.connect(file, timeout=0)) as other:
        try:
            other.execute("BEGIN IMMEDIATE")
        except sqlite3.OperationalError:
            return False
        return True


@pytest.mark.parametrize("patient", [False, True], ids=["the server", "a command"])
def test_nobody_can_commit_during_a_checkpoint_and_no_other_one_runs(
    database, database_url, tmp_path, patient
):
    migrate(database)
    file, others_could_write = tmp_path / "games.db", []

    def look(_connection, _cursor, statement, *_):
        if "wal_checkpoint" in statement:
            others_could_write.append(can_write(file))

    event.listen(Engine, "before_cursor_execute", look)
    event.listen(Engine, "after_cursor_execute", look)
    try:
        with closing(Database(database_url, patient=patient)) as writer:
            for seq in range(20):
                size, looks = file.stat().st_size, len(others_could_write)
                add_event(writer, "g", seq)
                copying.back_up(writer, tmp_path / "backup.db")
                (tmp_path / "backup.db").unlink()
                # Only a checkpoint makes the main file grow.
                assert (file.stat().st_size > size) == (len(others_could_write) > looks)
    finally:
        event.remove(Engine, "before_cursor_execute", look)
        event.remove(Engine, "after_cursor_execute", look)
    assert set(others_could_write) == {False}


def test_the_log_stays_short_when_the_database_is_a_symbolic_link(tmp_path):
    (tmp_path / "link.db").symlink_to(tmp_path / "games.db")
    with closing(Database(f"sqlite:///{tmp_path}/link.db")) as database:
        migrate(database)
        for seq in range(20):
            add_event(database, "g", seq)
        assert (tmp_path / "games.db-wal").stat().st_size < 2 * WAL_BYTES


def test_writers_and_backups_at_once_lose_nothing(database, database_url, tmp_path):
    migrate(database)

    def write(game):
        with closing(Database(database_url, patient=True)) as own:
            seq = 0
            while seq < 100:
                with suppress(Conflict):
                    add_event(own, game, seq, 100_000)
                    seq += 1

    with ThreadPoolExecutor() as pool:
        writing = pool.map(write, "abc")
        for number in range(3):
            copying.back_up(database, tmp_path / f"{number}.db")
        list(writing)
    with database.reading() as connection:
        assert connection.scalar(select(func.count()).select_from(events)) == 300
    for file in tmp_path.glob("*.db"):
        with closing(sqlite3.connect(file)) as opened:
            assert opened.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
