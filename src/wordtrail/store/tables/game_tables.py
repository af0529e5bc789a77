"""Games, their logs, and the rooms whose rounds they are."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Index,
    Integer,
    String,
)

from wordtrail.store.columns import Id, LongText
from wordtrail.store.tables.base import language_column, table

# One row a game: the lock that writers take, and what is needed to find it without its log.
games = table(
    "games",
    Column("id", Id, primary_key=True),
    Column("mode", String(16), nullable=False),
    Column("status", String(16), nullable=False),
    Column("listed", Boolean, nullable=False),
    Column("seq", Integer, nullable=False),
    Column("created_at", BigInteger, nullable=False),
    Column("due_at", BigInteger, index=True),
    Column("ended_at", BigInteger),
    Column("request_hash", String(64), index=True, unique=True),
    language_column(),
    Index("ix_games_listing", "listed", "created_at", "id"),
    Index("ix_games_listing_by_status", "listed", "status", "created_at", "id"),
)

events = table(
    "events",
    Column("game_id", Id, primary_key=True),
    Column("seq", Integer, primary_key=True, autoincrement=False),
    Column("body", LongText, nullable=False),
)

# A game that is over has its summary stored, so that a list of games reads no log.
summaries = table(
    "summaries",
    Column("game_id", Id, primary_key=True),
    Column("body", LongText, nullable=False),
)

# A room's row is written only by whoever holds the lock on its current game.
rooms = table(
    "rooms",
    Column("id", Id, primary_key=True),
    # Null once it has expired and gone to another room.
    Column("code", String(8), index=True, unique=True),
    Column("game_id", Id, nullable=False, index=True),
    # Null unless the room is kept.
    Column("owner_id", Id, index=True),
    Column("rounds", Integer, nullable=False),
    Column("used_at", BigInteger, nullable=False),
    Column("expires_at", BigInteger),
    Column("state", LongText, nullable=False),
    Column("settings", LongText, nullable=False),
)

# Only a kept room has rows here. They say whose list of rooms it is in.
room_members = table(
    "room_members",
    Column("room_id", Id, primary_key=True),
    Column("player_id", Id, primary_key=True, index=True),
)

# A room's finished rounds.
rounds = table(
    "rounds",
    Column("room_id", Id, primary_key=True),
    Column("number", BigInteger, primary_key=True, autoincrement=False),
    Column("game_id", Id, nullable=False),
)

# Finished rounds whose host did not play.
hosted_rounds = table(
    "hosted_rounds",
    Column("game_id", Id, primary_key=True),
    Column("player_id", Id, nullable=False),
    Column("finished_at", BigInteger, nullable=False),
    Index("ix_hosted_rounds_history", "player_id", "finished_at", "game_id"),
)

presence = table(
    "presence",
    Column("room_id", Id, primary_key=True),
    Column("player_id", Id, primary_key=True),
    Column("seen_at", BigInteger, nullable=False),
)

notices = table(
    "notices",
    Column("id", Id, primary_key=True),
    Column("node", Id, nullable=False),
    Column("at", BigInteger, nullable=False, index=True),
    Column("body", LongText, nullable=False),
)
