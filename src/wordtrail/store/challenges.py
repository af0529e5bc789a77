"""Challenge links, and the games in which they were answered."""

from typing import NamedTuple

from sqlalchemy import Connection, exists, func, insert, select

from wordtrail.store.sql import Place, newest_first
from wordtrail.store.tables import challenge_answers as answers
from wordtrail.store.tables import challenge_invitations as invitations
from wordtrail.store.tables import challenges, dailies, results


class Challenge(NamedTuple):
    id: str
    game_id: str
    player_id: str
    created_at: int
    score: int
    day: int | None
    language: str


class Duel(NamedTuple):
    """One answered challenge, as one of its two players sees it."""

    rival: str
    own_score: int
    rival_score: int
    finished_at: int


# Finished answers that are not void. On a daily board, the answer is the player's own timed try.
_PLAYED = (
    challenges.join(answers, answers.c.challenge_id == challenges.c.id)
    .outerjoin(
        dailies,
        (dailies.c.day == challenges.c.day)
        & (dailies.c.language == challenges.c.language)
        & (dailies.c.player_id == answers.c.player_id),
    )
    .join(
        results,
        (results.c.game_id == func.coalesce(dailies.c.game_id, answers.c.game_id))
        & (results.c.player_id == answers.c.player_id)
        & ~results.c.void,
    )
)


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
    connection: Connection, challenge: str, limit: int
) -> list[tuple[str, str, int]]:
    """The player, game and score of each, best first."""
    finished = select(answers.c.player_id, results.c.game_id, results.c.score).select_from(_PLAYED)
    best = finished.where(challenges.c.id == challenge).order_by(
        results.c.score.desc(), results.c.finished_at
    )
    return [(row[0], row[1], row[2]) for row in connection.execute(best.limit(limit))]


def duels(connection: Connection, player: str) -> list[Duel]:
    """Every finished answer that the player gave or got, the latest first.

    It is left out if either of its two games is void.
    """
    sender, answerer = challenges.c.player_id, answers.c.player_id
    found = select(sender, answerer, challenges.c.score, results.c.score, results.c.finished_at)
    sent = results.alias()
    is_void = exists().where(sent.c.game_id == challenges.c.game_id, sent.c.void)
    found = found.select_from(_PLAYED).where(sender != answerer, ~is_void)
    got = connection.execute(found.where(sender == player))
    own = [Duel(rival, mine, theirs, at) for _, rival, mine, theirs, at in got]
    given = connection.execute(found.where(answerer == player))
    own += [Duel(rival, mine, theirs, at) for rival, _, theirs, mine, at in given]
    return sorted(own, key=lambda duel: -duel.finished_at)


def invite(connection: Connection, challenge: str, player: str) -> None:
    row = {"challenge_id": challenge, "player_id": player}
    if not connection.execute(select(invitations).filter_by(**row)).first():
        connection.execute(insert(invitations), row)


def waiting_for(connection: Connection, player: str) -> dict[str, str]:
    """By sender, the oldest challenge that was sent to this player and that they have not begun."""
    begun = exists().where(answers.c.challenge_id == challenges.c.id, answers.c.player_id == player)
    sent = select(challenges.c.player_id, challenges.c.id).join(
        invitations, invitations.c.challenge_id == challenges.c.id
    )
    waiting = sent.where(invitations.c.player_id == player, ~begun)
    rows = connection.execute(waiting.order_by(challenges.c.created_at.desc()))
    return {row.player_id: row.id for row in rows}
