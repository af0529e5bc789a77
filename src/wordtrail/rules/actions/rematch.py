"""A room's next round."""

from collections.abc import Container

from msgspec.structs import replace

from wordtrail.rules.actions.owning import check_not_closed
from wordtrail.rules.actions.seating import check_not_locked, check_not_removed
from wordtrail.rules.model.events import FORMAT, Opened
from wordtrail.rules.model.game import Game, is_bot
from wordtrail.rules.model.puzzle import Puzzle
from wordtrail.rules.model.refusals import Refusal, not_a_player
from wordtrail.rules.model.retention import follows_a_break
from wordtrail.rules.model.room import Room
from wordtrail.rules.model.settings import GameRequest


def check_rematch(named: Game, current: Game, player: str, *, welcome: bool = False) -> None:
    """`named` is the round on which the player asked, and `current` is the room's latest.

    A player who is `welcome` need not have been in the room before.
    """
    if not (welcome or named.belongs(player) or current.belongs(player)):
        raise not_a_player()
    check_not_removed(current, player)
    if not named.source.may_rematch:
        raise Refusal("not_open", "This game has no next round of its own.")
    if not named.over:
        raise Refusal("not_finished", "A rematch can follow once this game has finished.")
    check_not_closed(current)
    if not current.belongs(player):
        check_not_locked(current)


def check_may_follow(named: Game, current: Game, player: str | None) -> None:
    """Anybody can find a finished game's id in a history, so it is no way into a private room."""
    if named.over and not (
        current.settings.listed or named.belongs(player) or current.belongs(player)
    ):
        raise Refusal("not_open", "This round is over. Ask for the room's code.", "room_moved_on")


def leaves_with(current: Game, player: str) -> bool:
    """Whether leaving an earlier round also takes a player out of the room's current one."""
    if not current.belongs(player) or current.room.only_hosts(player):
        return False
    # A seat that they have taken stays theirs, unless it is a request for a quick rematch.
    is_request = current.status == "open" and not current.source.carries_players
    return player not in current.seats or is_request


def rematch_request(game: Game) -> GameRequest:
    """What a rematch is dealt from: a chosen seed or board is dropped, and a word list kept."""
    words = game.puzzle.own_words if game.puzzle.origin == "words" else None
    return GameRequest(mode=game.settings.mode, max_players=game.settings.max_players, words=words)


def next_round(
    room: Room,
    last: Game,
    asker: str,
    *,
    game_id: str,
    puzzle: Puzzle,
    now: int,
    present: Container[str] | None = None,
) -> Opened:
    """The round after `last`, or in its place if it was cancelled.

    With `present`, only those people have their seats kept.
    """
    finished = last.status == "finished"
    stayed = [p for p in last.staying if present is None or p in present or is_bot(p)]
    returning = [] if room.only_hosts(asker) else [asker]
    invited = tuple(dict.fromkeys([*stayed, *returning]))[: last.settings.max_players]
    host = _next_host(room, asker, invited if finished else ())
    series = None if room.series and room.series.finished else room.series
    room = replace(room, round=room.round + finished, host=host, invited=invited, series=series)
    source = last.source.next() if finished else last.source
    # After a break, a class or club waits for Start. So does a lapsed round that was waiting.
    gathers = room.only_hosts(host) or (room.group is not None and last.settings.max_players > 1)
    held = follows_a_break(last, now) and (gathers or (last.held and not finished))
    return Opened(
        FORMAT, game_id, last.settings, puzzle, room, host, invited, None, source, held, at=now
    )


def _next_host(room: Room, asker: str, staying: Container[str]) -> str | None:
    if asker == room.owner or room.only_hosts(room.owner):
        return room.owner
    return room.host if room.host in staying else asker
