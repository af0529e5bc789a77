"""Players, games and their logs."""

import sqlalchemy as sa
from alembic import op

from wordtrail.store.columns import EXACT_TEXT, Id, LongText

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "players",
        sa.Column("id", Id, primary_key=True),
        sa.Column("name", sa.String(100), nullable=False),
        sa.Column("created_at", sa.BigInteger, nullable=False),
        **EXACT_TEXT,
    )
    op.create_table(
        "tokens",
        sa.Column("hash", sa.String(64), primary_key=True),
        sa.Column("player_id", Id, nullable=False, index=True),
        sa.Column("expires_at", sa.BigInteger, nullable=False, index=True),
        **EXACT_TEXT,
    )
    op.create_table(
        "games",
        sa.Column("id", Id, primary_key=True),
        sa.Column("mode", sa.String(16), nullable=False),
        sa.Column("status", sa.String(16), nullable=False),
        sa.Column("listed", sa.Boolean, nullable=False),
        sa.Column("seq", sa.Integer, nullable=False),
        sa.Column("created_at", sa.BigInteger, nullable=False),
        sa.Column("due_at", sa.BigInteger, index=True),
        sa.Column("ended_at", sa.BigInteger),
        sa.Column("request_hash", sa.String(64), index=True, unique=True),
        sa.Index("ix_games_listing", "listed", "created_at", "id"),
        sa.Index("ix_games_listing_by_status", "listed", "status", "created_at", "id"),
        **EXACT_TEXT,
    )
    op.create_table(
        "events",
        sa.Column("game_id", Id, primary_key=True),
        sa.Column("seq", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("body", LongText, nullable=False),
        **EXACT_TEXT,
    )
    op.create_table(
        "rooms",
        sa.Column("code", sa.String(8), primary_key=True),
        sa.Column("room_id", Id, nullable=False),
        sa.Column("game_id", Id, nullable=False),
        **EXACT_TEXT,
    )
    op.create_table(
        "results",
        sa.Column("game_id", Id, primary_key=True),
        sa.Column("player_id", Id, primary_key=True),
        sa.Column("mode", sa.String(16), nullable=False),
        sa.Column("finished_at", sa.BigInteger, nullable=False),
        sa.Column("place", sa.Integer, nullable=False),
        sa.Column("score", sa.Integer, nullable=False),
        sa.Column("practice", sa.Boolean, nullable=False),
        sa.Index("ix_results_history", "player_id", "finished_at", "game_id"),
        **EXACT_TEXT,
    )
    op.create_table(
        "presence",
        sa.Column("room_id", Id, primary_key=True),
        sa.Column("player_id", Id, primary_key=True),
        sa.Column("seen_at", sa.BigInteger, nullable=False),
        **EXACT_TEXT,
    )
