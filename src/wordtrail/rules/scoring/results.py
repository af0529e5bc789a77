"""Final scores and ranks."""

import math
from collections import Counter
from collections.abc import Iterable, Mapping

from wordtrail.rules.model.draft import Draft
from wordtrail.rules.model.events import Ending, Finished, Result
from wordtrail.rules.model.game import Game, Seat
from wordtrail.rules.scoring.scoring import Scoring


def places(ordered: Iterable[object]) -> list[int]:
    """The rank of each of some values, given best first. Equal values share one: 1, 1, 3."""
    first_place_of: dict[object, int] = {}
    return [first_place_of.setdefault(value, n) for n, value in enumerate(ordered, start=1)]


def ranked(scores: Mapping[str, int]) -> dict[str, int]:
    """Each player's rank, the highest score first. Equals keep their order."""
    order = sorted(scores, key=lambda player: -scores[player])
    return dict(zip(order, places(scores[player] for player in order), strict=True))


def final_scores(game: Game) -> tuple[tuple[Result, ...], frozenset[str]]:
    """The results, best first and equals in seat order, and the words that are cancelled."""
    sharing = Scoring(game.settings).sharing
    finds = {p: {} if seat.forfeited else seat.finds for p, seat in game.seats.items()}
    finders = Counter(word for own in finds.values() for word in own)
    shared = frozenset(word for word, count in finders.items() if sharing.cancels and count > 1)
    scores = {
        player: sum(f.points for w, f in own.items() if w not in shared or game.keeps_words(player))
        for player, own in finds.items()
    }
    tiers = {player: _tier(game, seat) for player, seat in game.seats.items()}
    # Players in the same lower tier share a rank, whatever they scored.
    keys = {
        p: (tiers[p], 0, 0) if tiers[p] else (0, -score, _tie_break(game, p))
        for p, score in scores.items()
    }
    order = sorted(scores, key=keys.__getitem__)
    # Teammates do not beat each other.
    ranks = places(tiers[p] if sharing.as_team else keys[p] for p in order)
    results = (
        # Even with nobody else in the round, a removed player is not first.
        Result(p, max(rank, 2) if game.seats[p].forfeited else rank, scores[p])
        for p, rank in zip(order, ranks, strict=True)
    )
    return tuple(results), shared


def _tie_break(game: Game, player: str) -> float:
    """Of two racers with one score, the first to find every planted word is ahead."""
    if game.settings.race and game.settings.exact:
        # Only planted words count here, so the time of a player's last find breaks any tie.
        return max((f.elapsed_ms for f in game.seats[player].finds.values()), default=math.inf)
    race_ms = game.race_ms(player)
    return math.inf if race_ms is None else race_ms


def _tier(game: Game, seat: Seat) -> int:
    """Players rank by tier first, lowest first, and then by score."""
    if seat.forfeited:
        return 2
    return 1 if seat.absent or (game.source.rated and seat.walked_out) else 0


def finish(draft: Draft, ending: Ending) -> None:
    draft.add(Finished(ending, *final_scores(draft.game), at=draft.now))


def winner(game: Game) -> str | None:
    """Who is alone in first place of a finished game with rivals."""
    results = game.finish.results if game.finish else ()
    first = [result.player for result in results if result.rank == 1]
    return first[0] if len(first) == 1 and len(results) > 1 else None
