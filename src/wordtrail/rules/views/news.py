"""Turns what happened in a game into the messages that its watchers get.

An event that is not named here is told to nobody, so a new kind of event leaks nothing.
"""

from collections.abc import Callable, Hashable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from wordtrail.rules.model import events as ev
from wordtrail.rules.model.draft import Step
from wordtrail.rules.model.game import Game
from wordtrail.rules.model.names import Names
from wordtrail.rules.model.shapes import GameMessage, NewsType
from wordtrail.rules.scoring.clearing import clear_view
from wordtrail.rules.scoring.tallies import goal
from wordtrail.rules.views.view import player_row, view, view_key
from wordtrail.rules.views.word_views import found_words, sees_all_words


class News(NamedTuple):
    """One message for every watcher. Viewers in the same `audience` get the same one."""

    # The game just after what the message tells.
    game: Game
    audience: Callable[[str | None], Hashable]
    message: Callable[[str | None], GameMessage]
    # Set if every viewer gets the whole game. It is the message without that game.
    whole: GameMessage | None = None


_WHOLE_GAME: dict[type[ev.Event], NewsType] = {
    ev.Left: "left",
    ev.HostChanged: "host",
    ev.CountdownBegan: "starting",
    ev.Started: "started",
    ev.Expected: "expected",
    ev.Locked: "locked",
    ev.Held: "held",
    ev.Closed: "closed",
    ev.SharingChanged: "settings",
    ev.Redealt: "settings",
    ev.HandicapSet: "handicap",
    ev.Paused: "paused",
    ev.Resumed: "resumed",
    ev.Rescored: "rescored",
    ev.TotalsCorrected: "totals",
    ev.SeriesSet: "series",
    ev.Unsealed: "unsealed",
    ev.Hinted: "hint",
    ev.TurnBegan: "turn",
    ev.Finished: "finished",
    ev.Cancelled: "cancelled",
    ev.RematchOffered: "rematch",
}


def can_wait(step: Step) -> bool:
    """Secret words show only as scores, which are merged and sent a few times a second."""
    event, game = step
    return isinstance(event, ev.WordFound | ev.WordMissed) and not sees_all_words(game)


def news_of(steps: Sequence[Step], names: Names, now: int) -> Iterator[News]:
    for merged, run in groupby(steps, can_wait):
        if merged:
            yield from _scores(list(run), names, now)
            continue
        for event, game in run:
            yield from _tell(event, game, names, now)


def whole_game(
    kind: NewsType, game: Game, names: Names, now: int, player: str | None = None
) -> News:
    head: GameMessage = {"type": kind, "seq": game.seq, "player": player}

    def message(viewer: str | None) -> GameMessage:
        return {**head, "game": view(game, viewer, names, now)}

    return News(game, lambda viewer: view_key(game, viewer), message, head)


def _tell(event: ev.Event, game: Game, names: Names, now: int) -> Iterator[News]:
    if isinstance(event, ev.Joined):
        # Sitting down shows the newcomer the room's code. The others need only one more row.
        newcomer = event.player
        own = whole_game("joined", game, names, now, newcomer).message
        row = _about("joined", newcomer, game, names)
        yield News(game, lambda v: v == newcomer, lambda v: own(v) if v == newcomer else row)
    elif isinstance(event, ev.Passed):
        yield _to_all(game, _about("passed", event.player, game, names))
    elif isinstance(event, ev.TurnLost):
        yield _to_all(game, _about("turn_lost", event.player, game, names))
    elif isinstance(event, ev.WordFound):
        told = _about("word_found", event.player, game, names)
        told["words"] = found_words(game, [event])
        if progress := goal(game):
            told["goal"] = progress
        if _was_hinted(game, event):
            yield News(
                game,
                lambda viewer: view_key(game, viewer),
                lambda viewer: {**told, "game": view(game, viewer, names, now)},
            )
        else:
            yield _to_all(game, told)
    elif isinstance(event, ev.WordMissed) and game.turn:
        # Only the verdict: the try itself could be any text, rude or a hint.
        told = _about("word_missed", event.player, game, names)
        told["verdict"] = event.verdict
        yield _to_all(game, told)
    elif kind := _WHOLE_GAME.get(type(event)):
        yield whole_game(kind, game, names, now, getattr(event, "player", None))


def _was_hinted(game: Game, find: ev.WordFound) -> bool:
    """Such a find ends its hint, which a client cannot work out, so the whole game is sent."""
    hint = game.seats[find.player].hint
    return hint is not None and hint.word == find.word


def _about(kind: NewsType, player: str, game: Game, names: Names) -> GameMessage:
    row = player_row(game, game.seats[player], names)
    return {"type": kind, "seq": game.seq, "player": player, "players": [row]}


def _to_all(game: Game, message: GameMessage) -> News:
    return News(game, lambda _: None, lambda _: message)


def _scores(steps: list[Step], names: Names, now: int) -> Iterator[News]:
    game = steps[-1][1]
    finds: dict[str | None, list[ev.WordFound]] = {}
    for event, _ in steps:
        if isinstance(event, ev.WordFound):
            finds.setdefault(event.player, []).append(event)
    rows = [player_row(game, game.seats[player], names) for player in finds if player]

    def message(viewer: str | None) -> GameMessage:
        own = found_words(game, finds.get(viewer, ()))
        told: GameMessage = {"type": "scores", "seq": game.seq, "players": rows, "words": own}
        if viewer in finds and (left := clear_view(game)):
            told["clear"] = left
        if any(_was_hinted(game, find) for find in finds.get(viewer, ())):
            told["game"] = view(game, viewer, names, now)
        return told

    if finds:
        yield News(game, lambda viewer: viewer if viewer in finds else None, message)
