"""How much of a board has been found. Every screen shows these figures, and works none out."""

import math
from collections.abc import Collection

from wordtrail.rules.model.game import Game
from wordtrail.rules.model.shapes import Goal, Tally
from wordtrail.rules.scoring.scoring import Scoring


def credited(game: Game, player: str) -> set[str]:
    """The words that a player did not miss: their own, or everybody's if all share one list."""
    return game.found() if _is_one_list(game) else set(game.seats[player].finds)


def missed(game: Game, player: str) -> list[str]:
    """The common words that a player was allowed to play and did not, the best first."""
    found, answers = credited(game, player), game.puzzle.answers
    left = [word for word in game.common_words(player) if word not in found]
    return sorted(left, key=lambda word: (-answers[word].points, -len(word), word))


def tally(game: Game, player: str) -> Tally:
    return _tally(game, credited(game, player), game.min_length(player))


def tallies(game: Game) -> dict[str, Tally]:
    """Every player's tally. In a crowd this is much quicker than calling `tally` for each."""
    common = {
        length: set(game.puzzle.common_words(length))
        for length in set(map(game.min_length, game.seats))
    }
    shared = game.found() if _is_one_list(game) else None
    return {
        player: _tally(game, seat.finds if shared is None else shared, length, common[length])
        for player, seat in game.seats.items()
        for length in [game.min_length(player)]
    }


def tally_of_all(game: Game) -> Tally:
    """Everybody's words together, against all that any of them was allowed to play."""
    seats = [seat for seat in game.seats.values() if _is_one_list(game) or not seat.forfeited]
    return _tally(game, {word for seat in seats for word in seat.finds}, game.shortest_allowed)


def goal(game: Game) -> Goal | None:
    """A co-op team's aim: 40% of the common words alone, and 10% more a player, up to 90%."""
    if not Scoring(game.settings).sharing.as_team:
        return None
    common = len(game.puzzle.common_words(game.shortest_allowed))
    target = math.ceil(common * min(9, 3 + len(game.seats)) / 10)
    team = tally_of_all(game)
    return {"found": team["found"], "target": target, "total": team["total"]}


def _tally(
    game: Game, finds: Collection[str], min_length: int, common: set[str] | None = None
) -> Tally:
    puzzle = game.puzzle
    allowed = {word for word in finds if len(word) >= min_length}
    if game.settings.mode == "search":
        wanted = set(puzzle.planted)
    else:
        # A rude word is never asked for, but counts like any other once it is found.
        found_common = {word for word in allowed if puzzle.answers[word].grade == "common"}
        wanted = found_common.union(common or puzzle.common_words(min_length))
    return {
        "counts": "planted" if game.settings.mode == "search" else "common",
        "found": len(allowed & wanted),
        "total": len(wanted),
        "others": len(allowed - wanted),
        "min_length": min_length,
    }


def _is_one_list(game: Game) -> bool:
    """Whether a word that one player has found is gone for the others."""
    in_turns = game.settings.mode == "search" and not game.settings.race
    return in_turns or Scoring(game.settings).sharing.as_team
