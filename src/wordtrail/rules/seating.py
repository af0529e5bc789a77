"""Who is in a game, who is its host, and when it starts."""

from collections.abc import Container

from wordtrail.rules.bots import Level, new_bot
from wordtrail.rules.clock import show_board
from wordtrail.rules.draft import Draft
from wordtrail.rules.events import Cancelled, CountdownBegan, HostChanged, Joined, Left, Passed
from wordtrail.rules.game import Game, is_bot
from wordtrail.rules.modes import mode_of
from wordtrail.rules.refusals import Refusal, not_a_player


def join(draft: Draft, player: str) -> None:
    game = draft.game
    if player in game.seats:
        return
    _check_open(game)
    taken = len(game.seats) + len(game.awaited)
    if player not in game.invited and taken >= game.settings.max_players:
        raise Refusal("not_open", "Every seat is taken, or kept for a player of the last round.")
    draft.add(Joined(player, at=draft.now))
    game = draft.game
    all_are_back = player in game.invited and all(map(is_bot, game.awaited))
    if len(game.seats) == game.settings.max_players or (all_are_back and _need_not_wait(game)):
        _begin(draft)


def _need_not_wait(game: Game) -> bool:
    """Somebody whose company has gone gets an open room, not a round alone."""
    return len(game.seats) + len(game.awaited) > 1 or len(game.room.totals) == 1


def add_bot(draft: Draft, player: str, level: Level) -> None:
    check_host(draft.game, player, "add a bot")
    if draft.game.settings.max_players - 1 <= sum(map(is_bot, draft.game.people)):
        _check_open(draft.game)
        raise Refusal("not_open", "One seat is kept for a person.")
    join(draft, new_bot(level, draft.game.people))


def remove(draft: Draft, player: str, target: str) -> None:
    check_host(draft.game, player, "remove a bot")
    _check_open(draft.game)
    if not is_bot(target):
        raise Refusal("invalid_request", "Only a bot can be removed.")
    if draft.game.belongs(target):
        draft.add(Left(target, at=draft.now))


def start(draft: Draft, player: str) -> None:
    check_host(draft.game, player, "start the game")
    _check_open(draft.game)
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


def leave(draft: Draft, player: str) -> None:
    game = draft.game
    if not game.belongs(player):
        raise not_a_player()
    seat = game.seats.get(player)
    if game.status == "cancelled" or (seat and seat.left):
        return
    if player == game.host:
        pass_on_host(draft, game.humans)
    draft.add(Left(player, at=draft.now))
    if game.status == "open":
        _after_leaving_open(draft, game, player)
    elif seat and not seat.out and not game.over:
        go_out(draft, player)


def _after_leaving_open(draft: Draft, before: Game, player: str) -> None:
    game = draft.game
    someone_runs_it = game.host not in (None, player, *game.invited)
    if not game.humans and not someone_runs_it:
        draft.add(Cancelled(at=draft.now))
    elif len(game.seats) > 1 and [p for p in before.awaited if not is_bot(p)] == [player]:
        _begin(draft)


def go_out(draft: Draft, player: str) -> None:
    draft.add(Passed(player, at=draft.now))
    if draft.game.status == "active":
        mode_of(draft.game).carry_on(draft)


def pass_on_host(draft: Draft, candidates: Container[str]) -> None:
    """Make the first of `candidates` who sits after the host the new host, if there is one."""
    game = draft.game
    for seat in game.seats_after(game.host):
        if seat.player != game.host and seat.player in candidates and not seat.left:
            draft.add(HostChanged(seat.player, at=draft.now))
            return


def check_host(game: Game, player: str, deed: str) -> None:
    if player != game.host:
        raise Refusal("not_host", f"Only the host can {deed}.")


def _check_open(game: Game) -> None:
    if game.status == "cancelled":
        raise Refusal("not_open", "This game was cancelled.")
    if game.status != "open":
        state = "finished" if game.over else "started"
        raise Refusal("not_open", f"This game has already {state}.")
