"""A row for each player of each finished game."""

from sqlalchemy import Connection, insert

from wordtrail.rules.events import Finished
from wordtrail.rules.game import Game
from wordtrail.store.tables import results


def add(connection: Connection, game: Game, finish: Finished) -> None:
    rows = [
        {
            "game_id": game.id,
            "player_id": result.player,
            "mode": game.settings.mode,
            "finished_at": finish.at,
            "place": result.rank,
            "score": result.score,
            "practice": game.practice,
        }
        for result in finish.results
    ]
    connection.execute(insert(results), rows)
