"""What the operator decides and is told."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Index,
    String,
)

from wordtrail.store.columns import Id, LongText
from wordtrail.store.tables.base import language_column, table

rulings = table(
    "rulings",
    Column("word", String(128), primary_key=True),
    Column("allowed", Boolean, nullable=False),
    language_column(primary_key=True),
)

# Single values that all nodes share.
facts = table(
    "facts",
    Column("name", String(64), primary_key=True),
    Column("value", String(255), nullable=False),
)

reports = table(
    "reports",
    Column("id", Id, primary_key=True),
    # Who made it. Deleting them deletes it. Null for a flag, which the server makes.
    Column("player_id", Id, index=True),
    Column("reported_id", Id, nullable=False, index=True),
    Column("game_id", Id, index=True),
    Column("reason", LongText, nullable=False),
    Column("created_at", BigInteger, nullable=False),
    Column("closed", Boolean, nullable=False),
    Index("ix_reports_listing", "closed", "created_at", "id"),
)

# The log of what operators did.
actions = table(
    "actions",
    Column("id", Id, primary_key=True),
    Column("operator_id", Id, nullable=False),
    # The player whom it is about, if any. Deleting them deletes it.
    Column("player_id", Id, index=True),
    Column("at", BigInteger, nullable=False),
    Column("change", LongText, nullable=False),
    # The action that this one undid.
    Column("undoes", Id, index=True, unique=True),
    Index("ix_actions_listing", "at", "id"),
)

# The latest warnings and errors of all nodes.
faults = table(
    "faults",
    Column("id", Id, primary_key=True),
    Column("at", BigInteger, nullable=False),
    Column("message", LongText, nullable=False),
)
