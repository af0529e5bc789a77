"""The schema as it is today. A change here needs a migration; a test holds the two equal."""

from sqlalchemy import BigInteger, Boolean, Column, Index, Integer, MetaData, String, Table

from wordtrail.store.columns import EXACT_TEXT, Id, LongText

metadata = MetaData()

players = Table(
    "players",
    metadata,
    Column("id", Id, primary_key=True),
    Column("name", String(100), nullable=False),
    Column("created_at", BigInteger, nullable=False),
    **EXACT_TEXT,
)

tokens = Table(
    "tokens",
    metadata,
    Column("hash", String(64), primary_key=True),
    Column("player_id", Id, nullable=False, index=True),
    Column("expires_at", BigInteger, nullable=False, index=True),
    **EXACT_TEXT,
)

# One row a game: the lock that writers take, and what is needed to find it without its log.
games = Table(
    "games",
    metadata,
    Column("id", Id, primary_key=True),
    Column("mode", String(16), nullable=False),
    Column("status", String(16), nullable=False),
    Column("listed", Boolean, nullable=False),
    Column("seq", Integer, nullable=False),
    Column("created_at", BigInteger, nullable=False),
    Column("due_at", BigInteger, index=True),
    Column("ended_at", BigInteger),
    Column("request_hash", String(64), index=True, unique=True),
    Index("ix_games_listing", "listed", "created_at", "id"),
    Index("ix_games_listing_by_status", "listed", "status", "created_at", "id"),
    **EXACT_TEXT,
)

events = Table(
    "events",
    metadata,
    Column("game_id", Id, primary_key=True),
    Column("seq", Integer, primary_key=True, autoincrement=False),
    Column("body", LongText, nullable=False),
    **EXACT_TEXT,
)

rooms = Table(
    "rooms",
    metadata,
    Column("code", String(8), primary_key=True),
    Column("room_id", Id, nullable=False),
    Column("game_id", Id, nullable=False),
    **EXACT_TEXT,
)

results = Table(
    "results",
    metadata,
    Column("game_id", Id, primary_key=True),
    Column("player_id", Id, primary_key=True),
    Column("mode", String(16), nullable=False),
    Column("finished_at", BigInteger, nullable=False),
    Column("place", Integer, nullable=False),
    Column("score", Integer, nullable=False),
    Column("practice", Boolean, nullable=False),
    Index("ix_results_history", "player_id", "finished_at", "game_id"),
    **EXACT_TEXT,
)

presence = Table(
    "presence",
    metadata,
    Column("room_id", Id, primary_key=True),
    Column("player_id", Id, primary_key=True),
    Column("seen_at", BigInteger, nullable=False),
    **EXACT_TEXT,
)
