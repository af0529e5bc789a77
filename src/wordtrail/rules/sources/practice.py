"""Practice: the words that a player keeps missing, and a board that holds them."""

from collections import Counter
from collections.abc import Iterable

from msgspec.structs import replace

from wordtrail.rules.model.game import Game
from wordtrail.rules.model.puzzle import Puzzle
from wordtrail.rules.model.settings import Settings
from wordtrail.rules.modes import classic
from wordtrail.rules.stats.review import credited, near_misses
from wordtrail.words.dealing.practice import deal_around
from wordtrail.words.dictionary.lexicon import Lexicon

MOST_MISSES = 60


def misses(oldest_first: Iterable[Game], player: str) -> list[tuple[str, int]]:
    """Common words missed and not found since, with how often. The best to practise come first."""
    times: Counter[str] = Counter()
    recency: dict[str, tuple[bool, int]] = {}
    for age, game in enumerate(oldest_first):
        found = credited(game, player)
        missed = [word for word in game.common_words(player) if word not in found]
        near = {miss["word"] for miss in near_misses(game, found, missed)}
        times.update(missed)
        recency |= {word: (word in near, age) for word in missed}
        for word in found:
            del times[word]

    def worth(word: str) -> tuple[object, ...]:
        return times[word] > 1, recency[word], min(len(word), 5), times[word]

    return [(word, times[word]) for word in sorted(times, key=worth, reverse=True)[:MOST_MISSES]]


def deal_practice(
    settings: Settings, wanted: list[str], fallback_seed: str, lexicon: Lexicon
) -> Puzzle:
    """A board around the wanted words. Those that it holds count as planted."""
    board = deal_around(fallback_seed, wanted, size=settings.size)
    answers = classic.solve(settings, board, lexicon)
    for word in answers.keys() & wanted:
        answers[word] = replace(answers[word], planted=True)
    return Puzzle(board.rows, None, "misses", answers)
