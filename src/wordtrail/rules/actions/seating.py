"""Who is in a game, who is its host, and when it starts."""

from collections.abc import Container

from wordtrail.rules.actions.clock import show_board
from wordtrail.rules.model.draft import Draft
from wordtrail.rules.model.events import (
    Cancelled,
    CountdownBegan,
    Expected,
    HostChanged,
    Joined,
    Left,
    Passed,
)
from wordtrail.rules.model.game import Game, is_bot
from wordtrail.rules.model.refusals import Refusal, not_a_player
from wordtrail.rules.modes.bots import Level, new_bot
from wordtrail.rules.modes.modes import flow_of


def join(draft: Draft, player: str) -> None:
    game = draft.game
    if player in game.seats:
        return
    check_open(game)
    if player not in game.invited:
        _check_room_for(game, player)
    draft.add(Joined(player, at=draft.now))
    game = draft.game
    all_are_back = player in game.invited and all(map(is_bot, game.awaited))
    if len(game.seats) == game.settings.max_players or (all_are_back and _need_not_wait(game)):
        _begin(draft)


def enter(draft: Draft, player: str) -> None:
    """Join if the game is open. Otherwise watch it, with a seat kept in the next round."""
    game = draft.game
    check_not_removed(game, player)
    if player == game.host and player not in game.invited:
        return
    if game.status in ("open", "cancelled"):
        join(draft, player)
    elif player not in game.staying:
        if game.settings.max_players == 1 and player not in game.seats:
            raise Refusal("not_open", "This is somebody's game for one.")
        _check_room_for(game, player)
        draft.add(Expected(player, at=draft.now))


def _check_room_for(game: Game, player: str) -> None:
    check_not_removed(game, player)
    if game.room.locked and player != game.host and not is_bot(player):
        raise Refusal("locked", "The host has locked this room.")
    if len(game.staying) >= game.settings.max_players:
        raise Refusal("not_open", "Every seat is taken, or kept for a player of the last round.")


def check_not_removed(game: Game, player: str) -> None:
    if player in game.room.removed:
        raise Refusal("removed", "The host has removed you from this room.")


def _need_not_wait(game: Game) -> bool:
    """Somebody whose company has gone gets an open room, not a round alone."""
    return len(game.seats) + len(game.awaited) > 1 or len(game.room.totals) == 1


def add_bot(draft: Draft, level: Level) -> None:
    if draft.game.settings.max_players - 1 <= sum(map(is_bot, draft.game.people)):
        check_open(draft.game)
        raise Refusal("not_open", "One seat is kept for a person.")
    join(draft, new_bot(level, draft.game.people))


def start(draft: Draft) -> None:
    check_open(draft.game)
    if all(map(is_bot, [*draft.game.seats, *draft.game.awaited])):
        raise Refusal("no_players", "Nobody has joined yet.")
    _begin(draft)


def _begin(draft: Draft) -> None:
    for awaited in draft.game.awaited:
        draft.add(Joined(awaited, at=draft.now))
    if draft.game.settings.max_players == 1:
        show_board(draft)
    else:
        draft.add(CountdownBegan(at=draft.now))


def leave(draft: Draft, player: str, *, may_start: bool = True) -> None:
    game = draft.game
    if not game.belongs(player):
        raise not_a_player()
    seat = game.seats.get(player)
    if game.status == "cancelled" or (seat and seat.left and player not in game.invited):
        return
    if player == game.host:
        pass_on_host(draft, game.humans)
    draft.add(Left(player, at=draft.now))
    if game.status == "open":
        was_last_awaited = [p for p in game.awaited if not is_bot(p)] == [player]
        _after_leaving_open(draft, player, all_are_back=may_start and was_last_awaited)
    elif seat and not seat.out and not game.over:
        go_out(draft, player)


def _after_leaving_open(draft: Draft, player: str, *, all_are_back: bool) -> None:
    game = draft.game
    # A host who only runs the room, or has yet to sit down, keeps it open.
    if not game.humans and game.host in (None, player):
        draft.add(Cancelled(at=draft.now))
    elif len(game.humans) > 1 and all_are_back:
        _begin(draft)


def go_out(draft: Draft, player: str) -> None:
    draft.add(Passed(player, at=draft.now))
    if draft.game.status == "active":
        flow_of(draft.game).advance(draft)


def pass_on_host(draft: Draft, candidates: Container[str]) -> None:
    """Make the first of `candidates` who sits after the host the new host, if there is one."""
    game = draft.game
    for seat in game.seats_after(game.host):
        if seat.player != game.host and seat.player in candidates and not seat.left:
            draft.add(HostChanged(seat.player, at=draft.now))
            return


def check_active(game: Game) -> None:
    if game.status != "active":
        detail = "This game is over." if game.over else "This game has not started yet."
        raise Refusal("not_active", detail)


def check_open(game: Game) -> None:
    if game.status == "cancelled":
        raise Refusal("not_open", "This game was cancelled.")
    if game.status != "open":
        state = "finished" if game.over else "started"
        raise Refusal("not_open", f"This game has already {state}.")
