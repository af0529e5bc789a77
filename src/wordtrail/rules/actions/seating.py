"""Who is in a game, and when it starts."""

from collections.abc import Container

from wordtrail.rules.actions.clock import show_board
from wordtrail.rules.actions.owning import check_not_closed, pass_on_host
from wordtrail.rules.model.draft import Draft
from wordtrail.rules.model.events import (
    Cancelled,
    CountdownBegan,
    Expected,
    Held,
    HostChanged,
    Joined,
    Left,
    Passed,
    RollCalled,
    SharingChanged,
)
from wordtrail.rules.model.game import Game, is_bot
from wordtrail.rules.model.refusals import Refusal, not_a_player
from wordtrail.rules.model.retention import has_stood_idle
from wordtrail.rules.modes.bots import Level, new_bot
from wordtrail.rules.modes.modes import flow_of
from wordtrail.rules.scoring.scoring import sharing_for


def join(draft: Draft, player: str) -> None:
    game = draft.game
    if player in game.seats:
        return
    check_open(game)
    was_invited = player in game.room.invited
    if not was_invited:
        _check_room_for(game, player)
    draft.add(Joined(player, at=draft.now))
    game = draft.game
    is_full = len(game.seats) == game.settings.max_players
    all_are_back = was_invited and all(map(is_bot, game.awaited)) and _has_company(game)
    if (is_full or all_are_back) and not game.held:
        _begin(draft)


def enter(draft: Draft, player: str, present: Container[str] | None) -> None:
    """Join if the game is open. Otherwise watch it, with a seat kept in the next round."""
    game = draft.game
    check_not_removed(game, player)
    check_not_closed(game)
    if game.room.only_hosts(player):
        return
    if game.status == "open" or (game.status == "cancelled" and not game.source.keeps_room):
        join(draft, player)
    elif player not in game.staying:
        if game.settings.max_players == 1 and player not in game.seats:
            raise Refusal("not_open", "This is somebody's game for one.", "game_for_one")
        if present is not None and game.is_full_for(player) and has_stood_idle(game, draft.now):
            _free_a_seat(draft, present)
        _check_room_for(draft.game, player)
        draft.add(Expected(player, at=draft.now))


def _free_a_seat(draft: Draft, present: Container[str]) -> None:
    """It is taken from the last to sit down of those who are away, but never from the host."""
    game = draft.game
    away = [p for p in game.staying if not (p in present or is_bot(p) or p == game.host)]
    if away:
        draft.add(Left(away[-1], stays_member=True, at=draft.now))


def _check_room_for(game: Game, player: str) -> None:
    check_not_removed(game, player)
    if player not in game.room.members and not is_bot(player):
        check_not_locked(game)
    if game.is_full_for(player):
        raise Refusal(
            "not_open", "Every seat is taken, or kept for a player of the last round.", "room_full"
        )


def check_not_locked(game: Game) -> None:
    if game.room.locked:
        raise Refusal("locked", "The host has locked this room.")


def check_not_removed(game: Game, player: str) -> None:
    if player in game.room.removed:
        raise Refusal("removed", "The host has removed you from this room.")


def _has_company(game: Game) -> bool:
    """Whether there is a rival to start with, or the room has only ever had one player."""
    return len(game.seats) + len(game.awaited) > 1 or len(game.room.totals) == 1


def add_bot(draft: Draft, level: Level) -> None:
    if draft.game.settings.max_players - 1 <= sum(map(is_bot, draft.game.people)):
        check_open(draft.game)
        raise Refusal("not_open", "One seat is kept for a person.", "seat_kept")
    join(draft, new_bot(level, draft.game.people))


def hold(draft: Draft) -> None:
    check_open(draft.game)
    if not draft.game.held:
        draft.add(Held(at=draft.now))


def start(draft: Draft) -> None:
    check_open(draft.game)
    if all(map(is_bot, [*draft.game.seats, *_carried(draft.game)])):
        raise Refusal("no_players", "Nobody has joined yet.")
    _begin(draft)


def _carried(game: Game) -> list[str]:
    return [player for player in game.awaited if game.source.carries_players or is_bot(player)]


def _begin(draft: Draft) -> None:
    fit_sharing(draft)
    if not draft.game.source.carries_players:
        # Somebody who asked for this round a while ago may have gone since.
        draft.add(RollCalled(at=draft.now))
    for player in _carried(draft.game):
        draft.add(Joined(player, carried=not is_bot(player), at=draft.now))
    if draft.game.settings.max_players == 1:
        show_board(draft)
    else:
        draft.add(CountdownBegan(at=draft.now))


def fit_sharing(draft: Draft) -> None:
    """Keep an open game's scoring in step with its head count, if the host chose none."""
    game = draft.game
    if game.status == "open" and game.settings.auto_scoring:
        fitting = sharing_for(len(game.staying))
        if fitting != game.settings.scoring:
            draft.add(SharingChanged(fitting, at=draft.now))


def leave(draft: Draft, player: str, *, stays_member: bool = False) -> None:
    game = draft.game
    if not game.belongs(player):
        raise not_a_player()
    if game.waits_for_player:
        return
    if game.room.only_hosts(player):
        # The room stays theirs, and its players play on. An empty round has nobody to wait for.
        if game.status == "open" and not game.humans:
            draft.add(Cancelled(at=draft.now))
        return
    ends_membership = player in game.room.members and not stays_member and player != game.room.owner
    runs_it = player == game.host and player not in game.seats
    if game.stays(player) or runs_it or ends_membership:
        unseat(draft, player, stays_member=stays_member)


def unseat(
    draft: Draft, player: str, *, stays_member: bool = False, may_start: bool = True
) -> None:
    game, seat = draft.game, draft.game.seats.get(player)
    if player == game.host:
        pass_on_host(draft, game.humans)
    draft.add(Left(player, stays_member, at=draft.now))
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
    elif len(game.humans) > 1 and all_are_back and not game.held:
        _begin(draft)


def hand_over(draft: Draft, target: str, *, plays: bool) -> None:
    game = draft.game
    check_not_closed(game)
    if target not in game.room.members:
        raise Refusal("not_found", "No such person is a member of this room.", "not_in_room")
    if target == game.room.owner:
        return
    if not plays and game.stays(target):
        if game.under_way and target in game.seats:
            raise Refusal("not_finished", "They are playing, so hand over after this round.")
        unseat(draft, target, stays_member=True, may_start=False)
    draft.add(HostChanged(target, only_hosts=not plays, at=draft.now))


def go_out(draft: Draft, player: str) -> None:
    draft.add(Passed(player, at=draft.now))
    if draft.game.status == "active":
        flow_of(draft.game).advance(draft)


def check_active(game: Game) -> None:
    if game.over:
        raise Refusal("not_active", "This game is over.", "game_over")
    if game.status != "active":
        raise Refusal("not_active", "This game has not started yet.", "not_started")


def check_open(game: Game) -> None:
    if game.status == "cancelled":
        raise Refusal("not_open", "This game was cancelled.", "cancelled")
    if game.over:
        raise Refusal("not_open", "This game has already finished.", "game_over")
    if game.status != "open":
        raise Refusal("not_open", "This game has already started.", "started")
