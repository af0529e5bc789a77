"""Finished rounds: each room's, and those that each player hosted without playing."""

from sqlalchemy import Connection, insert, select

from wordtrail.rules.model.game import Game
from wordtrail.store.sql import Place, newest_first
from wordtrail.store.tables import hosted_rounds, rounds


def add(connection: Connection, game: Game) -> None:
    row = {"room_id": game.room.id, "number": game.room.round, "game_id": game.id}
    connection.execute(insert(rounds), row)


def of_room(connection: Connection, room_id: str, before: Place | None, limit: int) -> list[Place]:
    """Each round's number and game, the latest first."""
    own = select(rounds.c.number, rounds.c.game_id).filter_by(room_id=room_id)
    return newest_first(connection, own, before, limit)


def add_hosted(connection: Connection, game: Game, host: str) -> None:
    row = {"game_id": game.id, "player_id": host, "finished_at": game.status_since}
    connection.execute(insert(hosted_rounds), row)


def hosted_by(
    connection: Connection, player: str, before: Place | None, limit: int | None
) -> list[Place]:
    own = select(hosted_rounds.c.finished_at, hosted_rounds.c.game_id).filter_by(player_id=player)
    return newest_first(connection, own, before, limit)
