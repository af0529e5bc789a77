"""Which of a room's old games may be deleted.

A game needs its room's row and the game that its `next_game` names, and a room needs its current
round. So a room either goes whole, or loses only cancelled rounds that nothing leads to any more.
`next_game` always names a later round, so deleting oldest first is safe to stop at any point.
"""

from collections.abc import Collection, Container, Iterable
from typing import NamedTuple

from wordtrail.rules.model.game import Game, is_bot
from wordtrail.rules.model.settings import ModeName


class OldGame(NamedTuple):
    """What pruning needs to know of a game that is over. It is small, since there may be many."""

    id: str
    seq: int
    room_id: str
    round: int
    created_at: int
    next_game: str | None
    mode: ModeName
    cancelled: bool
    solo: bool
    in_group: bool
    people: tuple[str, ...]


def old_game(game: Game) -> OldGame:
    room = game.room
    people = {p for p in (*game.people, *room.members, room.owner) if p and not is_bot(p)}
    return OldGame(
        id=game.id,
        seq=game.seq,
        room_id=room.id,
        round=room.round,
        created_at=game.created_at,
        next_game=game.next_game,
        mode=game.settings.mode,
        cancelled=game.status == "cancelled",
        solo=game.settings.max_players == 1 and len(people) <= 1,
        in_group=room.group is not None,
        people=tuple(people),
    )


def is_disposable(game: OldGame, accounts: Container[str], group_members: Container[str]) -> bool:
    """Whether it is of a kind that is pruned, whatever else may need it."""
    if game.in_group or any(player in group_members for player in game.people):
        return False
    return game.cancelled or (game.solo and not any(player in accounts for player in game.people))


def to_delete(
    games: Iterable[OldGame],
    disposable: Container[str],
    *,
    current: str,
    finished: Collection[str],
    room_is_kept: bool,
) -> list[OldGame]:
    """Oldest first. The room itself goes if, and only if, its `current` round is among them.

    `finished` are all of the room's finished rounds. `games` must hold its old cancelled rounds,
    the finished round before each of those, and all that are `disposable`.
    """
    ordered = sorted(games, key=lambda it: (it.id == current, it.round, it.created_at))
    everything = [current, *finished, *(game.id for game in ordered)]
    if not room_is_kept and all(game_id in disposable for game_id in everything):
        return ordered
    going: list[OldGame] = []
    needed: set[str | None] = {current}
    for game in ordered:
        if game.cancelled and game.id in disposable and game.id not in needed:
            going.append(game)
        else:
            needed.add(game.next_game)
    return going
