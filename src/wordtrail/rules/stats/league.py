"""A group's league: points by rank, for each assignment and each evening in its room."""

from collections.abc import Mapping

from wordtrail.rules.model.durations import HOUR
from wordtrail.rules.scoring.results import ranked

POINTS = (10, 8, 6, 5, 4, 3, 2, 1)
# A longer break between two rounds ends an evening.
EVENING_BREAK_MS = 3 * HOUR


def league_points(scores: Mapping[str, int]) -> dict[str, int]:
    """If nobody has scored, nobody has won anything."""
    if not any(scores.values()):
        return dict.fromkeys(scores, 0)
    return {p: POINTS[rank - 1] if rank <= len(POINTS) else 0 for p, rank in ranked(scores).items()}
