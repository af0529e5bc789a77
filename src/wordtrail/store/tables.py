"""The schema as it is today. A change here needs a migration; a test holds the two equal."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Double,
    Index,
    Integer,
    MetaData,
    String,
    Table,
    false,
)

from wordtrail.store.columns import MYSQL_OPTIONS, Id, LongText

metadata = MetaData()


def _language(*, primary_key: bool = False) -> Column[str]:
    return Column(
        "language", String(8), primary_key=primary_key, nullable=False, server_default="en"
    )


players = Table(
    "players",
    metadata,
    Column("id", Id, primary_key=True),
    Column("name", String(100), nullable=False),
    Column("created_at", BigInteger, nullable=False),
    Column("operator", Boolean, nullable=False, server_default=false()),
    Column("standing", String(16), nullable=False, server_default="good"),
    # What a suspended player is told.
    Column("standing_reason", String(200), nullable=False, server_default=""),
    **MYSQL_OPTIONS,
)

tokens = Table(
    "tokens",
    metadata,
    Column("hash", String(64), primary_key=True),
    Column("player_id", Id, nullable=False, index=True),
    Column("expires_at", BigInteger, nullable=False, index=True),
    **MYSQL_OPTIONS,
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
    _language(),
    Index("ix_games_listing", "listed", "created_at", "id"),
    Index("ix_games_listing_by_status", "listed", "status", "created_at", "id"),
    **MYSQL_OPTIONS,
)

events = Table(
    "events",
    metadata,
    Column("game_id", Id, primary_key=True),
    Column("seq", Integer, primary_key=True, autoincrement=False),
    Column("body", LongText, nullable=False),
    **MYSQL_OPTIONS,
)

# Of games that are over, so that a list of them reads no log.
summaries = Table(
    "summaries",
    metadata,
    Column("game_id", Id, primary_key=True),
    Column("body", LongText, nullable=False),
    **MYSQL_OPTIONS,
)

# A room's row is written only by whoever holds the lock on its current game.
rooms = Table(
    "rooms",
    metadata,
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
    **MYSQL_OPTIONS,
)

# Only of the rooms that are kept.
room_members = Table(
    "room_members",
    metadata,
    Column("room_id", Id, primary_key=True),
    Column("player_id", Id, primary_key=True, index=True),
    **MYSQL_OPTIONS,
)

# Only those that have finished.
rounds = Table(
    "rounds",
    metadata,
    Column("room_id", Id, primary_key=True),
    Column("number", BigInteger, primary_key=True, autoincrement=False),
    Column("game_id", Id, nullable=False),
    **MYSQL_OPTIONS,
)

# Finished rounds whose host did not play.
hosted_rounds = Table(
    "hosted_rounds",
    metadata,
    Column("game_id", Id, primary_key=True),
    Column("player_id", Id, nullable=False),
    Column("finished_at", BigInteger, nullable=False),
    Index("ix_hosted_rounds_history", "player_id", "finished_at", "game_id"),
    **MYSQL_OPTIONS,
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
    _language(),
    Index("ix_results_by_time", "finished_at"),
    Index("ix_results_ratings", "player_id", "mode", "rated", "finished_at"),
    Index("ix_results_history", "player_id", "finished_at", "game_id"),
    **MYSQL_OPTIONS,
)

presence = Table(
    "presence",
    metadata,
    Column("room_id", Id, primary_key=True),
    Column("player_id", Id, primary_key=True),
    Column("seen_at", BigInteger, nullable=False),
    **MYSQL_OPTIONS,
)

accounts = Table(
    "accounts",
    metadata,
    Column("player_id", Id, primary_key=True),
    Column("name_key", String(64), nullable=False, index=True, unique=True),
    Column("password_hash", String(255), nullable=False),
    Column("recovery_hash", String(64), nullable=False),
    **MYSQL_OPTIONS,
)

records = Table(
    "records",
    metadata,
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
    **MYSQL_OPTIONS,
)

high_scores = Table(
    "high_scores",
    metadata,
    Column("player_id", Id, primary_key=True),
    Column("mode", String(16), primary_key=True),
    _language(primary_key=True),
    Column("has_account", Boolean, nullable=False),
    Column("score", Integer),
    Column("sprint", Integer),
    Index("ix_high_scores_score", "mode", "language", "has_account", "score", "player_id"),
    Index("ix_high_scores_sprint", "mode", "language", "has_account", "sprint", "player_id"),
    **MYSQL_OPTIONS,
)

tickets = Table(
    "tickets",
    metadata,
    Column("player_id", Id, primary_key=True),
    Column("mode", String(16), nullable=False),
    Column("rating", Integer, nullable=False),
    Column("since", BigInteger, nullable=False),
    Column("alive_until", BigInteger, nullable=False, index=True),
    Column("game_id", Id),
    _language(),
    **MYSQL_OPTIONS,
)

notices = Table(
    "notices",
    metadata,
    Column("id", Id, primary_key=True),
    Column("node", Id, nullable=False),
    Column("at", BigInteger, nullable=False, index=True),
    Column("body", LongText, nullable=False),
    **MYSQL_OPTIONS,
)

rulings = Table(
    "rulings",
    metadata,
    Column("word", String(128), primary_key=True),
    Column("allowed", Boolean, nullable=False),
    _language(primary_key=True),
    **MYSQL_OPTIONS,
)

# Single values that all nodes share.
facts = Table(
    "facts",
    metadata,
    Column("name", String(64), primary_key=True),
    Column("value", String(255), nullable=False),
    **MYSQL_OPTIONS,
)

daily_seeds = Table(
    "daily_seeds",
    metadata,
    Column("day", Integer, primary_key=True, autoincrement=False),
    Column("seed", String(64), nullable=False),
    # Null for a day whose seed was not picked for its number of words.
    Column("board", String(255)),
    _language(primary_key=True),
    **MYSQL_OPTIONS,
)

dailies = Table(
    "dailies",
    metadata,
    Column("day", Integer, primary_key=True, autoincrement=False),
    Column("player_id", Id, primary_key=True, index=True),
    Column("game_id", Id, nullable=False),
    Column("streak", Integer, nullable=False),
    Column("score", Integer),
    _language(primary_key=True),
    Index("ix_dailies_ranks", "day", "language", "score", "player_id"),
    **MYSQL_OPTIONS,
)

# Each player's one untimed game on a day's board.
clears = Table(
    "clears",
    metadata,
    Column("player_id", Id, primary_key=True),
    Column("day", Integer, primary_key=True, autoincrement=False),
    Column("game_id", Id, nullable=False),
    _language(primary_key=True),
    **MYSQL_OPTIONS,
)

challenges = Table(
    "challenges",
    metadata,
    Column("id", Id, primary_key=True),
    Column("game_id", Id, nullable=False),
    Column("player_id", Id, nullable=False),
    Column("created_at", BigInteger, nullable=False),
    # What the sender's ghost scores, and the day if the game was their try at a daily board.
    Column("score", Integer, nullable=False, server_default="0"),
    Column("day", Integer),
    _language(),
    Index("ix_challenges_game", "game_id", "player_id", unique=True),
    Index("ix_challenges_sent", "player_id", "created_at", "id"),
    **MYSQL_OPTIONS,
)

challenge_answers = Table(
    "challenge_answers",
    metadata,
    Column("challenge_id", Id, primary_key=True),
    Column("player_id", Id, primary_key=True, index=True),
    Column("game_id", Id, nullable=False),
    **MYSQL_OPTIONS,
)

# Challenges that were sent straight to a rival.
challenge_invitations = Table(
    "challenge_invitations",
    metadata,
    Column("player_id", Id, primary_key=True),
    Column("challenge_id", Id, primary_key=True),
    **MYSQL_OPTIONS,
)

# Words that stay among a player's misses until they are found.
targets = Table(
    "targets",
    metadata,
    Column("player_id", Id, primary_key=True),
    Column("word", String(128), primary_key=True),
    Column("times", Integer, nullable=False),
    # Lower comes first in the player's list.
    Column("place", BigInteger, nullable=False),
    _language(primary_key=True),
    **MYSQL_OPTIONS,
)

word_lists = Table(
    "word_lists",
    metadata,
    Column("id", Id, primary_key=True),
    Column("player_id", Id, nullable=False, index=True),
    Column("name", String(100), nullable=False),
    Column("words", LongText, nullable=False),
    Column("updated_at", BigInteger, nullable=False),
    **MYSQL_OPTIONS,
)

groups = Table(
    "groups",
    metadata,
    Column("id", Id, primary_key=True),
    Column("name", String(100), nullable=False),
    Column("code", String(8), nullable=False, index=True, unique=True),
    # Whether anybody with the code may join.
    Column("open", Boolean, nullable=False),
    Column("table_shown", Boolean, nullable=False),
    Column("season", Integer, nullable=False),
    Column("room_id", Id),
    Column("created_at", BigInteger, nullable=False),
    **MYSQL_OPTIONS,
)

# Written only by whoever holds the lock on the group's row, as are the three tables below.
group_members = Table(
    "group_members",
    metadata,
    Column("group_id", Id, primary_key=True),
    Column("player_id", Id, primary_key=True, index=True),
    Column("leader", Boolean, nullable=False),
    # Only a roster member has a pass.
    Column("pass_hash", String(64), index=True, unique=True),
    Column("joined_at", BigInteger, nullable=False),
    **MYSQL_OPTIONS,
)

assignments = Table(
    "assignments",
    metadata,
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
    **MYSQL_OPTIONS,
)

assignment_tries = Table(
    "assignment_tries",
    metadata,
    Column("assignment_id", Id, primary_key=True),
    Column("player_id", Id, primary_key=True, index=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("game_id", Id, nullable=False),
    # Null until the game has finished, which writes them under its own lock.
    Column("score", Integer),
    Column("words", LongText),
    **MYSQL_OPTIONS,
)

# What each player got from a closed assignment, or from an evening so far.
league_points = Table(
    "league_points",
    metadata,
    # The assignment, or the evening's first game.
    Column("event_id", Id, primary_key=True),
    Column("player_id", Id, primary_key=True, index=True),
    Column("group_id", Id, nullable=False),
    Column("season", Integer, nullable=False),
    Column("score", Integer, nullable=False),
    Column("points", Integer, nullable=False),
    Index("ix_league_points_table", "group_id", "season", "player_id", "points"),
    **MYSQL_OPTIONS,
)

# Each group's latest evening. Written under the lock on its room's current game.
evenings = Table(
    "evenings",
    metadata,
    Column("group_id", Id, primary_key=True),
    Column("event_id", Id, nullable=False),
    Column("season", Integer, nullable=False),
    # The first round of its series, or 0.
    Column("series", Integer, nullable=False),
    Column("played_at", BigInteger, nullable=False),
    **MYSQL_OPTIONS,
)

# Only the rounds of Live that somebody joined. Their games' logs leave the answers to this row.
live_rounds = Table(
    "live_rounds",
    metadata,
    Column("round", BigInteger, primary_key=True, autoincrement=False),
    Column("board", LongText, nullable=False),
    _language(primary_key=True),
    **MYSQL_OPTIONS,
)

# Of the latest rounds. Each is written with its game's events.
live_entries = Table(
    "live_entries",
    metadata,
    Column("round", BigInteger, primary_key=True, autoincrement=False),
    Column("player_id", Id, primary_key=True, index=True),
    Column("game_id", Id, nullable=False),
    Column("score", Integer, nullable=False),
    Column("words", LongText, nullable=False),
    # Too fast for a person, or voided.
    Column("unlisted", Boolean, nullable=False, server_default=false()),
    _language(primary_key=True),
    **MYSQL_OPTIONS,
)

reports = Table(
    "reports",
    metadata,
    Column("id", Id, primary_key=True),
    # Who made it, and so with whom it is deleted. Null for a flag, which the server makes.
    Column("player_id", Id, index=True),
    Column("reported_id", Id, nullable=False, index=True),
    Column("game_id", Id, index=True),
    Column("reason", LongText, nullable=False),
    Column("created_at", BigInteger, nullable=False),
    Column("closed", Boolean, nullable=False),
    Index("ix_reports_listing", "closed", "created_at", "id"),
    **MYSQL_OPTIONS,
)

# The log of what operators did.
actions = Table(
    "actions",
    metadata,
    Column("id", Id, primary_key=True),
    Column("operator_id", Id, nullable=False),
    # The player whom it is about, if any, and so with whom it is deleted.
    Column("player_id", Id, index=True),
    Column("at", BigInteger, nullable=False),
    Column("change", LongText, nullable=False),
    # The action that this one undid.
    Column("undoes", Id, index=True, unique=True),
    Index("ix_actions_listing", "at", "id"),
    **MYSQL_OPTIONS,
)

# The latest warnings and errors of all nodes.
faults = Table(
    "faults",
    metadata,
    Column("id", Id, primary_key=True),
    Column("at", BigInteger, nullable=False),
    Column("message", LongText, nullable=False),
    **MYSQL_OPTIONS,
)
