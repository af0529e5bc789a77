"""Deadlines are data: they follow from the log, so any node can act on them at any time."""

import math

from wordtrail.rules.model.draft import Draft
from wordtrail.rules.model.durations import DAY, HOUR
from wordtrail.rules.model.events import Cancelled, Delayed, Resumed, Started, Unsealed
from wordtrail.rules.model.game import Game
from wordtrail.rules.modes.modes import flow_of

COUNTDOWN_MS = 3000
# A word that arrived in time may still be on its way to the database.
SETTLING_MS = 500
LATE_MS = 10_000
OPEN_MS = HOUR
PAUSE_MS = HOUR
UNTIMED_MS = DAY


def deadline(game: Game) -> int | None:
    """When the clock that players see runs out."""
    if game.status == "starting":
        return game.status_since + COUNTDOWN_MS
    return flow_of(game).deadline(game) if game.status == "active" else None


def ms_left(game: Game, now: int) -> int | None:
    ends = deadline(game)
    return None if ends is None else max(0, ends - (game.paused_at or now))


def due_at(game: Game) -> int | None:
    """When the game next changes by itself."""
    if game.status == "open":
        return game.touched_at + OPEN_MS
    if game.over:
        return _unseals_at(game)
    ends = deadline(game)
    if game.status != "active":
        return ends
    if game.paused_at is not None:
        return game.paused_at + PAUSE_MS
    if game.waits_for_player:
        return None
    over = _over_at(game)
    return min(over, flow_of(game).bots_due_at(game) or over)


def _unseals_at(game: Game) -> int | None:
    at = game.source.unseals_at if game.sealed else None
    return at and at + SETTLING_MS


def _over_at(game: Game) -> int:
    ends = deadline(game)
    return game.touched_at + UNTIMED_MS if ends is None else ends + SETTLING_MS


def tick(draft: Draft) -> None:
    game, now, flow = draft.game, draft.now, flow_of(draft.game)
    due = due_at(game)
    if due is None or now < due:
        return
    if now >= (_unseals_at(game) or math.inf):
        draft.add(Unsealed(at=now))
    if game.over:
        return
    if game.status == "open":
        draft.add(Cancelled(at=now))
    elif game.status == "starting":
        show_board(draft)
    elif game.paused_at is not None:
        draft.add(Resumed(at=now))
    elif due < _over_at(game):
        flow.play_bots(draft)
    elif deadline(game) is None:
        flow.finish(draft, "abandoned")
    else:
        if now - due > LATE_MS and not game.delayed:
            draft.add(Delayed(at=now))
        flow.time_up(draft)


def show_board(draft: Draft) -> None:
    draft.add(Started(at=draft.now))
    flow_of(draft.game).advance(draft)
