"""Each day's board, and each player's one try at it."""

from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, exists, func, insert, select, update

from wordtrail.store.players import is_listed
from wordtrail.store.tables import accounts, dailies, daily_seeds, results


class Day(NamedTuple):
    """Each language has a daily board of its own."""

    day: int
    language: str


class DayBoard(NamedTuple):
    seed: str
    # None for a day from before boards were picked. Its seed deals it.
    board: str | None


class Try(NamedTuple):
    day: int
    player_id: str
    game_id: str
    streak: int
    # None until the game has finished.
    score: int | None
    language: str


def board_of(connection: Connection, day: Day) -> DayBoard | None:
    row = connection.execute(select(daily_seeds).filter_by(**day._asdict())).first()
    return DayBoard(row.seed, row.board) if row else None


def keep_board(connection: Connection, day: Day, picked: DayBoard) -> DayBoard:
    """Store it unless the day has one. Of two at once, one gets a Conflict and runs again."""
    if stored := board_of(connection, day):
        return stored
    connection.execute(insert(daily_seeds), {**day._asdict(), **picked._asdict()})
    return picked


def tries_between(
    connection: Connection, player: str, language: str, first: int, last: int
) -> dict[int, Try]:
    own = select(dailies).filter_by(player_id=player, language=language)
    rows = connection.execute(own.where(dailies.c.day.between(first, last)))
    return {row.day: Try(*row) for row in rows}


def try_of(connection: Connection, day: Day, player: str | None) -> Try | None:
    row = connection.execute(select(dailies).filter_by(**day._asdict(), player_id=player)).first()
    return Try(*row) if row else None


def streak_before(connection: Connection, day: Day, player: str | None) -> int:
    """Days played in a row, up to the day before."""
    yesterday = try_of(connection, day._replace(day=day.day - 1), player)
    return yesterday.streak if yesterday else 0


def has_finished(connection: Connection, day: Day, player: str | None) -> bool:
    own = try_of(connection, day, player)
    return own is not None and own.score is not None


def add(connection: Connection, own: Try) -> None:
    connection.execute(insert(dailies), own._asdict())


def score(connection: Connection, day: Day, player: str, points: int) -> None:
    connection.execute(
        update(dailies).filter_by(**day._asdict(), player_id=player).values(score=points)
    )


def count_finished(connection: Connection, day: Day) -> int:
    finished = select(func.count()).where(_is_on(day), dailies.c.score >= 0)
    return connection.scalar(finished) or 0


def count_above(connection: Connection, day: Day, points: int, *, bots: bool) -> int:
    above = select(func.count()).where(_is_on(day), dailies.c.score > points)
    return connection.scalar(above.where(_is_ranked(bots))) or 0


def count_guests(connection: Connection, day: Day) -> int:
    finished = select(func.count()).where(_is_on(day), dailies.c.score >= 0)
    has_account = exists().where(accounts.c.player_id == dailies.c.player_id)
    return connection.scalar(finished.where(~has_account)) or 0


def best(connection: Connection, day: Day, limit: int, *, bots: bool) -> list[tuple[str, int]]:
    top = (
        select(dailies.c.player_id, dailies.c.score)
        .join(accounts, accounts.c.player_id == dailies.c.player_id)
        .where(_is_on(day), dailies.c.score >= 0, _is_ranked(bots))
        .order_by(dailies.c.score.desc(), dailies.c.player_id.desc())
    )
    return [(row.player_id, row.score) for row in connection.execute(top.limit(limit))]


def _is_on(day: Day) -> ColumnElement[bool]:
    return (dailies.c.day == day.day) & (dailies.c.language == day.language)


def _is_ranked(bots: bool) -> ColumnElement[bool]:
    is_held_back = exists().where(
        results.c.game_id == dailies.c.game_id, results.c.flagged | results.c.void
    )
    return is_listed(dailies.c.player_id, bots=bots) & ~is_held_back
