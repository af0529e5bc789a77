"""Accounts, records and quick match."""

import sqlalchemy as sa
from alembic import op

from wordtrail.store.columns import EXACT_TEXT, Id

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "accounts",
        sa.Column("player_id", Id, primary_key=True),
        sa.Column("name_key", sa.String(64), nullable=False, index=True, unique=True),
        sa.Column("password_hash", sa.String(255), nullable=False),
        sa.Column("recovery_hash", sa.String(64), nullable=False),
        **EXACT_TEXT,
    )
    for flag in ("is_match", "won", "standard", "rated"):
        op.add_column(
            "results", sa.Column(flag, sa.Boolean, nullable=False, server_default=sa.false())
        )
    op.add_column("results", sa.Column("longest_word", sa.String(100)))
    op.add_column("results", sa.Column("mu", sa.Double))
    op.add_column("results", sa.Column("sigma", sa.Double))
    op.create_index("ix_results_ratings", "results", ["player_id", "mode", "rated", "finished_at"])
    op.create_table(
        "records",
        sa.Column("player_id", Id, primary_key=True),
        sa.Column("mode", sa.String(16), primary_key=True),
        sa.Column("has_account", sa.Boolean, nullable=False),
        sa.Column("games_played", sa.Integer, nullable=False),
        sa.Column("matches_played", sa.Integer, nullable=False),
        sa.Column("matches_won", sa.Integer, nullable=False),
        sa.Column("rated_played", sa.Integer, nullable=False),
        sa.Column("rated_won", sa.Integer, nullable=False),
        sa.Column("highest_score", sa.Integer),
        sa.Column("longest_word", sa.String(100)),
        sa.Column("mu", sa.Double, nullable=False),
        sa.Column("sigma", sa.Double, nullable=False),
        sa.Column("rating", sa.Integer),
        sa.Index("ix_records_rating", "mode", "has_account", "rating", "player_id"),
        sa.Index("ix_records_highest_score", "mode", "has_account", "highest_score", "player_id"),
        sa.Index("ix_records_wins", "mode", "has_account", "rated_won", "player_id"),
        **EXACT_TEXT,
    )
    op.create_table(
        "tickets",
        sa.Column("player_id", Id, primary_key=True),
        sa.Column("mode", sa.String(16), nullable=False),
        sa.Column("rating", sa.Integer, nullable=False),
        sa.Column("since", sa.BigInteger, nullable=False),
        sa.Column("alive_until", sa.BigInteger, nullable=False, index=True),
        sa.Column("game_id", Id),
        **EXACT_TEXT,
    )
