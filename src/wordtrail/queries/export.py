"""Everything that the server keeps about one player, for them to download."""

from sqlalchemy import Connection
from typing_extensions import TypedDict

from wordtrail.accounts.players import Profile, profile
from wordtrail.rules.model.evolve import replay
from wordtrail.rules.model.settings import ModeName
from wordtrail.store import games, results


class PlayedGame(TypedDict):
    id: str
    mode: ModeName
    finished_at: int
    board: tuple[tuple[str, ...], ...]
    practice: bool
    rank: int
    score: int
    words: list[str]
    refused_words: list[str]


class Export(TypedDict):
    player: Profile
    games: list[PlayedGame]


def export(connection: Connection, player: str) -> Export:
    played: list[PlayedGame] = []
    for game_id, mode, credit in results.credits_of(connection, player):
        # Bypasses the cache, which a long history would fill.
        game = replay(games.log(connection, game_id))
        seat = game.seats[player]
        played.append(
            {
                "id": game_id,
                "mode": mode,
                "finished_at": game.status_since,
                "board": game.puzzle.rows,
                "practice": credit.practice,
                "rank": credit.place,
                "score": credit.score,
                "words": list(seat.finds),
                "refused_words": [miss.word for miss in seat.misses],
            }
        )
    return {"player": profile(connection, player), "games": played}
