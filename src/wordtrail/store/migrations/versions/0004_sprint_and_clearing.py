"""Sprint's record, the daily's stored boards and clears, and rivals' scores."""

from typing import Any

import sqlalchemy as sa
from alembic import op

from wordtrail.rules.model.events import decode
from wordtrail.rules.model.evolve import replay
from wordtrail.rules.model.source import DailyTry
from wordtrail.store.columns import MYSQL_OPTIONS, Id

revision = "0004"
down_revision = "0003"

metadata = sa.MetaData()

sa.Table(
    "clears",
    metadata,
    sa.Column("player_id", Id, primary_key=True),
    sa.Column("day", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("game_id", Id, nullable=False),
    **MYSQL_OPTIONS,
)

sa.Table(
    "challenge_invitations",
    metadata,
    sa.Column("player_id", Id, primary_key=True),
    sa.Column("challenge_id", Id, primary_key=True),
    **MYSQL_OPTIONS,
)

challenges = sa.table("challenges", *map(sa.column, ("id", "game_id", "player_id", "score", "day")))
events = sa.table("events", sa.column("game_id"), sa.column("seq"), sa.column("body"))


def upgrade() -> None:
    connection = op.get_bind()
    metadata.create_all(connection)
    _add("results", sa.Column("sprint", sa.Boolean, nullable=False, server_default=sa.false()))
    _add("records", sa.Column("highest_sprint", sa.Integer))
    _add("daily_seeds", sa.Column("board", sa.String(255)))
    _add("challenges", sa.Column("score", sa.Integer, nullable=False, server_default="0"))
    _add("challenges", sa.Column("day", sa.Integer))
    index = "ix_records_highest_sprint"
    if not sa.inspect(connection).has_index("records", index):
        op.create_index(index, "records", ["mode", "has_account", "highest_sprint", "player_id"])
    for sent in connection.execute(sa.select(challenges)).all():
        log = sa.select(events.c.body).where(events.c.game_id == sent.game_id)
        game = replay(map(decode, connection.scalars(log.order_by(events.c.seq)).all()))
        score = sum(find.points for find in game.seats[sent.player_id].finds.values())
        day = game.source.day if isinstance(game.source, DailyTry) else None
        own = challenges.update().where(challenges.c.id == sent.id)
        connection.execute(own.values(score=score, day=day))


def _add(table: str, column: sa.Column[Any]) -> None:
    """MySQL may have committed it in a run that was cut short."""
    if column.name not in {found["name"] for found in sa.inspect(op.get_bind()).get_columns(table)}:
        op.add_column(table, column)
