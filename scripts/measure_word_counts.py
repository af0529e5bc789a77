"""Print the table of words/dealing/word_count_limits.py, from many rolls of the dice.

python scripts/measure_word_counts.py [ROLLS]
"""

import sys

from wordtrail.words.dealing import dealing
from wordtrail.words.dealing.chance import Chance
from wordtrail.words.dealing.dice import DICE
from wordtrail.words.dictionary import bundled
from wordtrail.words.solver import solver

# A bar that this many of a deal's rolls meet, on average, is missed by one deal in 3,000.
EXPECTED_HITS = 8


def measure(size: int, straight: bool, rolls: int) -> None:
    chance, common = Chance(f"reach/{size}"), bundled.dealing_words()
    counts: dict[int, list[int]] = {min_length: [] for min_length in range(3, 7)}
    for _ in range(rolls):
        words = solver.find_words(common, dealing.roll(chance, size), 3, straight=straight)
        for min_length, found in counts.items():
            found.append(sum(len(word) >= min_length for word in words))
    for min_length, found in counts.items():
        found.sort(reverse=True)
        most = found[rolls * EXPECTED_HITS // dealing.MAX_RICH_ROLLS[size]]
        if most <= dealing.usual_words(straight):
            # Such a number gets the usual deal, which has fewer rolls but always one word.
            most = found[rolls * EXPECTED_HITS // dealing.MAX_ROLLS[size]]
            most = max(most, int(not straight or min_length <= size + 1))
        rich = min(max(found[rolls // 100], 1), most)
        print(f"    ({size}, {min_length}, {straight}): Reach(rich={rich}, most={most}),")


if __name__ == "__main__":
    for straight in (False, True):
        for size in DICE:
            measure(size, straight, int(sys.argv[1]) if sys.argv[1:] else 40_000)
