"""Who did an assignment, and which of its words were hard."""

import csv
import io
from collections import Counter
from typing import Annotated

from sqlalchemy import Connection
from typing_extensions import TypedDict

from wordtrail.groups.roles import led_assignment
from wordtrail.play.cache import GameCache
from wordtrail.rules.model.about import about
from wordtrail.rules.model.game import is_bot_account
from wordtrail.rules.model.shapes import Listed
from wordtrail.rules.views.word_views import listed
from wordtrail.store import assignments, groups, players
from wordtrail.store.assignments import Try

# A spreadsheet takes a cell that begins with one of these for a formula.
_FORMULA_SIGNS = tuple("=+-@\uff1d\uff0b\uff0d\uff20")


class MemberResult(TypedDict):
    player: str
    name: str
    bot: bool
    played: bool
    score: Annotated[int | None, about("Of their best try, which may still be running.")]
    word_count: Annotated[int, about("How many of `words` they found in it.")]
    tries: int
    running: Annotated[bool, about("Their latest try has not finished.")]
    game_id: Annotated[str | None, about("Their best try.")]


class WordResult(Listed):
    word: str
    found_by: Annotated[int, about("How many members have it in their best try.")]


class Report(TypedDict):
    members: Annotated[list[MemberResult], about("By name. Without the leaders of a roster.")]
    words: Annotated[
        list[WordResult], about("The planted words, or the common and found ones. Hardest first.")
    ]


def report(connection: Connection, cache: GameCache, assignment_id: str, leader: str) -> Report:
    assignment = led_assignment(connection, assignment_id, leader)
    contestants = groups.contestants(connection, assignment.group_id)
    names = players.names(connection, [member.player_id for member in contestants])
    tries = [
        it for it in assignments.tries_at(connection, [assignment.id]) if it.player_id in names
    ]
    running = {it.player_id for it in tries if it.score is None}
    best = assignments.best_tries(_as_they_stand(connection, cache, tries))
    finds = {player: set((it.words or "").split()) for player, it in best.items()}
    found_by = Counter(word for own in finds.values() for word in own)
    settings, puzzle = assignments.board_of(connection, assignment.id)
    words = set(puzzle.planted or [*puzzle.common_words(settings.min_length), *found_by])
    used = Counter(it.player_id for it in tries)
    return {
        "members": [
            {
                "player": player,
                "name": names[player],
                "bot": is_bot_account(player),
                "played": player in best,
                "score": best[player].score if player in best else None,
                "word_count": len(finds.get(player, set()) & words),
                "tries": used[player],
                "running": player in running,
                "game_id": best[player].game_id if player in best else None,
            }
            for player in sorted(names, key=lambda player: names[player].casefold())
        ],
        "words": [
            {"word": word, "found_by": found_by[word], **listed(puzzle, word)}
            for word in sorted(words, key=lambda word: (found_by[word], word))
        ],
    }


def as_csv(shown: Report) -> bytes:
    """The members, an empty row, and then the words."""
    rows: list[tuple[str | int | None, ...]] = [
        ("name", "played", "score", "words", "tries", "player"),
        *(
            (
                m["name"],
                "yes" if m["played"] else "no",
                m["score"],
                m["word_count"],
                m["tries"],
                m["player"],
            )
            for m in shown["members"]
        ),
        (),
        ("word", "found_by"),
        *((word.get("entry", word["word"]), word["found_by"]) for word in shown["words"]),
    ]
    text = io.StringIO()
    # Quoted, so that a name with a semicolon stays one cell where that is the separator.
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(map(_as_text, row) for row in rows)
    return text.getvalue().encode("utf-8-sig")


def _as_text(cell: str | int | None) -> str | int | None:
    return f"'{cell}" if isinstance(cell, str) and cell.startswith(_FORMULA_SIGNS) else cell


def _as_they_stand(connection: Connection, cache: GameCache, tries: list[Try]) -> list[Try]:
    """A try with no clock may run for days, so its words so far are counted."""
    games = cache.current(connection, [it.game_id for it in tries if it.score is None])
    seats = {game.id: seat for game in games.values() for seat in game.seats.values()}
    return [
        it._replace(score=seat.score, words=" ".join(seat.finds))
        if (seat := seats.get(it.game_id))
        else it
        for it in tries
    ]
