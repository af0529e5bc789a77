"""Live's boards, and who is in each round."""

import sqlalchemy as sa
from alembic import op

from wordtrail.store.columns import MYSQL_OPTIONS, Id, LongText

revision = "0008"
down_revision = "0007"

metadata = sa.MetaData()

sa.Table(
    "live_rounds",
    metadata,
    sa.Column("round", sa.BigInteger, primary_key=True, autoincrement=False),
    sa.Column("board", LongText, nullable=False),
    **MYSQL_OPTIONS,
)

sa.Table(
    "live_entries",
    metadata,
    sa.Column("round", sa.BigInteger, primary_key=True, autoincrement=False),
    sa.Column("player_id", Id, primary_key=True, index=True),
    sa.Column("game_id", Id, nullable=False),
    sa.Column("score", sa.Integer, nullable=False),
    sa.Column("words", LongText, nullable=False),
    **MYSQL_OPTIONS,
)


def upgrade() -> None:
    for table in metadata.sorted_tables:
        table.create(op.get_bind(), checkfirst=True)
        for index in table.indexes:
            index.create(op.get_bind(), checkfirst=True)
