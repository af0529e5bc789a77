"""Games' rows and their logs."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain
from typing import Any

from sqlalchemy import (
    Connection,
    CursorResult,
    bindparam,
    exists,
    func,
    insert,
    or_,
    select,
    update,
)

from wordtrail.rules.actions.clock import due_at
from wordtrail.rules.model.events import Event, WordMissed, decode
from wordtrail.rules.model.game import Game
from wordtrail.rules.model.shapes import Status
from wordtrail.store import live
from wordtrail.store.sql import Place, chunks, newest_first
from wordtrail.store.tables import events, games, presence, rooms

# SQLite allows an expression only so deep.
_LOGS_AT_ONCE = 100
_ADVANCE = update(games).where(games.c.id == bindparam("game"))


def seqs(connection: Connection, ids: Iterable[str], *, lock: bool = False) -> dict[str, int]:
    """How long each game's log is. With `lock`, a game that another writer holds is left out."""
    # SQLite's one write lock is held already.
    locking = " FOR UPDATE SKIP LOCKED" if lock and connection.dialect.name != "sqlite" else ""
    found: dict[str, int] = {}
    for some in chunks(ids):
        sql = f"SELECT id, seq FROM games WHERE id IN ({','.join('?' * len(some))}){locking}"
        rows = _run(connection, sql, some).all()
        found.update((row[0], row[1]) for row in rows)
    return found


def log(connection: Connection, game_id: str, after: int = 0) -> list[Event]:
    return logs(connection, {game_id: after})[game_id]


def logs(connection: Connection, after: Mapping[str, int]) -> dict[str, list[Event]]:
    """Each game's events after the given number of them, with few round trips."""
    found: dict[str, list[Event]] = {game_id: [] for game_id in after}
    for some in chunks(after.items(), _LOGS_AT_ONCE):
        wanted = " OR ".join(["(game_id = ? AND seq > ?)"] * len(some))
        sql = f"SELECT game_id, body FROM events WHERE {wanted} ORDER BY game_id, seq"
        rows = _run(connection, sql, chain(*some)).all()
        for game_id, body in rows:
            found[game_id].append(live.with_answers(connection, decode(body)))
    return found


def add(connection: Connection, game: Game, request_hash: str | None) -> None:
    connection.execute(
        insert(games),
        {
            "id": game.id,
            "mode": game.settings.mode,
            "listed": game.settings.listed,
            "created_at": game.created_at,
            "request_hash": request_hash,
            **_progress(game),
        },
    )


def append(
    connection: Connection,
    entries: Sequence[tuple[str, int, str]],
    changed: Iterable[tuple[Game | None, Game]],
) -> None:
    """Add `(game id, seq, encoded event)` to the logs, and bring each game's row up to date.

    This runs for every word played, so it is two statements that skip SQLAlchemy's compiler.
    If only a game's log has grown, no indexed column is written.
    """
    for some in chunks(entries):
        rows = ",".join(["(?,?,?)"] * len(some))
        _run(connection, f"INSERT INTO events (game_id, seq, body) VALUES {rows}", chain(*some))
    longer, moved = [], []
    for before, game in changed:
        if before and (before.status, due_at(before)) == (game.status, due_at(game)):
            longer.append((game.id, game.seq))
        else:
            moved.append({"game": game.id, **_progress(game)})
    for few in chunks(longer, _LOGS_AT_ONCE):
        cases, ids = " WHEN ? THEN ?" * len(few), ",".join("?" * len(few))
        sql = f"UPDATE games SET seq = CASE id{cases} END WHERE id IN ({ids})"
        _run(connection, sql, chain(*few, (game_id for game_id, _ in few)))
    if moved:
        connection.execute(_ADVANCE, moved)


def _run(
    connection: Connection, sql: str, values: Iterable[object]
) -> CursorResult[*tuple[Any, ...]]:
    for_driver = sql if connection.dialect.name == "sqlite" else sql.replace("?", "%s")
    return connection.exec_driver_sql(for_driver, tuple(values))


def _progress(game: Game) -> dict[str, object]:
    return {
        "seq": game.seq,
        "status": game.status,
        # An open game's may change.
        "language": game.settings.language,
        "due_at": due_at(game),
        "ended_at": game.status_since if game.over else None,
    }


def created_by(connection: Connection, request_hash: str) -> str | None:
    game_id: str | None = connection.scalar(select(games.c.id).filter_by(request_hash=request_hash))
    return game_id


def due_before(connection: Connection, moment: int) -> list[tuple[str, int]]:
    due = select(games.c.id, games.c.due_at).where(games.c.due_at <= moment)
    return [(game_id, at) for game_id, at in connection.execute(due.order_by(games.c.due_at))]


def listed(
    connection: Connection, status: Status | None, seen_since: int, before: Place | None, limit: int
) -> list[Place]:
    """A game that is not over is left out unless one of its people was seen since `seen_since`."""
    somebody_is_there = exists().where(
        rooms.c.game_id == games.c.id,
        presence.c.room_id == rooms.c.id,
        presence.c.seen_at >= seen_since,
    )
    query = select(games.c.created_at, games.c.id).filter_by(listed=True)
    if status is not None:
        query = query.filter_by(status=status)
    shown = or_(games.c.ended_at.is_not(None), games.c.created_at >= seen_since, somebody_is_there)
    return newest_first(connection, query.where(shown), before, limit)


def count_under_way(connection: Connection) -> dict[str, int]:
    counts = select(games.c.status, func.count()).where(games.c.due_at > 0).group_by(games.c.status)
    return {row[0]: row[1] for row in connection.execute(counts)}


def relist(connection: Connection, game: Game) -> None:
    changes = {"mode": game.settings.mode, "listed": game.settings.listed}
    connection.execute(update(games).filter_by(id=game.id).values(changes))


def refused_words(
    connection: Connection, language: str, latest: int | None
) -> Iterator[WordMissed]:
    """The kept tries that were on their board but in no dictionary, in the latest games or all."""
    missed = select(events.c.body).where(events.c.body.like('{"type":"word_missed"%'))
    missed = missed.join(games, games.c.id == events.c.game_id).where(games.c.language == language)
    if latest is None:
        missed = missed.execution_options(yield_per=1000)
    else:
        recent = select(games.c.id).order_by(games.c.created_at.desc()).limit(latest).subquery()
        missed = missed.where(events.c.game_id.in_(select(recent.c.id)))
    for body in connection.scalars(missed):
        event = decode(body)
        if isinstance(event, WordMissed) and event.verdict == "not_a_word":
            yield event
