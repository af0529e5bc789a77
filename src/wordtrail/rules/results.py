"""Final scores and ranks."""

from wordtrail.rules.draft import Draft
from wordtrail.rules.events import Ending, Finished, Result
from wordtrail.rules.game import Game


def rank(scores: dict[str, int]) -> tuple[Result, ...]:
    """Best first. Equal scores share a rank (1, 1, 3) and stay in seat order."""
    first_place_of: dict[int, int] = {}
    ordered = sorted(scores.items(), key=lambda entry: -entry[1])
    return tuple(
        Result(player, first_place_of.setdefault(score, place), score)
        for place, (player, score) in enumerate(ordered, start=1)
    )


def finish(draft: Draft, ending: Ending, cancelled: frozenset[str] = frozenset()) -> None:
    scores = {
        player: sum(find.points for word, find in seat.finds.items() if word not in cancelled)
        for player, seat in draft.game.seats.items()
    }
    draft.add(Finished(ending, rank(scores), cancelled, at=draft.now))


def totals(game: Game) -> dict[str, int]:
    """The room's running totals, with this round in them once it has finished."""
    running = dict.fromkeys(game.seats, 0) | game.room.totals
    for result in game.finish.results if game.finish else ():
        running[result.player] += result.score
    return running
