"""A game's words as a viewer may see them: found, still to find, and the solution."""

from collections.abc import Iterable
from functools import cache

from wordtrail.rules.model import shapes
from wordtrail.rules.model.events import WordFound
from wordtrail.rules.model.game import Game
from wordtrail.rules.model.puzzle import Puzzle
from wordtrail.rules.modes.modes import flow_of
from wordtrail.rules.sources.sealing import is_sealed


def sees_all_words(game: Game) -> bool:
    return game.status == "finished" or flow_of(game).words_are_public(game)


def visible_finds(game: Game, viewer: str | None) -> Iterable[WordFound]:
    if sees_all_words(game) and (viewer in game.seats or not is_sealed(game, viewer)):
        # A removed player's words stay only where they were shown as they were found.
        public = flow_of(game).words_are_public(game)
        seats = [seat for seat in game.seats.values() if public or not seat.forfeited]
        finds = (find for seat in seats for find in seat.finds.values())
        return sorted(finds, key=lambda find: find.elapsed_ms)
    return game.seats[viewer].finds.values() if viewer in game.seats else ()


def found_words(game: Game, finds: Iterable[WordFound]) -> list[shapes.FoundWord]:
    shared = game.finish.cancelled if game.finish else frozenset()
    shown: list[shapes.FoundWord] = []
    # In a crowd, most words are found many times.
    path_of = cache(game.puzzle.path_of)
    for find in finds:
        answer = game.puzzle.answers[find.word]
        cancelled = find.word in shared and not game.keeps_words(find.player)
        # Only a game from before its server had the family setting can hold a rude find.
        if not (answer.rude and game.settings.family):
            shown.append(
                {
                    "word": find.word,
                    "player": find.player,
                    "points": 0 if cancelled or game.seats[find.player].forfeited else find.points,
                    "path": path_of(find.word),
                    "elapsed_ms": find.elapsed_ms,
                    "cancelled": cancelled,
                    "planted": answer.planted,
                    **listed(game.puzzle, find.word),
                }
            )
    return shown


def unfound_words(
    game: Game, viewer: str | None, *, answered: bool
) -> list[shapes.UnfoundWord] | None:
    planted = game.puzzle.planted
    if not planted:
        return None
    found = {find.word for find in visible_finds(game, viewer)}
    left = [_unfound_word(game, word, answered=answered) for word in planted if word not in found]
    # Sorted only by what is shown, so that the order gives nothing away.
    return sorted(left, key=lambda it: (it["length"], it["word"] or "", it.get("clue", "")))


def _unfound_word(game: Game, word: str, *, answered: bool) -> shapes.UnfoundWord:
    settings, about = game.settings, listed(game.puzzle, word)
    # A letter with its accents is one cell of a search, but a classic board's Qu is two letters.
    length = len(game.puzzle.answers[word].cells if settings.mode == "search" else word)
    if answered:
        return {"length": length, "word": word, **about}
    if settings.clues and "clue" in about:
        return {"length": length, "word": None, "clue": about["clue"]}
    if not (settings.show_words or settings.clues):
        return {"length": length, "word": None}
    about.pop("clue", None)
    return {"length": length, "word": word, **about}


def solution(game: Game) -> list[shapes.SolutionWord]:
    """The game never offers a rude word, so one is listed only if somebody found it."""
    found = game.found()
    shortest = game.shortest_allowed
    return [
        solution_word(game.puzzle, word)
        for word, answer in sorted(game.puzzle.answers.items())
        if (word in found or (len(word) >= shortest and not answer.rude))
        and not (answer.rude and game.settings.family)
    ]


def solution_word(puzzle: Puzzle, word: str) -> shapes.SolutionWord:
    answer = puzzle.answers[word]
    return {
        "word": word,
        "points": answer.points,
        "path": puzzle.path_of(word),
        "grade": answer.grade,
        "planted": answer.planted,
        "rude": answer.rude,
        **listed(puzzle, word),
    }


def listed(puzzle: Puzzle, word: str) -> shapes.Listed:
    listing = puzzle.listings.get(word)
    if listing is None:
        return {}
    return (
        {"entry": listing.entry, "clue": listing.clue} if listing.clue else {"entry": listing.entry}
    )
