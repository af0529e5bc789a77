"""What a word is worth, and how those who find it share it.

A game stores each word's points when it is dealt, so a change here leaves old games as they were.
A new way to score is a row in `PRESETS` or `SHARINGS`, and its name in `model/settings.py`.
"""

from typing import Literal, NamedTuple, Protocol

from wordtrail.rules.model.refusals import invalid
from wordtrail.rules.model.settings import GameRequest, ModeName, PresetName, Settings, SharingName
from wordtrail.words.dictionary.points import classic_points, sprint_points

# With more players than this, most words would cancel.
MOST_PLAYERS_TO_CANCEL = 8


class WordValue(Protocol):
    def __call__(self, settings: Settings, word: str, *, planted: bool) -> int: ...


class Preset(NamedTuple):
    """What a word is worth, and the defaults that come with that. None leaves the mode's own."""

    word_value: WordValue
    # Which of a player's highest scores a game can set, if any.
    high_score: Literal["score", "sprint"] | None = None
    seconds: int | None = None
    sharing: SharingName | None = None
    min_words: int | None = None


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


# By a game's `mode` and `values`.
PRESETS: dict[tuple[ModeName, PresetName], Preset] = {
    ("classic", "classic"): Preset(_classic_value, "score"),
    ("classic", "sprint"): Preset(_sprint_value, "sprint", seconds=80, sharing="all", min_words=80),
    ("search", "classic"): Preset(_search_value, "score"),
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
        return self.preset.word_value(self.settings, word, planted=planted)

    @property
    def preset(self) -> Preset:
        return PRESETS[self.settings.mode, self.settings.values]

    @property
    def sharing(self) -> Sharing:
        return SHARINGS[self.settings.scoring]


def preset_for(request: GameRequest) -> Preset:
    preset = PRESETS.get((request.mode, request.values or "classic"))
    if preset is None:
        raise invalid("values", f"a {request.mode} game cannot be scored as {request.values}.")
    return preset


def sharing_for(players: int) -> SharingName:
    """For a game whose host has left the choice to the head count."""
    return "all" if players > MOST_PLAYERS_TO_CANCEL else "unique"
