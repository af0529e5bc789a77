"""The words that players tried in vain, and the operator's rulings."""

from collections import Counter
from typing import Annotated

from sqlalchemy import Connection
from typing_extensions import TypedDict

from wordtrail.rules.model.about import about
from wordtrail.store import games, rulings

LATEST_GAMES = 2000
MOST_WORDS = 50


class RefusedWord(TypedDict):
    word: str
    players: Annotated[int, about("How many tried it.")]


class RefusedWords(TypedDict):
    items: list[RefusedWord]


def refused_most(
    connection: Connection, language: str, most: int, latest_games: int | None
) -> RefusedWords:
    """Without those that are ruled on already."""
    ruled = rulings.everything(connection, language)
    refused = games.refused_words(connection, language, latest_games)
    tries = {(miss.word, miss.player) for miss in refused}
    counts = Counter(word for word, _ in sorted(tries) if word not in ruled)
    return {"items": [{"word": word, "players": n} for word, n in counts.most_common(most)]}
