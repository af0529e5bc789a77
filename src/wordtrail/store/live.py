"""Live's boards and entries.

Thousands of games share a round's answers, so those are stored once. A game's opening is stored
without them, and gets them back when it is read.
"""

from collections.abc import Iterable
from functools import lru_cache

import msgspec
from msgspec.structs import replace
from sqlalchemy import Connection, bindparam, delete, exists, insert, literal, select, update

from wordtrail.rules.model.events import Event, Opened
from wordtrail.rules.model.game import Game, is_bot_account
from wordtrail.rules.model.source import LiveRound
from wordtrail.rules.sources.live import Entry, LiveBoard
from wordtrail.rules.stats.pace import is_too_fast
from wordtrail.store.tables import group_members, live_entries, live_rounds, players

_OWN = (
    live_entries.c.round == bindparam("number"),
    live_entries.c.language == bindparam("code"),
    live_entries.c.player_id == bindparam("player"),
)
_SCORE = update(live_entries).where(*_OWN)
_GAME = select(live_entries.c.game_id).where(*_OWN)
_IS_PUPIL = exists().where(
    group_members.c.player_id == players.c.id, group_members.c.pass_hash.is_not(None)
)


def board_of(connection: Connection, language: str, number: int) -> LiveBoard | None:
    own = select(live_rounds.c.board).filter_by(round=number, language=language)
    stored = connection.scalar(own)
    return _decoded(stored) if stored else None


def keep_board(connection: Connection, language: str, number: int, dealt: LiveBoard) -> LiveBoard:
    """Store it unless the round has one. Of two at once, one gets a Conflict and runs again."""
    if stored := board_of(connection, language, number):
        return stored
    row = {"round": number, "language": language, "board": msgspec.json.encode(dealt).decode()}
    connection.execute(insert(live_rounds), row)
    connection.execute(delete(live_entries).where(live_entries.c.round < number - 1))
    return dealt


def without_answers(event: Event) -> Event:
    if isinstance(event, Opened) and isinstance(event.source, LiveRound):
        return replace(event, puzzle=replace(event.puzzle, answers={}))
    return event


def with_answers(connection: Connection, event: Event) -> Event:
    if isinstance(event, Opened) and isinstance(event.source, LiveRound):
        board = board_of(connection, event.settings.language, event.source.round)
        assert board is not None
        return replace(event, puzzle=board.puzzle)
    return event


def game_of(connection: Connection, language: str, number: int, player: str) -> str | None:
    game_id: str | None = connection.scalar(
        _GAME, {"number": number, "code": language, "player": player}
    )
    return game_id


def add(connection: Connection, language: str, number: int, player: str, game_id: str) -> None:
    row = {
        "round": number,
        "language": language,
        "player_id": player,
        "game_id": game_id,
        "score": 0,
        "words": "",
    }
    connection.execute(insert(live_entries), row)


def save_scores(connection: Connection, changed: Iterable[tuple[Game | None, Game]]) -> None:
    rows = [
        {
            "number": game.source.round,
            "code": game.settings.language,
            "player": p,
            "score": seat.score,
            "words": " ".join(seat.finds),
            "unlisted": is_too_fast(game, p),
        }
        for before, game in changed
        if before and isinstance(game.source, LiveRound)
        for p, seat in game.seats.items()
        if seat.finds is not before.seats[p].finds
    ]
    if rows:
        connection.execute(_SCORE, rows)


def set_unlisted(connection: Connection, player: str, game_id: str, *, unlisted: bool) -> None:
    own = update(live_entries).filter_by(player_id=player, game_id=game_id)
    connection.execute(own.values(unlisted=unlisted))


def entries(
    connection: Connection, language: str, number: int, *, words: bool
) -> list[tuple[Entry, str]]:
    """Each with its game's id."""
    own = live_entries.c
    is_listed = ~own.unlisted & (players.c.standing == "good")
    found_words = own.words if words else literal("")
    found = select(
        own.player_id, players.c.name, _IS_PUPIL, own.score, own.game_id, found_words, is_listed
    )
    found = found.join_from(live_entries, players, players.c.id == own.player_id)
    found = found.where(own.round == number, own.language == language).order_by(own.player_id)
    return [
        (
            Entry(
                player,
                None if is_pupil else name,
                score,
                tuple(text.split()),
                listed=bool(listed) and not is_bot_account(player),
            ),
            game,
        )
        for player, name, is_pupil, score, game, text, listed in connection.execute(found).all()
    ]


@lru_cache(maxsize=8)
def _decoded(stored: str) -> LiveBoard:
    """Cached, so that a round's games share one puzzle in memory too."""
    return msgspec.json.decode(stored, type=LiveBoard)
