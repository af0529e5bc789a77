import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from wordtrail.store.database import Database, StoreError
from wordtrail.store.schema import migrate
from wordtrail.store.tables import metadata


@pytest.fixture
def database(tmp_path):
    opened = Database(f"sqlite:///{tmp_path}/games.db")
    yield opened
    opened.close()


def test_the_migrations_make_the_tables_that_the_code_expects(database):
    migrate(database)
    migrate(database)
    with database.reading() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_a_database_from_a_newer_version_is_refused(database):
    migrate(database)
    with database.writing() as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(StoreError, match="newer version"):
        migrate(database)
