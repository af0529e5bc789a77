"""Par: what each level of bot would score, on average, on a board in its time.

It is worked out from the bots' skills and not by playing them, so it is cheap, and the same for
everybody who plays the board.
"""

import math
from collections import Counter

from wordtrail.rules.model.game import Game
from wordtrail.rules.modes.bots import SKILLS, Skill, most_words, usual_gap_ms, word_weights


def par(game: Game) -> list[int] | None:
    """For a classic round that is played alone against the clock."""
    settings = game.settings
    if settings.mode != "classic" or settings.max_players > 1 or not settings.seconds:
        return None
    if not game.source.has_par:
        return None
    # Every score is a multiple of this, so par should be too.
    step = math.gcd(*(answer.points for answer in game.puzzle.answers.values())) or 1
    scores = [0]
    for skill in SKILLS.values():
        scores.append(max(round(_mean_score(game, skill) / step) * step, scores[-1] + step))
    return scores[1:]


def _mean_score(game: Game, skill: Skill) -> float:
    weights = word_weights(game, skill, game.puzzle.answers)
    kinds = Counter((weight, game.puzzle.answers[word].points) for word, weight in weights.items())
    words = min(most_words(game, skill, weights), _words_in(skill, game.settings.seconds * 1000))

    # Drawing by weight without repeats finds each word with a chance of about 1 - e^(-weight * t).
    def chances(t: float) -> dict[tuple[float, int], float]:
        return {kind: count * -math.expm1(-kind[0] * t) for kind, count in kinds.items()}

    low, high = 0.0, 10_000.0
    for _ in range(30):
        middle = (low + high) / 2
        low, high = (middle, high) if sum(chances(middle).values()) < words else (low, middle)
    return sum(points * found for (_, points), found in chances(high).items())


def _words_in(skill: Skill, duration_ms: int) -> float:
    elapsed, words = 0.0, 0
    while (gap := usual_gap_ms(skill, elapsed)) <= duration_ms - elapsed:
        elapsed += gap
        words += 1
    return words + (duration_ms - elapsed) / gap
