"""Challenge links, and the games in which they were answered."""

from typing import NamedTuple

from sqlalchemy import Connection, func, insert, select

from wordtrail.store.sql import Place, newest_first
from wordtrail.store.tables import challenge_answers as answers
from wordtrail.store.tables import challenges, dailies, results


class Challenge(NamedTuple):
    id: str
    game_id: str
    player_id: str
    created_at: int


def add(connection: Connection, challenge: Challenge) -> None:
    connection.execute(insert(challenges), challenge._asdict())


def find(connection: Connection, **by: str) -> Challenge | None:
    row = connection.execute(select(challenges).filter_by(**by)).first()
    return Challenge(*row) if row else None


def sent_by(
    connection: Connection, player: str, before: Place | None, limit: int | None
) -> list[Place]:
    sent = select(challenges.c.created_at, challenges.c.id).filter_by(player_id=player)
    return newest_first(connection, sent, before, limit)


def add_answer(connection: Connection, challenge: str, player: str, game_id: str) -> None:
    row = {"challenge_id": challenge, "player_id": player, "game_id": game_id}
    connection.execute(insert(answers), row)


def answer_of(connection: Connection, challenge: str, player: str | None) -> str | None:
    own = select(answers.c.game_id).filter_by(challenge_id=challenge, player_id=player)
    game_id: str | None = connection.scalar(own)
    return game_id


def finished_answers(
    connection: Connection, challenge: str, daily: int | None, limit: int
) -> list[tuple[str, str, int]]:
    """The player, game and score of each, best first.

    On the board of the day `daily`, a player's own try at it stands in for their answer.
    """
    own_try = (dailies.c.day == daily) & (dailies.c.player_id == answers.c.player_id)
    game_id = func.coalesce(dailies.c.game_id, answers.c.game_id)
    same_seat = (results.c.game_id == game_id) & (results.c.player_id == answers.c.player_id)
    finished = (
        select(answers.c.player_id, results.c.game_id, results.c.score)
        .select_from(answers)
        .outerjoin(dailies, own_try)
        .join(results, same_seat)
        .where(answers.c.challenge_id == challenge)
        .order_by(results.c.score.desc(), results.c.finished_at)
    )
    return [(row[0], row[1], row[2]) for row in connection.execute(finished.limit(limit))]
