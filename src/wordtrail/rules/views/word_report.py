"""Which of a finished word search's planted words its players found hard."""

from typing import Annotated

from typing_extensions import TypedDict

from wordtrail.rules.model.about import about
from wordtrail.rules.model.game import Game
from wordtrail.rules.model.refusals import Refusal
from wordtrail.rules.model.shapes import Listed
from wordtrail.rules.views.word_views import listed


class ReportedWord(Listed):
    word: str
    found_by: int
    missed_by: Annotated[list[str], about("Player ids. In turns, nobody misses a found word.")]


class WordReport(TypedDict):
    players: Annotated[int, about("The people who took part and were not removed.")]
    words: Annotated[list[ReportedWord], about("The hardest first.")]


def word_report(game: Game) -> WordReport:
    if game.settings.mode != "search":
        raise Refusal("invalid_request", "This is for word searches only.")
    if game.status != "finished":
        raise Refusal("not_finished", "This game has not finished yet.")
    people = [player for player in game.took_part if not game.seats[player].forfeited]
    words: list[ReportedWord] = []
    for word in game.puzzle.planted:
        others = [player for player in people if word not in game.seats[player].finds]
        words.append(
            {
                "word": word,
                "found_by": len(people) - len(others),
                "missed_by": others if game.settings.race or not game.is_found(word) else [],
                **listed(game.puzzle, word),
            }
        )
    return {"players": len(people), "words": sorted(words, key=lambda row: row["found_by"])}
