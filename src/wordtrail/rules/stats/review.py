"""What a finished classic game can teach one of its players."""

from collections.abc import Iterable, Iterator
from typing import Annotated, Literal

from typing_extensions import TypedDict

from wordtrail.rules.model.about import about
from wordtrail.rules.model.game import Game
from wordtrail.rules.model.refusals import Refusal, not_a_player
from wordtrail.rules.scoring.tallies import credited, missed, tally
from wordtrail.words.languages.language import ENGLISH, Language, language_of

Kind = Literal["ending", "letter_more", "letter_less", "same_tiles"]


class NearMiss(TypedDict):
    """`word` was missed, although the player found `near`."""

    word: str
    points: int
    near: str
    kind: Kind


class Review(TypedDict):
    player: str
    common_found: int
    common_total: int
    near_misses: list[NearMiss]
    best_missed: str | None
    heat: Annotated[list[list[int]], about("By tile: points of the missed words through it.")]


def check_played(game: Game, player: str | None) -> None:
    """A review or a challenge needs a finished classic game in which this player had a seat."""
    if game.settings.mode != "classic":
        raise Refusal("invalid_request", "This is for classic games only.")
    if game.status != "finished":
        raise Refusal("not_finished", "This game has not finished yet.")
    if player not in game.seats:
        raise not_a_player()


def review(game: Game, player: str) -> Review:
    puzzle, left, counted = game.puzzle, missed(game, player), tally(game, player)
    heat = [[0] * len(row) for row in puzzle.rows]
    for word in left:
        for row, column in puzzle.path_of(word):
            heat[row][column] += puzzle.answers[word].points
    return {
        "player": player,
        "common_found": counted["found"],
        "common_total": counted["total"],
        "near_misses": list(near_misses(game, credited(game, player), left)),
        "best_missed": best_miss(game, player),
        "heat": heat,
    }


def best_miss(game: Game, player: str) -> str | None:
    """In a practice round, a target comes before any other word."""
    left = missed(game, player)
    return next(
        (word for word in left if game.puzzle.answers[word].planted), next(iter(left), None)
    )


def near_misses(game: Game, found: Iterable[str], left: Iterable[str]) -> Iterator[NearMiss]:
    had = {word for word in found if not game.puzzle.answers[word].rude}
    language = language_of(game.settings.language)
    # These lookups save comparing every found word with every missed one.
    stems = {stem: word for word in sorted(had) for stem in _stems(word, language)}
    shorter = {less: word for word in sorted(had) for less in _a_letter_less(word)}
    by_letters = {"".join(sorted(word)): word for word in sorted(had)}
    for word in left:
        links: list[tuple[Kind, str | None]] = [
            (
                "ending",
                next((stem for stem in _stems(word, language) if stem in had), stems.get(word)),
            ),
            ("letter_more", next((less for less in _a_letter_less(word) if less in had), None)),
            ("letter_less", shorter.get(word)),
            ("same_tiles", by_letters.get("".join(sorted(word)))),
        ]
        for kind, near in links:
            if near:
                points = game.puzzle.answers[word].points
                yield {"word": word, "points": points, "near": near, "kind": kind}
                break


def _a_letter_less(word: str) -> list[str]:
    return [word[:at] + word[at + 1 :] for at in range(len(word))]


def _stems(word: str, language: Language) -> Iterator[str]:
    """What the word may be without an ending: rating from rate, batted from bat, tries from try."""
    for ending in language.endings:
        stem = word.removesuffix(ending)
        if stem == word or len(stem) < 3:
            continue
        if language.code != ENGLISH:
            yield stem
            continue
        if len(ending) > 1 or ending in "sy" or stem.endswith("e"):
            yield stem
        if ending == "ing":
            yield stem + "e"
        if ending[0] in "ei" and stem[-1] == stem[-2]:
            yield stem[:-1]
        if ending[0] == "e" and stem.endswith("i"):
            yield stem[:-1] + "y"
