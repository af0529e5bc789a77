"""Finding old games that no other table needs, and deleting them."""

from collections.abc import Collection, Iterable

from sqlalchemy import Connection, and_, delete, exists, false, or_, select

from wordtrail.rules.model.live_clock import ROUND_MS
from wordtrail.store import actions
from wordtrail.store.sql import values_among
from wordtrail.store.tables import (
    accounts,
    assignment_tries,
    challenge_answers,
    challenges,
    clears,
    dailies,
    events,
    games,
    group_members,
    hosted_rounds,
    live_entries,
    live_rounds,
    presence,
    reports,
    results,
    room_members,
    rooms,
    rounds,
    summaries,
    tickets,
)

# A game stays for as long as a row of one of these names it in `game_id`.
# A test checks that every table with that column is listed here or below.
KEEP_THEIR_GAME = (
    assignment_tries,
    challenge_answers,
    challenges,
    clears,
    dailies,
    hosted_rounds,
    live_entries,
    reports,
    tickets,
)
GO_WITH_THEIR_GAME = (events, results, rounds, summaries, rooms)


def old_games(connection: Connection, ended_before: int, after_id: str, limit: int) -> list[str]:
    """A page of those that are cancelled, or may be a guest's solo game. Only the log can tell."""
    own, other = results.alias(), results.alias()
    has_account = exists().where(
        own.c.game_id == games.c.id, accounts.c.player_id == own.c.player_id
    )
    has_two = exists().where(
        own.c.game_id == games.c.id,
        other.c.game_id == own.c.game_id,
        other.c.player_id != own.c.player_id,
    )
    old = select(games.c.id).where(
        games.c.id > after_id,
        games.c.ended_at < ended_before,
        or_(games.c.status == "cancelled", and_(~has_account, ~has_two)),
    )
    return list(connection.scalars(old.order_by(games.c.id).limit(limit)))


def named_elsewhere(connection: Connection) -> set[str]:
    """Every game that must stay because a row names it, or an action that could be undone."""
    named = {i for table in KEEP_THEIR_GAME for i in connection.scalars(select(table.c.game_id))}
    return named | actions.games_named(connection)


def named_among(connection: Connection, ids: Collection[str]) -> set[str]:
    named = {i for table in KEEP_THEIR_GAME for i in values_among(connection, table.c.game_id, ids)}
    return named | actions.games_named(connection).intersection(ids)


def in_any_group(connection: Connection, players: Iterable[str]) -> set[str]:
    return values_among(connection, group_members.c.player_id, players)


def finished_rounds(connection: Connection, room_ids: Collection[str]) -> dict[str, dict[int, str]]:
    """Each room's games, by the number of their round."""
    found: dict[str, dict[int, str]] = {room_id: {} for room_id in room_ids}
    for row in connection.execute(select(rounds).where(rounds.c.room_id.in_(room_ids))):
        found[row.room_id][row.number] = row.game_id
    return found


def delete_games(connection: Connection, ids: Collection[str], room_ids: Collection[str]) -> None:
    """`room_ids` are those games' rooms. A room goes with its current round."""
    emptied = select(rooms.c.id).where(rooms.c.game_id.in_(ids))
    gone = connection.scalars(emptied).all()
    for table in (room_members, presence):
        connection.execute(delete(table).where(table.c.room_id.in_(gone)))
    for table in GO_WITH_THEIR_GAME:
        theirs = delete(table).where(table.c.game_id.in_(ids))
        # Rounds have no index but their room's.
        connection.execute(
            theirs.where(rounds.c.room_id.in_(room_ids)) if table is rounds else theirs
        )
    connection.execute(delete(games).where(games.c.id.in_(ids)))


def unused_live_boards(connection: Connection, before: int) -> list[tuple[int, str]]:
    """The number and language of each round before this one that has no game left."""
    has_game = exists().where(
        games.c.listed == false(),
        # A game of Live is dated from its round's start.
        games.c.created_at == live_rounds.c.round * ROUND_MS,
        games.c.language == live_rounds.c.language,
    )
    unused = select(live_rounds.c.round, live_rounds.c.language).where(~has_game)
    return [
        (row[0], row[1]) for row in connection.execute(unused.where(live_rounds.c.round < before))
    ]


def delete_live_boards(connection: Connection, boards: Iterable[tuple[int, str]]) -> None:
    for number, language in boards:
        connection.execute(delete(live_rounds).filter_by(round=number, language=language))
