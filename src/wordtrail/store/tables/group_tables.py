"""Groups, their assignments and their leagues."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Index,
    Integer,
    String,
)

from wordtrail.store.columns import Id, LongText
from wordtrail.store.tables.base import table

groups = table(
    "groups",
    Column("id", Id, primary_key=True),
    Column("name", String(100), nullable=False),
    Column("code", String(8), nullable=False, index=True, unique=True),
    # Whether anybody with the code may join.
    Column("open", Boolean, nullable=False),
    Column("table_shown", Boolean, nullable=False),
    Column("season", Integer, nullable=False),
    Column("room_id", Id),
    Column("created_at", BigInteger, nullable=False),
)

# Written only by whoever holds the lock on the group's row, as are assignments and points.
group_members = table(
    "group_members",
    Column("group_id", Id, primary_key=True),
    Column("player_id", Id, primary_key=True, index=True),
    Column("leader", Boolean, nullable=False),
    # Only a pupil has a pass.
    Column("pass_hash", String(64), index=True, unique=True),
    Column("joined_at", BigInteger, nullable=False),
)

assignments = table(
    "assignments",
    Column("id", Id, primary_key=True),
    Column("group_id", Id, nullable=False),
    Column("title", String(200), nullable=False),
    Column("tries", Integer, nullable=False),
    Column("stage", String(16), nullable=False),
    Column("created_at", BigInteger, nullable=False),
    Column("closes_at", BigInteger, nullable=False),
    Column("settings", LongText, nullable=False),
    Column("puzzle", LongText, nullable=False),
    Index("ix_assignments_of_group", "group_id", "closes_at", "id"),
    Index("ix_assignments_due", "stage", "closes_at"),
)

assignment_tries = table(
    "assignment_tries",
    Column("assignment_id", Id, primary_key=True),
    Column("player_id", Id, primary_key=True, index=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("game_id", Id, nullable=False),
    # Null until the game has finished, which writes them under its own lock.
    Column("score", Integer),
    Column("words", LongText),
)

# What each player got from a closed assignment, or from an evening so far.
league_points = table(
    "league_points",
    # The assignment, or the evening's first game.
    Column("event_id", Id, primary_key=True),
    Column("player_id", Id, primary_key=True, index=True),
    Column("group_id", Id, nullable=False),
    Column("season", Integer, nullable=False),
    Column("score", Integer, nullable=False),
    Column("points", Integer, nullable=False),
    Index("ix_league_points_table", "group_id", "season", "player_id", "points"),
)

# Each group's latest evening. Written under the lock on its room's current game.
evenings = table(
    "evenings",
    Column("group_id", Id, primary_key=True),
    Column("event_id", Id, nullable=False),
    Column("season", Integer, nullable=False),
    # The first round of its series, or 0.
    Column("series", Integer, nullable=False),
    Column("played_at", BigInteger, nullable=False),
)
