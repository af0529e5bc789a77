"""Final scores and ranks."""

import math
from collections import Counter
from collections.abc import Iterable

from wordtrail.rules.model.draft import Draft
from wordtrail.rules.model.events import Ending, Finished, Result
from wordtrail.rules.model.game import Game
from wordtrail.rules.model.shapes import Goal
from wordtrail.rules.scoring.scoring import Scoring


def places(ordered: Iterable[object]) -> list[int]:
    """The rank of each of some values, given best first. Equal values share one: 1, 1, 3."""
    first_place_of: dict[object, int] = {}
    return [first_place_of.setdefault(value, n) for n, value in enumerate(ordered, start=1)]


def final_scores(game: Game) -> tuple[tuple[Result, ...], frozenset[str]]:
    """The results, best first and equals in seat order, and the words that are cancelled."""
    finders = Counter(word for seat in game.seats.values() for word in seat.finds)
    sharing = Scoring(game.settings).sharing
    shared = frozenset(word for word, count in finders.items() if sharing.cancels and count > 1)
    scores = {
        player: sum(
            f.points for w, f in seat.finds.items() if w not in shared or game.keeps_words(player)
        )
        for player, seat in game.seats.items()
    }
    # Walking out of a rated match ranks last.
    ranked_by = {
        p: -1 if game.source.rated and game.seats[p].walked_out else s for p, s in scores.items()
    }
    order = sorted(scores, key=lambda player: -ranked_by[player])
    # Teammates do not beat each other.
    ranks = places(sharing.as_team or ranked_by[player] for player in order)
    return tuple(Result(p, n, scores[p]) for p, n in zip(order, ranks, strict=True)), shared


def finish(draft: Draft, ending: Ending) -> None:
    draft.add(Finished(ending, *final_scores(draft.game), at=draft.now))


def totals(game: Game) -> dict[str, int]:
    """The room's running totals, with this round in them once it has finished."""
    running = dict.fromkeys(game.seats, 0) | game.room.totals
    for result in game.finish.results if game.finish else ():
        running[result.player] += result.score
    return running


def goal(game: Game) -> Goal | None:
    """A co-op team's aim: 40% of the common words alone, and 10% more a player, up to 90%."""
    if not Scoring(game.settings).sharing.as_team:
        return None
    common = game.common_words()
    found = game.found()
    target = math.ceil(len(common) * min(9, 3 + len(game.seats)) / 10)
    return {"found": len(found.intersection(common)), "target": target, "total": len(common)}
