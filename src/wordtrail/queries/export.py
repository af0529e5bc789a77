"""Everything that the server keeps about one player, for them to download."""

from typing import Annotated

from sqlalchemy import Connection
from typing_extensions import TypedDict

from wordtrail.accounts.players import Profile, profile
from wordtrail.rules.model.about import about
from wordtrail.rules.model.evolve import replay
from wordtrail.rules.model.game import Game
from wordtrail.rules.model.settings import ModeName
from wordtrail.rules.model.shapes import ResultRow
from wordtrail.rules.views.view import summary
from wordtrail.store import games, players, results, rounds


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


class HostedResult(ResultRow):
    name: str


class HostedGame(TypedDict):
    id: str
    mode: ModeName
    finished_at: int
    board: tuple[tuple[str, ...], ...]
    room_code: str
    round: int
    results: list[HostedResult]


class Export(TypedDict):
    player: Profile
    games: list[PlayedGame]
    hosted: Annotated[list[HostedGame], about("Rounds that the player hosted without playing.")]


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
    hosted = [
        _hosted(connection, replay(games.log(connection, game_id)))
        for _, game_id in reversed(rounds.hosted_by(connection, player, None, None))
    ]
    return {"player": profile(connection, player), "games": played, "hosted": hosted}


def _hosted(connection: Connection, game: Game) -> HostedGame:
    shown = summary(game, players.names(connection, game.people))
    names = {row["id"]: row["name"] for row in shown["players"]}
    return {
        "id": game.id,
        "mode": game.settings.mode,
        "finished_at": game.status_since,
        "board": game.puzzle.rows,
        "room_code": game.room.code,
        "round": game.room.round,
        "results": [{**row, "name": names[row["player"]]} for row in shown["results"] or ()],
    }
