"""A release's dump, loaded into any kind of database as that release would have left it."""

import os
import signal
import sqlite3
from contextlib import closing
from pathlib import Path

from alembic import command
from alembic.config import Config
from sqlalchemy import Engine, MetaData, event

from wordtrail.store import schema
from wordtrail.store.database import Database

FOLDER = Path(__file__).parents[1] / "releases"


def load_dump(dump, url):
    config = Config()
    config.set_main_option("script_location", str(Path(schema.__file__).with_name("migrations")))
    with (
        closing(sqlite3.connect(":memory:")) as source,
        closing(Database(url, patient=True)) as database,
        database.writing() as connection,
    ):
        source.executescript(dump)
        source.row_factory = sqlite3.Row
        config.attributes["connection"] = connection
        command.upgrade(config, source.execute("SELECT * FROM alembic_version").fetchone()[0])
        tables = MetaData()
        tables.reflect(connection, only=lambda name, _: name != "alembic_version")
        for table in tables.sorted_tables:
            if rows := source.execute(f"SELECT * FROM {table.name}").fetchall():
                connection.execute(table.insert(), [dict(row) for row in rows])


def migrate_until_killed(url, last_statement):
    @event.listens_for(Engine, "after_cursor_execute")
    def die(connection, cursor, statement, *_):
        if last_statement in statement:
            os.kill(os.getpid(), signal.SIGKILL)

    schema.migrate(Database(url, patient=True))
