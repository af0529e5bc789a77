"""Players, and what each has and has won."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Double,
    Index,
    Integer,
    String,
    false,
)

from wordtrail.store.columns import Id, LongText
from wordtrail.store.tables.base import language_column, table

players = table(
    "players",
    Column("id", Id, primary_key=True),
    Column("name", String(100), nullable=False),
    Column("created_at", BigInteger, nullable=False),
    Column("operator", Boolean, nullable=False, server_default=false()),
    Column("standing", String(16), nullable=False, server_default="good"),
    # What a suspended player is told.
    Column("standing_reason", String(200), nullable=False, server_default=""),
)

tokens = table(
    "tokens",
    Column("hash", String(64), primary_key=True),
    Column("player_id", Id, nullable=False, index=True),
    Column("expires_at", BigInteger, nullable=False, index=True),
)

accounts = table(
    "accounts",
    Column("player_id", Id, primary_key=True),
    Column("name_key", String(64), nullable=False, index=True, unique=True),
    Column("password_hash", String(255), nullable=False),
    Column("recovery_hash", String(64), nullable=False),
)

results = table(
    "results",
    Column("game_id", Id, primary_key=True),
    Column("player_id", Id, primary_key=True),
    Column("mode", String(16), nullable=False),
    Column("finished_at", BigInteger, nullable=False),
    Column("place", Integer, nullable=False),
    Column("score", Integer, nullable=False),
    Column("practice", Boolean, nullable=False),
    Column("is_match", Boolean, nullable=False),
    Column("won", Boolean, nullable=False),
    Column("standard", Boolean, nullable=False),
    Column("rated", Boolean, nullable=False),
    Column("longest_word", String(100)),
    Column("mu", Double),
    Column("sigma", Double),
    Column("sprint", Boolean, nullable=False, server_default=false()),
    # How the match moved the player's strength. Null in a row from 0.1 until it is recounted.
    Column("mu_change", Double),
    Column("sigma_factor", Double),
    Column("flagged", Boolean, nullable=False, server_default=false()),
    Column("void", Boolean, nullable=False, server_default=false()),
    language_column(),
    Index("ix_results_by_time", "finished_at"),
    Index("ix_results_ratings", "player_id", "mode", "rated", "finished_at"),
    Index("ix_results_history", "player_id", "finished_at", "game_id"),
)

records = table(
    "records",
    Column("player_id", Id, primary_key=True),
    Column("mode", String(16), primary_key=True),
    Column("has_account", Boolean, nullable=False),
    Column("games_played", Integer, nullable=False),
    Column("matches_played", Integer, nullable=False),
    Column("matches_won", Integer, nullable=False),
    Column("rated_played", Integer, nullable=False),
    Column("rated_won", Integer, nullable=False),
    Column("longest_word", String(100)),
    Column("mu", Double, nullable=False),
    Column("sigma", Double, nullable=False),
    Column("rating", Integer),
    Index("ix_records_rating", "mode", "has_account", "rating", "player_id"),
    Index("ix_records_wins", "mode", "has_account", "rated_won", "player_id"),
)

high_scores = table(
    "high_scores",
    Column("player_id", Id, primary_key=True),
    Column("mode", String(16), primary_key=True),
    language_column(primary_key=True),
    Column("has_account", Boolean, nullable=False),
    Column("score", Integer),
    Column("sprint", Integer),
    Index("ix_high_scores_score", "mode", "language", "has_account", "score", "player_id"),
    Index("ix_high_scores_sprint", "mode", "language", "has_account", "sprint", "player_id"),
)

word_lists = table(
    "word_lists",
    Column("id", Id, primary_key=True),
    Column("player_id", Id, nullable=False, index=True),
    Column("name", String(100), nullable=False),
    Column("words", LongText, nullable=False),
    Column("updated_at", BigInteger, nullable=False),
)
