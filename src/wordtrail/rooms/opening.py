"""Opening a room with its first game."""

import hashlib

import msgspec
from msgspec.structs import replace

from wordtrail.play.dealer import Dealt
from wordtrail.play.transaction import GameTransaction
from wordtrail.rooms.codes import free_code
from wordtrail.rules.actions.commands import Join
from wordtrail.rules.model.events import FORMAT, Ghost, Opened
from wordtrail.rules.model.game import Game
from wordtrail.rules.model.room import Room
from wordtrail.rules.model.source import Source
from wordtrail.store import groups
from wordtrail.store.ids import new_id


def request_hash(player: str, request_id: str | None, asked: object) -> str | None:
    """Names a request to open a game, so that sending it again opens no second one."""
    if request_id is None:
        return None
    return hashlib.sha256(msgspec.json.encode([player, request_id, asked])).hexdigest()


def open_room(
    transaction: GameTransaction,
    dealt: Dealt,
    source: Source,
    host: str | None,
    now: int,
    *,
    request_key: str | None = None,
    invited: tuple[str, ...] = (),
    ghost: Ghost | None = None,
    group: str | None = None,
) -> Game:
    """Whatever a pupil opens is their group's, unlisted, and a family game."""
    settings, puzzle = dealt
    if roster := host and groups.roster_group(transaction.connection, host):
        group, settings = roster, replace(settings, listed=False, family=True)
    code = free_code(transaction.connection, now)
    room = Room(new_id(), code, owner=host, host=host, invited=invited, group=group)
    opening = Opened(FORMAT, new_id(), settings, puzzle, room, host, invited, ghost, source, at=now)
    return transaction.open(opening, request_key)


def open_solo(
    transaction: GameTransaction,
    dealt: Dealt,
    source: Source,
    player: str,
    now: int,
    *,
    request_key: str | None = None,
    ghost: Ghost | None = None,
    group: str | None = None,
) -> Game:
    game = open_room(
        transaction,
        dealt,
        source,
        player,
        now,
        request_key=request_key,
        invited=(player,),
        ghost=ghost,
        group=group,
    )
    return transaction.play(game.id, Join(player=player), now).game
