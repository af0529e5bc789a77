"""What an operator judges by: a game's words and their times, and what it did to the records."""

from typing import Annotated

from sqlalchemy import Connection
from typing_extensions import TypedDict

from wordtrail.admin.people import Named, find_or_refuse, named
from wordtrail.play.cache import GameCache
from wordtrail.queries.paging import cursor_after, place_of
from wordtrail.rules.model.about import about
from wordtrail.rules.model.game import Game
from wordtrail.rules.model.settings import ModeName
from wordtrail.rules.model.source import SourceName
from wordtrail.rules.sources.days import veil_of
from wordtrail.rules.stats.pace import playing_ms
from wordtrail.rules.stats.ratings import rating_change
from wordtrail.store import results


class Part(TypedDict):
    """One player's part in a game."""

    player: Named
    score: int
    word_count: int
    playing_ms: Annotated[int, about("From the board's showing to their last word.")]
    rating_change: Annotated[int | None, about("What the game moves it by, while it counts.")]
    flagged: bool


class TimedWord(TypedDict):
    word: str
    elapsed_ms: Annotated[int, about("Since the board was shown.")]
    points: int
    common: bool


class GameRecord(TypedDict):
    id: str
    mode: ModeName
    source: SourceName
    finished_at: int | None
    practice: bool
    void: bool
    parts: Annotated[list[Part], about("Of everybody but the server's own bots.")]


class Evidence(GameRecord):
    words: Annotated[
        list[TimedWord] | None, about("One player's. Null while others may still play the board.")
    ]
    spoils_daily: Annotated[bool, about("The words are from today's daily board.")]


class GameRecordPage(TypedDict):
    items: list[GameRecord]
    next: str | None


def evidence(connection: Connection, game: Game, player: str, now: int) -> Evidence:
    finds = game.seats[player].finds.values() if player in game.seats else ()
    words: list[TimedWord] = [
        {
            "word": find.word,
            "elapsed_ms": max(0, find.elapsed_ms - game.source.shown_at_ms),
            "points": find.points,
            "common": game.puzzle.answers[find.word].grade == "common",
        }
        for find in finds
    ]
    return {
        **_record(connection, game),
        "words": words if game.over and not game.sealed else None,
        "spoils_daily": veil_of(game, now) is not None,
    }


def games_of(
    connection: Connection, cache: GameCache, player: str, cursor: str | None, limit: int
) -> GameRecordPage:
    find_or_refuse(connection, player)
    places = results.history(connection, player, place_of(cursor), limit + 1, voided=True)
    ids = [game_id for _, game_id in places[:limit]]
    found = cache.current(connection, ids)
    items = [_record(connection, found[game_id]) for game_id in ids if game_id in found]
    return {"items": items, "next": cursor_after(places, limit)}


def _record(connection: Connection, game: Game) -> GameRecord:
    credits = {it.player_id: it.credit for it in results.find(connection, game_id=game.id)}
    changes = {p: it.mu_change for p, it in credits.items() if it.mu_change is not None}
    return {
        "id": game.id,
        "mode": game.settings.mode,
        "source": game.source.name,
        "finished_at": game.finish.at if game.finish else None,
        "practice": game.practice,
        "void": any(credit.void for credit in credits.values()),
        "parts": [
            {
                "player": shown,
                "score": game.seats[p].score,
                "word_count": len(game.seats[p].finds),
                "playing_ms": playing_ms(game, p),
                "rating_change": rating_change(changes[p]) if p in changes else None,
                "flagged": p in credits and credits[p].flagged,
            }
            for p, shown in named(connection, game.took_part).items()
        ],
    }
