"""What a word is worth in the classic game."""

_BY_LENGTH = (0, 0, 0, 1, 1, 2, 3, 5, 11)
_SPRINT_BY_LENGTH = (0, 0, 0, 100, 400, 800, 1400)


def classic_points(word: str, *, long_bonus: bool = False) -> int:
    """Score by letters, so Qu counts as two. `long_bonus` is the 6x6 rule for nine and more."""
    if long_bonus and len(word) >= 9:
        return 2 * len(word)
    return _BY_LENGTH[min(len(word), 8)]


def sprint_points(word: str) -> int:
    return _SPRINT_BY_LENGTH[min(len(word), 6)] + 400 * max(0, len(word) - 6)
