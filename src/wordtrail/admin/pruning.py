"""Deletes old cancelled games and guests' old solo games, beside a running server.

`plan` only reads, and may take long. `carry_out` deletes nothing that the plan did not name, and
asks again under the games' locks whether each may still go.
"""

import time
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import reduce
from typing import NamedTuple

from sqlalchemy import Connection

from wordtrail.rules.model.evolve import replay
from wordtrail.rules.model.live_clock import round_at
from wordtrail.rules.model.pruning import OldGame, is_disposable, old_game, to_delete
from wordtrail.rules.stats.records import Record
from wordtrail.store import accounts, games, players, pruning, records, results, rooms
from wordtrail.store.database import Conflict, Database
from wordtrail.store.sql import CHUNK, chunks

GAMES_AT_A_TIME = 50
TRIES = 10
# SQLite has one write lock and no queue for it, so a server gets it only if it is left free.
REST_SECONDS = 0.05


class Plan(NamedTuple):
    # A room's games stand together, oldest first.
    games: list[OldGame]
    # Each of their rooms' current round, when the plan was made.
    current_rounds: dict[str, str]
    # How many more are old and of a kind that is pruned, but are still needed.
    needed: int


def plan(database: Database, ended_before: int, now: int, on_read: Callable[[], None]) -> Plan:
    by_room: dict[str, list[OldGame]] = defaultdict(list)
    going: list[OldGame] = []
    current_rounds, disposable_count = {}, 0
    with database.reading() as connection:
        for game in _read(connection, _old_ids(connection, ended_before)):
            by_room[game.room_id].append(game)
            on_read()
        named = pruning.named_elsewhere(connection)
        for room_ids in chunks(by_room):
            disposable = _disposable(connection, [it for i in room_ids for it in by_room[i]])
            disposable_count += len(disposable)
            disposable -= named
            finished = pruning.finished_rounds(connection, room_ids)
            for stored in rooms.by_ids(connection, room_ids):
                room_id = stored.room.id
                current_rounds[room_id] = stored.game_id
                going += to_delete(
                    _with_rounds_before(connection, by_room[room_id], finished[room_id]),
                    disposable,
                    current=stored.game_id,
                    finished=finished[room_id].values(),
                    room_is_kept=stored.is_kept and not stored.has_expired(now),
                )
    return Plan(going, current_rounds, disposable_count - len(going))


def carry_out(database: Database, planned: Plan) -> Iterator[OldGame]:
    """Yields each game once its deletion is committed. A room that is in use again is left."""
    spared_rooms: set[str] = set()
    for some in chunks(planned.games, GAMES_AT_A_TIME):
        some = [game for game in some if game.room_id not in spared_rooms]
        for tries_left in reversed(range(TRIES)):
            began = time.monotonic()
            try:
                with database.writing() as connection:
                    deleted = _delete(connection, some, planned.current_rounds)
                break
            except Conflict:
                if not tries_left:
                    raise
                time.sleep(REST_SECONDS)
        spared_rooms |= {game.room_id for game in some if game not in deleted}
        yield from deleted
        time.sleep(max(REST_SECONDS, time.monotonic() - began))


def delete_unused_live_boards(database: Database, now: int) -> None:
    """A round's answers are stored apart from its games, and are far larger than any of them."""
    with database.reading() as connection:
        unused = pruning.unused_live_boards(connection, before=round_at(now) - 1)
    for some in chunks(unused, GAMES_AT_A_TIME):
        with database.writing() as connection:
            pruning.delete_live_boards(connection, some)
        time.sleep(REST_SECONDS)


def _old_ids(connection: Connection, ended_before: int) -> Iterator[str]:
    last = ""
    while page := pruning.old_games(connection, ended_before, last, CHUNK):
        yield from page
        last = page[-1]


def _read(connection: Connection, ids: Iterable[str]) -> Iterator[OldGame]:
    for game_id in ids:
        # A log that cannot be read is left for somebody to look at.
        with suppress(ValueError):
            yield old_game(replay(games.log(connection, game_id)))


def _with_rounds_before(
    connection: Connection, old: list[OldGame], finished: dict[int, str]
) -> list[OldGame]:
    """Adds the finished round before each cancelled one, which may still lead to it."""
    before = {finished[it.round - 1] for it in old if it.cancelled and it.round - 1 in finished}
    return [*old, *_read(connection, before - {game.id for game in old})]


def _disposable(connection: Connection, old: Collection[OldGame]) -> set[str]:
    people = {player for game in old for player in game.people}
    holders = accounts.among(connection, people)
    members = pruning.in_any_group(connection, people)
    return {game.id for game in old if is_disposable(game, holders, members)}


def _delete(
    connection: Connection, planned: Sequence[OldGame], current_rounds: dict[str, str]
) -> list[OldGame]:
    ids, room_ids = [game.id for game in planned], {game.room_id for game in planned}
    locked = games.seqs(connection, {*ids, *(current_rounds[i] for i in room_ids)}, lock=True)
    # Signing up and finishing a game take this lock too.
    guests = players.lock(connection, {p for it in planned if not it.cancelled for p in it.people})
    still_current = set(rooms.current_games(connection, room_ids)) & locked.keys()
    free = _disposable(connection, planned) - pruning.named_among(connection, ids)
    open_rooms = {i for i in room_ids if current_rounds[i] in still_current}
    going = []
    for game in planned:
        if game.room_id in open_rooms and game.id in free and locked.get(game.id) == game.seq:
            going.append(game)
        else:
            # This game stays and links to the room's later ones, so they must stay too.
            open_rooms.discard(game.room_id)
    pruning.delete_games(connection, [game.id for game in going], room_ids)
    scored = {(p, game.mode) for game in going if not game.cancelled for p in game.people}
    for guest, mode in scored:
        if guest in guests:
            left = [it.credit for it in results.find(connection, player_id=guest, mode=mode)]
            records.save_recounted(connection, mode, guest, reduce(Record.plus, left, Record()), ())
    return going
