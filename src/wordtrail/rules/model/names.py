"""Players' names as they are shown."""

from collections.abc import Mapping
from functools import lru_cache

from wordtrail.words.dictionary.decency import is_unfit_name

Names = Mapping[str, str]

# What a deleted player is called. Nobody else may take it.
FORMER_PLAYER = "Former player"

_is_unfit = lru_cache(maxsize=4096)(is_unfit_name)


def shown_name(player: str, name: str, *, family: bool) -> str:
    """In a family game, a rude name becomes "Player" and a number that stays the same."""
    return f"Player {sum(player.encode()) % 900 + 100}" if family and _is_unfit(name) else name


def shown_names(names: Names, *, family: bool) -> dict[str, str]:
    return {player: shown_name(player, name, family=family) for player, name in names.items()}
