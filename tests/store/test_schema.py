from contextlib import closing
from itertools import pairwise

import pytest
from alembic import command
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import inspect

from wordtrail.failure import Failure
from wordtrail.store.database import Database
from wordtrail.store.schema import _config, migrate, revisions
from wordtrail.store.tables import metadata


def run(database, *statements):
    with database.writing() as connection:
        for statement in statements:
            connection.exec_driver_sql(statement)


def upgrade_to(database, revision):
    config = _config()
    with database.writing() as connection:
        config.attributes["connection"] = connection
        command.upgrade(config, revision)


def assert_up_to_date(database):
    with database.reading() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


@pytest.mark.storage
def test_the_migrations_make_the_tables_that_the_code_expects(database):
    migrate(database)
    migrate(database)
    assert_up_to_date(database)


@pytest.mark.storage
def test_a_migration_that_was_cut_short_goes_on(database):
    """MySQL keeps what a migration did, even if it never got to noting its version."""
    first, *later = reversed(revisions())
    upgrade_to(database, first)
    run(database, "DELETE FROM alembic_version", "DROP TABLE tokens")
    for before, revision in pairwise([first, *later]):
        upgrade_to(database, revision)
        run(database, f"UPDATE alembic_version SET version_num = '{before}'")
    migrate(database)
    assert_up_to_date(database)


@pytest.mark.storage
@pytest.mark.parametrize(
    ("statements", "cause"),
    [
        (
            [
                "CREATE TABLE alembic_version (version_num VARCHAR(32))",
                "INSERT INTO alembic_version VALUES ('9999')",
            ],
            "newer version",
        ),
        (["CREATE TABLE players (shirt INTEGER)"], "another program's table players"),
    ],
)
def test_a_newer_or_foreign_database_is_refused_untouched(database, statements, cause):
    run(database, *statements)
    with pytest.raises(Failure, match=cause):
        migrate(database)
    with database.reading() as connection:
        assert len(inspect(connection).get_table_names()) == 1


def test_mysql_tables_have_transactions_whatever_the_default_engine(new_database):
    url = new_database("mysql") + "?init_command=SET default_storage_engine = MyISAM"
    with closing(Database(url)) as database:
        migrate(database)
        with database.reading() as connection:
            options = [inspect(connection).get_table_options(name) for name in metadata.tables]
    assert {option["mysql_engine"] for option in options} == {"InnoDB"}


@pytest.mark.parametrize("database_url", ["postgresql"], indirect=True)
def test_a_database_that_cannot_hold_every_name_is_refused(database, database_url):
    with database.reading() as connection:
        connection.exec_driver_sql("CREATE DATABASE latin ENCODING LATIN1 TEMPLATE template0")
    with (
        closing(Database(database_url.rpartition("/")[0] + "/latin")) as latin,
        pytest.raises(Failure, match="UTF8, not LATIN1"),
    ):
        migrate(latin)
