"""Quick match, the daily board, challenges, practice and Live."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Index,
    Integer,
    String,
    false,
)

from wordtrail.store.columns import Id, LongText
from wordtrail.store.tables.base import language_column, table

tickets = table(
    "tickets",
    Column("player_id", Id, primary_key=True),
    Column("mode", String(16), nullable=False),
    Column("rating", Integer, nullable=False),
    Column("since", BigInteger, nullable=False),
    Column("alive_until", BigInteger, nullable=False, index=True),
    Column("game_id", Id),
    language_column(),
)

daily_seeds = table(
    "daily_seeds",
    Column("day", Integer, primary_key=True, autoincrement=False),
    Column("seed", String(64), nullable=False),
    # Null for a day whose seed was not picked for its number of words.
    Column("board", String(255)),
    language_column(primary_key=True),
)

dailies = table(
    "dailies",
    Column("day", Integer, primary_key=True, autoincrement=False),
    Column("player_id", Id, primary_key=True, index=True),
    Column("game_id", Id, nullable=False),
    Column("streak", Integer, nullable=False),
    Column("score", Integer),
    language_column(primary_key=True),
    Index("ix_dailies_ranks", "day", "language", "score", "player_id"),
)

# Each player's one untimed game on a day's board.
clears = table(
    "clears",
    Column("player_id", Id, primary_key=True),
    Column("day", Integer, primary_key=True, autoincrement=False),
    Column("game_id", Id, nullable=False),
    language_column(primary_key=True),
)

challenges = table(
    "challenges",
    Column("id", Id, primary_key=True),
    Column("game_id", Id, nullable=False),
    Column("player_id", Id, nullable=False),
    Column("created_at", BigInteger, nullable=False),
    # What the sender's ghost scores, and the day if the game was their try at a daily board.
    Column("score", Integer, nullable=False, server_default="0"),
    Column("day", Integer),
    language_column(),
    Index("ix_challenges_game", "game_id", "player_id", unique=True),
    Index("ix_challenges_sent", "player_id", "created_at", "id"),
)

challenge_answers = table(
    "challenge_answers",
    Column("challenge_id", Id, primary_key=True),
    Column("player_id", Id, primary_key=True, index=True),
    Column("game_id", Id, nullable=False),
)

# Challenges that were sent straight to a rival.
challenge_invitations = table(
    "challenge_invitations",
    Column("player_id", Id, primary_key=True),
    Column("challenge_id", Id, primary_key=True),
)

# Words that stay among a player's misses until they are found.
targets = table(
    "targets",
    Column("player_id", Id, primary_key=True),
    Column("word", String(128), primary_key=True),
    Column("times", Integer, nullable=False),
    # Lower comes first in the player's list.
    Column("place", BigInteger, nullable=False),
    language_column(primary_key=True),
)

# The board and answers of each round of Live that somebody joined. Its games' logs omit them.
live_rounds = table(
    "live_rounds",
    Column("round", BigInteger, primary_key=True, autoincrement=False),
    Column("board", LongText, nullable=False),
    language_column(primary_key=True),
)

# Each player's score in the latest rounds. It is written together with their game's events.
live_entries = table(
    "live_entries",
    Column("round", BigInteger, primary_key=True, autoincrement=False),
    Column("player_id", Id, primary_key=True, index=True),
    Column("game_id", Id, nullable=False),
    Column("score", Integer, nullable=False),
    Column("words", LongText, nullable=False),
    # Too fast for a person, or voided.
    Column("unlisted", Boolean, nullable=False, server_default=false()),
    language_column(primary_key=True),
)
