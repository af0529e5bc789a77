"""Games' rows and their logs."""

from collections.abc import Collection, Iterable, Iterator, Sequence

from sqlalchemy import Connection, bindparam, func, insert, select, update

from wordtrail.rules.clock import due_at
from wordtrail.rules.events import Event, WordMissed, decode
from wordtrail.rules.game import Game
from wordtrail.rules.shapes import Status
from wordtrail.store.sql import Place, chunks, newest_first
from wordtrail.store.tables import events, games

_SEQS = select(games.c.id, games.c.seq).where(games.c.id.in_(bindparam("ids", expanding=True)))
_LOCK = _SEQS.order_by(games.c.id).with_for_update(skip_locked=True)
_LOG = (
    select(events.c.body)
    .where(events.c.game_id == bindparam("id"), events.c.seq > bindparam("after"))
    .order_by(events.c.seq)
)
_APPEND = insert(events)
_ADVANCE = update(games).where(games.c.id == bindparam("game"))


def seqs(connection: Connection, ids: Iterable[str], *, lock: bool = False) -> dict[str, int]:
    """How long each game's log is. With `lock`, a game that another writer holds is left out."""
    statement = _LOCK if lock else _SEQS
    return {
        game_id: seq
        for some in chunks(sorted(ids))
        for game_id, seq in connection.execute(statement, {"ids": some}).all()
    }


def log(connection: Connection, game_id: str, after: int = 0) -> list[Event]:
    bodies = connection.scalars(_LOG, {"id": game_id, "after": after}).all()
    return [decode(body) for body in bodies]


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
    connection: Connection, entries: Sequence[tuple[str, int, str]], changed: Collection[Game]
) -> None:
    """Add `(game id, seq, encoded event)` to the logs, and bring the games' rows up to date."""
    rows = [{"game_id": game_id, "seq": seq, "body": body} for game_id, seq, body in entries]
    connection.execute(_APPEND, rows)
    connection.execute(_ADVANCE, [{"game": game.id, **_progress(game)} for game in changed])


def _progress(game: Game) -> dict[str, object]:
    return {
        "seq": game.seq,
        "status": game.status,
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
    connection: Connection, status: Status | None, before: Place | None, limit: int
) -> list[Place]:
    query = select(games.c.created_at, games.c.id).filter_by(listed=True)
    if status is not None:
        query = query.filter_by(status=status)
    return newest_first(connection, query, before, limit)


def count_under_way(connection: Connection) -> dict[str, int]:
    counts = select(games.c.status, func.count()).where(games.c.due_at > 0).group_by(games.c.status)
    return {row[0]: row[1] for row in connection.execute(counts)}


def relist(connection: Connection, game: Game) -> None:
    changes = {"mode": game.settings.mode, "listed": game.settings.listed}
    connection.execute(update(games).filter_by(id=game.id).values(changes))


def refused_words(connection: Connection) -> Iterator[WordMissed]:
    """Every kept try that was on its board but in no dictionary. This reads all the logs."""
    missed = select(events.c.body).where(events.c.body.like('{"type":"word_missed"%'))
    for body in connection.scalars(missed.execution_options(yield_per=1000)):
        event = decode(body)
        if isinstance(event, WordMissed) and event.verdict == "not_a_word":
            yield event
