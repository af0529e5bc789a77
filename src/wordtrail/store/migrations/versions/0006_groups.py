"""Groups, with their members, assignments and leagues."""

import sqlalchemy as sa
from alembic import op

from wordtrail.store.columns import MYSQL_OPTIONS, Id, LongText

revision = "0006"
down_revision = "0005"

metadata = sa.MetaData()

sa.Table(
    "groups",
    metadata,
    sa.Column("id", Id, primary_key=True),
    sa.Column("name", sa.String(100), nullable=False),
    sa.Column("code", sa.String(8), nullable=False, index=True, unique=True),
    sa.Column("open", sa.Boolean, nullable=False),
    sa.Column("table_shown", sa.Boolean, nullable=False),
    sa.Column("season", sa.Integer, nullable=False),
    sa.Column("room_id", Id),
    sa.Column("created_at", sa.BigInteger, nullable=False),
    **MYSQL_OPTIONS,
)

sa.Table(
    "group_members",
    metadata,
    sa.Column("group_id", Id, primary_key=True),
    sa.Column("player_id", Id, primary_key=True, index=True),
    sa.Column("leader", sa.Boolean, nullable=False),
    sa.Column("pass_hash", sa.String(64), index=True, unique=True),
    sa.Column("joined_at", sa.BigInteger, nullable=False),
    **MYSQL_OPTIONS,
)

sa.Table(
    "assignments",
    metadata,
    sa.Column("id", Id, primary_key=True),
    sa.Column("group_id", Id, nullable=False),
    sa.Column("title", sa.String(200), nullable=False),
    sa.Column("tries", sa.Integer, nullable=False),
    sa.Column("stage", sa.String(16), nullable=False),
    sa.Column("created_at", sa.BigInteger, nullable=False),
    sa.Column("closes_at", sa.BigInteger, nullable=False),
    sa.Column("settings", LongText, nullable=False),
    sa.Column("puzzle", LongText, nullable=False),
    sa.Index("ix_assignments_of_group", "group_id", "closes_at", "id"),
    sa.Index("ix_assignments_due", "stage", "closes_at"),
    **MYSQL_OPTIONS,
)

sa.Table(
    "assignment_tries",
    metadata,
    sa.Column("assignment_id", Id, primary_key=True),
    sa.Column("player_id", Id, primary_key=True, index=True),
    sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("game_id", Id, nullable=False),
    sa.Column("score", sa.Integer),
    sa.Column("words", LongText),
    **MYSQL_OPTIONS,
)

sa.Table(
    "league_points",
    metadata,
    sa.Column("event_id", Id, primary_key=True),
    sa.Column("player_id", Id, primary_key=True, index=True),
    sa.Column("group_id", Id, nullable=False),
    sa.Column("season", sa.Integer, nullable=False),
    sa.Column("score", sa.Integer, nullable=False),
    sa.Column("points", sa.Integer, nullable=False),
    sa.Index("ix_league_points_table", "group_id", "season", "player_id", "points"),
    **MYSQL_OPTIONS,
)

sa.Table(
    "evenings",
    metadata,
    sa.Column("group_id", Id, primary_key=True),
    sa.Column("event_id", Id, nullable=False),
    sa.Column("season", sa.Integer, nullable=False),
    sa.Column("series", sa.Integer, nullable=False),
    sa.Column("played_at", sa.BigInteger, nullable=False),
    **MYSQL_OPTIONS,
)


def upgrade() -> None:
    for table in metadata.sorted_tables:
        table.create(op.get_bind(), checkfirst=True)
        for index in table.indexes:
            index.create(op.get_bind(), checkfirst=True)
