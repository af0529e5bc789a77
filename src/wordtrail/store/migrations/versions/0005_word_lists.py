"""Accounts' saved word lists."""

import sqlalchemy as sa
from alembic import op

from wordtrail.store.columns import MYSQL_OPTIONS, Id, LongText

revision = "0005"
down_revision = "0004"

word_lists = sa.Table(
    "word_lists",
    sa.MetaData(),
    sa.Column("id", Id, primary_key=True),
    sa.Column("player_id", Id, nullable=False, index=True),
    sa.Column("name", sa.String(100), nullable=False),
    sa.Column("words", LongText, nullable=False),
    sa.Column("updated_at", sa.BigInteger, nullable=False),
    **MYSQL_OPTIONS,
)


def upgrade() -> None:
    word_lists.create(op.get_bind(), checkfirst=True)
    for index in word_lists.indexes:
        index.create(op.get_bind(), checkfirst=True)
