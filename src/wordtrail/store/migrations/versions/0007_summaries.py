"""A summary of each game that is over. Older games are still read from their logs."""

import sqlalchemy as sa
from alembic import op

from wordtrail.store.columns import MYSQL_OPTIONS, Id, LongText

revision = "0007"
down_revision = "0006"

summaries = sa.Table(
    "summaries",
    sa.MetaData(),
    sa.Column("game_id", Id, primary_key=True),
    sa.Column("body", LongText, nullable=False),
    **MYSQL_OPTIONS,
)


def upgrade() -> None:
    summaries.create(op.get_bind(), checkfirst=True)
