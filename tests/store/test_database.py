"""What the code relies on each kind of database to do."""

import time
from contextlib import closing

import pytest
from sqlalchemy import func, insert, select, update

from wordtrail.store import copying, engines, sqlite_log
from wordtrail.store.database import Conflict, Database, StoreError
from wordtrail.store.schema import migrate
from wordtrail.store.tables import accounts, events, facts

FACT = {"name": "colour", "value": "green"}


@pytest.fixture(autouse=True)
def migrated(database):
    migrate(database)


def write(database, statement, rows=None):
    with database.writing() as connection:
        connection.execute(statement, rows)


def big_events(count):
    return [{"game_id": "g", "seq": seq, "body": "é" * 100_000} for seq in range(count)]


@pytest.mark.storage
def test_a_taken_key_is_worth_another_try_and_a_broken_row_is_not(database):
    account = {"player_id": "a", "name_key": "k", "password_hash": "", "recovery_hash": ""}
    write(database, insert(accounts), account)
    for change, kind in [
        ({"name_key": "other"}, Conflict),
        ({"player_id": "b"}, Conflict),
        ({"player_id": "b", "name_key": None}, StoreError),
    ]:
        with pytest.raises(StoreError) as raised:
            write(database, insert(accounts), account | change)
        assert raised.type is kind


@pytest.mark.storage
def test_a_row_that_another_writer_holds_is_worth_another_try(database):
    write(database, insert(facts), FACT)
    with database.writing() as holder:
        holder.execute(update(facts).values(value="red"))
        with pytest.raises(Conflict):
            write(database, update(facts).values(value="blue"))


@pytest.mark.parametrize(
    ("database_url", "lock"),
    [("mysql", "LOCK TABLES facts READ"), ("postgresql", "LOCK TABLE facts IN SHARE MODE")],
    indirect=["database_url"],
)
def test_a_locked_table_is_not_waited_for_either(database, database_url, lock):
    with closing(Database(database_url, patient=True)) as operator, operator.writing() as holder:
        holder.exec_driver_sql(lock)
        with pytest.raises(Conflict):
            write(database, insert(facts), FACT)


@pytest.mark.storage
def test_a_snapshot_sees_one_moment_while_others_write(database):
    with database.snapshot() as snapshot:
        assert snapshot.execute(select(facts)).all() == []
        write(database, insert(facts), FACT)
        assert snapshot.execute(select(facts)).all() == []
    with database.writing() as connection:
        assert connection.scalar(select(facts.c.value)) == "green"


@pytest.mark.parametrize("target", ["mysql", "postgresql"])
def test_a_copy_may_be_larger_than_the_servers_largest_packet(database, new_database, target):
    write(database, insert(events), big_events(100))
    with closing(Database(new_database(target), patient=True)) as copy:
        migrate(copy)
        copying.copy(database, copy, lambda *_: None)
        with copy.reading() as connection:
            assert connection.scalar(select(func.sum(func.char_length(events.c.body)))) == 10**7


def test_sqlites_log_shrinks_again_after_a_long_read(database, tmp_path):
    log = tmp_path / "games.db-wal"
    with database.snapshot() as reader:
        reader.execute(select(facts)).all()
        write(database, insert(events), big_events(100))
    assert log.stat().st_size > sqlite_log.WAL_BYTES
    for name in "abc":
        write(database, insert(facts), FACT | {"name": name})
    assert log.stat().st_size <= sqlite_log.WAL_BYTES


@pytest.mark.parametrize("database_url", ["postgresql"], indirect=True)
def test_a_time_limit_in_the_url_is_kept(database_url):
    with (
        closing(Database(f"{database_url}?connect_timeout=30")) as far,
        far.reading() as connection,
    ):
        assert (
            connection.connection.driver_connection.info.get_parameters()["connect_timeout"] == "30"
        )


@pytest.mark.parametrize(
    ("database_url", "who"),
    [("mysql", "SELECT CONNECTION_ID()"), ("postgresql", "SELECT pg_backend_pid()")],
    indirect=["database_url"],
)
def test_an_idle_transaction_is_ended_and_an_idle_connection_is_kept(database, database_url, who):
    def connection_id():
        with database.writing() as connection:
            return connection.exec_driver_sql(who).scalar()

    before = connection_id()
    with (
        closing(Database(database_url)) as frozen,
        pytest.raises(StoreError),
        frozen.writing() as connection,
    ):
        connection.execute(insert(facts), FACT)
        time.sleep(engines.IDLE_SECONDS + 1.5)
    assert connection_id() == before
    write(database, insert(facts), FACT)
