"""Operators and their log, players' standing, reports, flagged and voided results, and faults."""

from typing import Any

import sqlalchemy as sa
from alembic import op

from wordtrail.store.columns import MYSQL_OPTIONS, Id, LongText

revision = "0009"
down_revision = "0008"

metadata = sa.MetaData()

sa.Table(
    "reports",
    metadata,
    sa.Column("id", Id, primary_key=True),
    sa.Column("player_id", Id, index=True),
    sa.Column("reported_id", Id, nullable=False, index=True),
    sa.Column("game_id", Id, index=True),
    sa.Column("reason", LongText, nullable=False),
    sa.Column("created_at", sa.BigInteger, nullable=False),
    sa.Column("closed", sa.Boolean, nullable=False),
    sa.Index("ix_reports_listing", "closed", "created_at", "id"),
    **MYSQL_OPTIONS,
)

sa.Table(
    "actions",
    metadata,
    sa.Column("id", Id, primary_key=True),
    sa.Column("operator_id", Id, nullable=False),
    sa.Column("player_id", Id, index=True),
    sa.Column("at", sa.BigInteger, nullable=False),
    sa.Column("change", LongText, nullable=False),
    sa.Column("undoes", Id, index=True, unique=True),
    sa.Index("ix_actions_listing", "at", "id"),
    **MYSQL_OPTIONS,
)

sa.Table(
    "faults",
    metadata,
    sa.Column("id", Id, primary_key=True),
    sa.Column("at", sa.BigInteger, nullable=False),
    sa.Column("message", LongText, nullable=False),
    **MYSQL_OPTIONS,
)


def upgrade() -> None:
    connection = op.get_bind()
    for table in metadata.sorted_tables:
        table.create(connection, checkfirst=True)
        for index in table.indexes:
            index.create(connection, checkfirst=True)
    _add("players", _switch("operator"))
    _add("players", sa.Column("standing", sa.String(16), nullable=False, server_default="good"))
    _add("players", sa.Column("standing_reason", sa.String(200), nullable=False, server_default=""))
    _add("results", sa.Column("mu_change", sa.Double))
    _add("results", sa.Column("sigma_factor", sa.Double))
    _add("results", _switch("flagged"))
    _add("results", _switch("void"))
    _add("live_entries", _switch("unlisted"))
    if not sa.inspect(connection).has_index("results", "ix_results_by_time"):
        op.create_index("ix_results_by_time", "results", ["finished_at"])


def _switch(name: str) -> sa.Column[bool]:
    return sa.Column(name, sa.Boolean, nullable=False, server_default=sa.false())


def _add(table: str, column: sa.Column[Any]) -> None:
    """MySQL may have committed it in a run that was cut short."""
    if column.name not in {found["name"] for found in sa.inspect(op.get_bind()).get_columns(table)}:
        op.add_column(table, column)
