"""Groups' assignments, and their members' tries."""

from collections.abc import Collection, Iterable
from typing import Any, Literal, NamedTuple, cast

import msgspec
from sqlalchemy import Connection, Row, delete, func, insert, select, update

from wordtrail.rules.model.game import Game
from wordtrail.rules.model.puzzle import Puzzle
from wordtrail.rules.model.settings import Settings, SettingsView
from wordtrail.store.sql import Place, newest_first
from wordtrail.store.tables import assignment_tries, assignments, group_members

# While it is closing, no try begins, and those that are running are stopped.
Stage = Literal["open", "closing", "closed"]


class Assignment(NamedTuple):
    id: str
    group_id: str
    title: str
    tries: int
    stage: Stage
    created_at: int
    closes_at: int
    # As they are shown, so that a list need not read any puzzle.
    settings: SettingsView

    def is_open(self, now: int) -> bool:
        return self.stage == "open" and now < self.closes_at


class Try(NamedTuple):
    assignment_id: str
    player_id: str
    number: int
    game_id: str
    # None until the game has finished.
    score: int | None = None
    # Parted by spaces.
    words: str | None = None


_ASSIGNMENTS = select(*(assignments.c[name] for name in Assignment._fields))


def add(connection: Connection, assignment: Assignment, puzzle: Puzzle) -> None:
    encoded = {"settings": _encode(assignment.settings), "puzzle": _encode(puzzle)}
    connection.execute(insert(assignments), assignment._asdict() | encoded)


def change(connection: Connection, assignment_id: str, **values: object) -> None:
    connection.execute(update(assignments).filter_by(id=assignment_id).values(values))


def drop(connection: Connection, assignment_id: str) -> None:
    connection.execute(delete(assignment_tries).filter_by(assignment_id=assignment_id))
    connection.execute(delete(assignments).filter_by(id=assignment_id))


def find(connection: Connection, assignment_id: str) -> Assignment | None:
    return next(iter(by_ids(connection, [assignment_id])), None)


def by_ids(connection: Connection, ids: Collection[str]) -> list[Assignment]:
    rows = connection.execute(_ASSIGNMENTS.where(assignments.c.id.in_(ids)))
    found = {row.id: _stored(row) for row in rows}
    return [found[name] for name in ids if name in found]


def board_of(connection: Connection, assignment_id: str) -> tuple[Settings, Puzzle]:
    own = select(assignments.c.settings, assignments.c.puzzle).filter_by(id=assignment_id)
    settings, puzzle = connection.execute(own).one()
    return msgspec.json.decode(settings, type=Settings), msgspec.json.decode(puzzle, type=Puzzle)


def of_group(
    connection: Connection, group_id: str, before: Place | None, limit: int
) -> list[Place]:
    """The last to close comes first."""
    own = select(assignments.c.closes_at, assignments.c.id).filter_by(group_id=group_id)
    return newest_first(connection, own, before, limit)


def open_for(connection: Connection, player: str, now: int) -> list[Assignment]:
    """Of all the player's groups. The first to close comes first."""
    own = _ASSIGNMENTS.join(group_members, group_members.c.group_id == assignments.c.group_id)
    own = own.where(group_members.c.player_id == player, assignments.c.closes_at > now)
    own = own.where(assignments.c.stage == "open").order_by("closes_at", "id")
    return [_stored(row) for row in connection.execute(own)]


def count_open(connection: Connection, group_id: str) -> int:
    own = select(func.count()).select_from(assignments).filter_by(group_id=group_id, stage="open")
    return connection.scalar(own) or 0


def due(connection: Connection, /, now: int, **key: str) -> list[str]:
    """Those that should have closed by now, and have not."""
    late = select(assignments.c.id).filter_by(**key).where(assignments.c.closes_at <= now)
    late = late.where(assignments.c.stage.in_(["open", "closing"]))
    return list(connection.scalars(late.order_by("closes_at")))


def add_try(connection: Connection, new: Try) -> None:
    connection.execute(insert(assignment_tries), new._asdict())


def score_try(connection: Connection, assignment_id: str, game: Game) -> None:
    (seat,) = game.seats.values()
    own = update(assignment_tries).filter_by(assignment_id=assignment_id, player_id=seat.player)
    scored = own.filter_by(game_id=game.id).values(score=seat.score, words=" ".join(seat.finds))
    connection.execute(scored)


def tries_at(connection: Connection, ids: Collection[str], **key: str) -> list[Try]:
    """Everybody's at these assignments, or one `player_id`'s. A player's first try comes first."""
    found = select(assignment_tries).filter_by(**key)
    found = found.where(assignment_tries.c.assignment_id.in_(ids)).order_by("number")
    return [Try(*row) for row in connection.execute(found)]


def best_tries(tries: Iterable[Try]) -> dict[str, Try]:
    """Each player's best finished try. Of equals, it is the first."""
    finished = sorted((it for it in tries if it.score is not None), key=lambda it: -(it.score or 0))
    return {it.player_id: it for it in reversed(finished)}


def _encode(value: object) -> str:
    return msgspec.json.encode(value).decode()


def _stored(row: Row[Any]) -> Assignment:
    # Through `Settings`, which has a default for each field that was added since.
    settings = msgspec.structs.asdict(msgspec.json.decode(row.settings, type=Settings))
    shown = cast(SettingsView, settings | msgspec.json.decode(row.settings))
    return Assignment._make([*row[:-1], shown])
