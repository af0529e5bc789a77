"""What a word is worth, and how those who find it share it.

A game stores each word's points when it is dealt, so a change here leaves old games as they were.
"""

from typing import NamedTuple, Protocol

from wordtrail.rules.model.settings import ModeName, Settings, SharingName, Values
from wordtrail.words.dictionary.points import classic_points, sprint_points

# With more players than this, most words would cancel.
CROWD = 8


class WordValue(Protocol):
    def __call__(self, settings: Settings, word: str, *, planted: bool) -> int: ...


class Sharing(NamedTuple):
    # A word that several players found scores for none of them.
    cancels: bool = False
    # The players have one list of words and one goal, and nobody beats anybody.
    as_team: bool = False


def _classic_value(settings: Settings, word: str, *, planted: bool) -> int:
    return classic_points(word, long_bonus=settings.size == 6)


def _sprint_value(settings: Settings, word: str, *, planted: bool) -> int:
    return sprint_points(word)


def _search_value(settings: Settings, word: str, *, planted: bool) -> int:
    if settings.exact:
        # A list's words are equal, so a score is the number found.
        return 1
    return len(word) * (2 if planted else 1)


WORD_VALUES: dict[tuple[ModeName, Values], WordValue] = {
    ("classic", "classic"): _classic_value,
    ("classic", "sprint"): _sprint_value,
    ("search", "classic"): _search_value,
}
SHARINGS: dict[SharingName, Sharing] = {
    "unique": Sharing(cancels=True),
    "all": Sharing(),
    "coop": Sharing(as_team=True),
}


class Scoring(NamedTuple):
    """The scoring of a game with these settings."""

    settings: Settings

    def points(self, word: str, *, planted: bool = False) -> int:
        value = WORD_VALUES[self.settings.mode, self.settings.values]
        return value(self.settings, word, planted=planted)

    @property
    def sharing(self) -> Sharing:
        return SHARINGS[self.settings.scoring]


def sharing_for(players: int) -> SharingName:
    """For a game whose host has left the choice to the head count."""
    return "all" if players > CROWD else "unique"
