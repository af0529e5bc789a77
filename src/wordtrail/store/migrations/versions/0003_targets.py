"""Practice targets get a table, which begins with the misses that 0.1 listed for each player."""

from itertools import groupby

import sqlalchemy as sa
from alembic import op

from wordtrail.rules.model.events import decode
from wordtrail.rules.model.evolve import replay
from wordtrail.rules.model.game import Game
from wordtrail.rules.sources.practice import misses
from wordtrail.store.columns import MYSQL_OPTIONS, Id

revision = "0003"
down_revision = "0002"

RECENT_GAMES = 20

targets = sa.Table(
    "targets",
    sa.MetaData(),
    sa.Column("player_id", Id, primary_key=True),
    sa.Column("word", sa.String(128), primary_key=True),
    sa.Column("times", sa.Integer, nullable=False),
    sa.Column("place", sa.BigInteger, nullable=False),
    **MYSQL_OPTIONS,
)

results = sa.table("results", *map(sa.column, ("player_id", "game_id", "mode", "finished_at")))
events = sa.table("events", sa.column("game_id"), sa.column("seq"), sa.column("body"))


def upgrade() -> None:
    connection = op.get_bind()
    targets.create(connection, checkfirst=True)
    connection.execute(targets.delete())
    for player in connection.scalars(sa.select(results.c.player_id).distinct()).all():
        listed = misses(_recent_classic_games(connection, player), player, from_practice=True)
        rows = [
            {"player_id": player, "word": word, "times": times, "place": place}
            for place, (word, times) in enumerate(listed, start=1)
        ]
        if rows:
            connection.execute(targets.insert(), rows)


def _recent_classic_games(connection: sa.Connection, player: str) -> list[Game]:
    """Oldest first."""
    own = sa.select(results.c.game_id, results.c.mode).where(results.c.player_id == player)
    latest = own.order_by(results.c.finished_at.desc(), results.c.game_id.desc())
    ids = [i for i, mode in connection.execute(latest.limit(RECENT_GAMES)) if mode == "classic"]
    logs = sa.select(events.c.game_id, events.c.body).where(events.c.game_id.in_(ids))
    rows = connection.execute(logs.order_by(events.c.game_id, events.c.seq)).all()
    games = {
        game_id: replay(decode(row.body) for row in log)
        for game_id, log in groupby(rows, key=lambda row: row.game_id)
    }
    return [games[game_id] for game_id in reversed(ids)]
