"""Which boards make a daily."""

from wordtrail.rules.model.puzzle import Puzzle
from wordtrail.rules.model.settings import GameRequest, Settings

TIMED_TRY = GameRequest(mode="classic", max_players=1)
# Few enough to be cleared, and enough to fill three minutes.
COMMON_WORDS = range(40, 71)


def suits_a_daily(settings: Settings, puzzle: Puzzle) -> bool:
    return len(puzzle.common_words(settings.min_length)) in COMMON_WORDS
