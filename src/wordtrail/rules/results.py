"""Final scores and ranks."""

from collections.abc import Iterable

from wordtrail.rules.draft import Draft
from wordtrail.rules.events import Ending, Finished, Result
from wordtrail.rules.game import Game


def places(ordered: Iterable[object]) -> list[int]:
    """The rank of each of some values, given best first. Equal values share one: 1, 1, 3."""
    first_place_of: dict[object, int] = {}
    return [first_place_of.setdefault(value, n) for n, value in enumerate(ordered, start=1)]


def rank(game: Game, scores: dict[str, int]) -> tuple[Result, ...]:
    """Best first, and equals in seat order. Walking out of a quick match ranks last."""
    merit = {p: -1 if game.quick and game.seats[p].walked_out else s for p, s in scores.items()}
    order = sorted(scores, key=lambda player: -merit[player])
    ranks = places(merit[player] for player in order)
    return tuple(Result(p, place, scores[p]) for p, place in zip(order, ranks, strict=True))


def finish(draft: Draft, ending: Ending, cancelled: frozenset[str] = frozenset()) -> None:
    scores = {
        player: sum(find.points for word, find in seat.finds.items() if word not in cancelled)
        for player, seat in draft.game.seats.items()
    }
    draft.add(Finished(ending, rank(draft.game, scores), cancelled, at=draft.now))


def totals(game: Game) -> dict[str, int]:
    """The room's running totals, with this round in them once it has finished."""
    running = dict.fromkeys(game.seats, 0) | game.room.totals
    for result in game.finish.results if game.finish else ():
        running[result.player] += result.score
    return running
