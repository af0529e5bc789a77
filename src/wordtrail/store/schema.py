"""Brings a database up to this version's tables."""

from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import update

from wordtrail.store.database import Database, StoreError
from wordtrail.store.tables import games


def migrate(database: Database, target: str = "head") -> None:
    config = Config()
    folder = Path(__file__).with_name("migrations")
    config.set_main_option("script_location", str(folder).replace("%", "%%"))
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    with database.writing() as connection:
        current = MigrationContext.configure(connection).get_current_revision()
        if current is not None and current not in known:
            raise StoreError(
                f"the database {database} is from a newer version of Wordtrail and was left "
                "untouched; upgrade Wordtrail to open it"
            )
        config.attributes["connection"] = connection
        command.upgrade(config, target)
        # Changes nothing, but fails now rather than in somebody's game if it may only be read.
        connection.execute(update(games).where(games.c.id == "").values(seq=0))
