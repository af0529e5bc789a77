"""A language for every game, daily board, round of Live, ruling and high score.

MySQL commits each statement, so every step first looks whether an earlier run has made it.
"""

import sqlalchemy as sa
from alembic import op

from wordtrail.store.columns import MYSQL_OPTIONS, Id

revision = "0010"
down_revision = "0009"

_KEYED = ("daily_seeds", "dailies", "clears", "targets", "rulings", "live_rounds", "live_entries")
_MARKED = ("games", "results", "tickets", "challenges")


def _language() -> sa.Column[str]:
    return sa.Column("language", sa.String(8), nullable=False, server_default="en")


high_scores = sa.Table(
    "high_scores",
    sa.MetaData(),
    sa.Column("player_id", Id),
    sa.Column("mode", sa.String(16)),
    _language(),
    sa.Column("has_account", sa.Boolean, nullable=False),
    sa.Column("score", sa.Integer),
    sa.Column("sprint", sa.Integer),
    sa.PrimaryKeyConstraint("player_id", "mode", "language"),
    sa.Index("ix_high_scores_score", "mode", "language", "has_account", "score", "player_id"),
    sa.Index("ix_high_scores_sprint", "mode", "language", "has_account", "sprint", "player_id"),
    **MYSQL_OPTIONS,
)


def upgrade() -> None:
    for table in (*_KEYED, *_MARKED):
        if not _has_column(table, "language"):
            op.add_column(table, _language())
    for table in _KEYED:
        _add_to_key(table)
    _drop_index("dailies", "ix_dailies_best")
    if not sa.inspect(op.get_bind()).has_index("dailies", "ix_dailies_ranks"):
        op.create_index("ix_dailies_ranks", "dailies", ["day", "language", "score", "player_id"])
    _move_high_scores()


def _add_to_key(table: str) -> None:
    connection = op.get_bind()
    old = sa.inspect(connection).get_pk_constraint(table)
    if "language" in old["constrained_columns"]:
        return
    key = [*old["constrained_columns"], "language"]
    if connection.dialect.name == "sqlite":
        _rebuild(table, key)
    else:
        drop = "PRIMARY KEY" if connection.dialect.name == "mysql" else f"CONSTRAINT {old['name']}"
        op.execute(f"ALTER TABLE {table} DROP {drop}, ADD PRIMARY KEY ({', '.join(key)})")


def _rebuild(table: str, key: list[str]) -> None:
    """SQLite cannot change a table's key."""
    connection = op.get_bind()
    old = sa.Table(table, sa.MetaData(), autoload_with=connection)
    columns = [
        sa.Column(it.name, it.type, nullable=it.nullable, server_default=_default_of(it))
        for it in old.columns
    ]
    new = op.create_table(f"new_{table}", *columns, sa.PrimaryKeyConstraint(*key))
    connection.execute(new.insert().from_select(old.c.keys(), old.select()))
    op.drop_table(table)
    op.rename_table(new.name, table)
    for index in old.indexes:
        index.create(connection)


def _default_of(column: sa.Column[object]) -> sa.DefaultClause | None:
    default = column.server_default
    return sa.DefaultClause(default.arg) if isinstance(default, sa.DefaultClause) else None


def _move_high_scores() -> None:
    connection = op.get_bind()
    high_scores.create(connection, checkfirst=True)
    for index in high_scores.indexes:
        index.create(connection, checkfirst=True)
    if _has_column("records", "highest_score"):
        connection.execute(high_scores.delete())
        op.execute(
            "INSERT INTO high_scores (player_id, mode, has_account, score, sprint) "
            "SELECT player_id, mode, has_account, highest_score, highest_sprint FROM records "
            "WHERE highest_score IS NOT NULL OR highest_sprint IS NOT NULL"
        )
    for column in ("highest_score", "highest_sprint"):
        _drop_index("records", f"ix_records_{column}")
        if _has_column("records", column):
            op.drop_column("records", column)


def _has_column(table: str, name: str) -> bool:
    return any(it["name"] == name for it in sa.inspect(op.get_bind()).get_columns(table))


def _drop_index(table: str, name: str) -> None:
    if sa.inspect(op.get_bind()).has_index(table, name):
        op.drop_index(name, table)
