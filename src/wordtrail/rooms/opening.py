"""Opening a room with its first game."""

import hashlib
from typing import TypedDict, Unpack

import msgspec

from wordtrail.play.dealer import Dealt
from wordtrail.play.transaction import GameTransaction
from wordtrail.rooms.codes import code_for
from wordtrail.rules.actions.commands import Join
from wordtrail.rules.model.events import FORMAT, Ghost, Opened, Room
from wordtrail.rules.model.game import Game
from wordtrail.store.ids import new_id


class Kind(TypedDict, total=False):
    """What sets some games apart, as their opening records it."""

    invited: tuple[str, ...]
    quick: bool
    veil: int | None
    daily: bool
    challenge: str
    ghost: Ghost


def request_hash(player: str, request_id: str | None, asked: object) -> str | None:
    """Names a request to open a game, so that sending it again opens no second one."""
    if request_id is None:
        return None
    return hashlib.sha256(msgspec.json.encode([player, request_id, asked])).hexdigest()


def open_room(
    transaction: GameTransaction,
    dealt: Dealt,
    host: str | None,
    now: int,
    request_key: str | None = None,
    **kind: Unpack[Kind],
) -> Game:
    game_id = new_id()
    room = Room(game_id, code_for(transaction.connection, None, now))
    return transaction.open(
        Opened(FORMAT, game_id, *dealt, room, host, at=now, **kind), request_key
    )


def open_solo(
    transaction: GameTransaction,
    dealt: Dealt,
    player: str,
    now: int,
    request_key: str | None = None,
    **kind: Unpack[Kind],
) -> Game:
    kind["invited"] = (player,)
    game = open_room(transaction, dealt, player, now, request_key, **kind)
    return transaction.play(game.id, Join(player=player), now).game
