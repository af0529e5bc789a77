"""How many common words the dice can be asked for.

scripts/measure_word_counts.py measured the table, which is frozen. With a lower `most`, a saved
link could be refused. With another `rich`, a seed would deal another rich board.
"""

from typing import NamedTuple


class Limits(NamedTuple):
    rich: int
    most: int


_NONE = Limits(rich=0, most=0)

# By size, shortest word, and whether paths are straight.
_LIMITS = {
    (4, 3, False): Limits(rich=120, most=146),
    (4, 4, False): Limits(rich=91, most=114),
    (4, 5, False): Limits(rich=47, most=64),
    (4, 6, False): Limits(rich=17, most=17),
    (5, 3, False): Limits(rich=234, most=255),
    (5, 4, False): Limits(rich=187, most=208),
    (5, 5, False): Limits(rich=110, most=126),
    (5, 6, False): Limits(rich=55, most=66),
    (6, 3, False): Limits(rich=309, most=315),
    (6, 4, False): Limits(rich=248, most=254),
    (6, 5, False): Limits(rich=149, most=154),
    (6, 6, False): Limits(rich=77, most=81),
    (4, 3, True): Limits(rich=9, most=11),
    (4, 4, True): Limits(rich=2, most=2),
    (4, 5, True): Limits(rich=1, most=1),
    (4, 6, True): Limits(rich=0, most=0),
    (5, 3, True): Limits(rich=16, most=17),
    (5, 4, True): Limits(rich=3, most=3),
    (5, 5, True): Limits(rich=1, most=1),
    (5, 6, True): Limits(rich=1, most=1),
    (6, 3, True): Limits(rich=23, most=24),
    (6, 4, True): Limits(rich=7, most=7),
    (6, 5, True): Limits(rich=1, most=1),
    (6, 6, True): Limits(rich=1, most=1),
}


def most_words(size: int, min_length: int, straight: bool) -> int:
    """The largest `min_words` that a deal nearly always meets, or 0 if there is none."""
    return _LIMITS.get((size, min_length, straight), _NONE).most


def rich_words(size: int, min_length: int, straight: bool) -> int:
    """What about one roll in a hundred holds, or `most_words` if that is less."""
    return _LIMITS.get((size, min_length, straight), _NONE).rich
