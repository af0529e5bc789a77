"""Everything that the server keeps about one player, for them to download."""

from typing import Annotated

from sqlalchemy import Connection
from typing_extensions import TypedDict

from wordtrail.accounts.players import Profile, profile
from wordtrail.accounts.saved_lists import SavedList, all_of
from wordtrail.play.access import visible
from wordtrail.queries.standings import RatingPoint, rating_points
from wordtrail.rules.model.about import about
from wordtrail.rules.model.evolve import replay
from wordtrail.rules.model.game import Game, is_shown_as_bot
from wordtrail.rules.model.settings import ModeName
from wordtrail.rules.model.shapes import ResultRow
from wordtrail.rules.model.source import SourceName
from wordtrail.rules.modes.modes import MODES
from wordtrail.rules.views.view import summary
from wordtrail.store import (
    challenges,
    games,
    groups,
    players,
    reports,
    results,
    rooms,
    rounds,
    targets,
)
from wordtrail.words.languages.language import CODES


class PlayedGame(TypedDict):
    id: str
    mode: ModeName
    finished_at: int
    board: tuple[tuple[str, ...], ...]
    source: SourceName
    practice: bool
    rank: int
    score: int
    words: list[str]
    refused_words: list[str]


class HostedResult(ResultRow):
    name: str
    bot: bool


class HostedGame(TypedDict):
    id: str
    mode: ModeName
    finished_at: int
    board: tuple[tuple[str, ...], ...]
    room_code: str
    round: int
    results: list[HostedResult]


class SentChallenge(TypedDict):
    id: str
    created_at: int


class OwnRoom(TypedDict):
    id: str
    code: str
    owned: bool
    total: int


class OwnGroup(TypedDict):
    id: str
    name: str
    leader: bool
    joined_at: int


class SentReport(TypedDict):
    player: str
    game_id: str | None
    reason: str
    created_at: int


class Export(TypedDict):
    player: Profile
    games: list[PlayedGame]
    hosted: Annotated[list[HostedGame], about("Rounds that the player hosted without playing.")]
    ratings: Annotated[dict[ModeName, list[RatingPoint]], about("After each rated match.")]
    rooms: list[OwnRoom]
    challenges: list[SentChallenge]
    practice_words: list[str]
    lists: list[SavedList]
    groups: list[OwnGroup]
    reports: Annotated[list[SentReport], about("Those that the player made.")]


def export(connection: Connection, player: str, now: int) -> Export:
    played: list[PlayedGame] = []
    for game_id, _, mode, _, credit in results.find(connection, player_id=player):
        # Bypasses the cache, which a long history would fill.
        log = games.log(connection, game_id)
        if not log:
            # It was pruned just now.
            continue
        game = replay(log)
        seat = game.seats[player]
        played.append(
            {
                "id": game_id,
                "mode": mode,
                "finished_at": game.status_since,
                "board": game.puzzle.rows,
                "source": game.source.name,
                "practice": credit.practice,
                "rank": credit.place,
                "score": credit.score,
                "words": list(seat.finds),
                "refused_words": [miss.word for miss in seat.misses],
            }
        )
    hosted = [
        _hosted(connection, game)
        for _, game_id in reversed(rounds.hosted_by(connection, player, None, None))
        for game in visible(connection, [replay(games.log(connection, game_id))], player)
    ]
    own_rooms = [
        rooms.by_id(connection, room_id).room
        for _, room_id in rooms.of_member(connection, player, now, None, None)
    ]
    sent = challenges.sent_by(connection, player, None, None)
    return {
        "player": profile(connection, player, player),
        "games": played,
        "hosted": hosted,
        "ratings": {mode: rating_points(connection, player, mode, None)[::-1] for mode in MODES},
        "rooms": [
            {
                "id": r.id,
                "code": r.code,
                "owned": r.owner == player,
                "total": r.totals.get(player, 0),
            }
            for r in own_rooms
        ],
        "challenges": [{"id": name, "created_at": at} for at, name in reversed(sent)],
        "lists": all_of(connection, player),
        "groups": [
            {"id": group.id, "name": group.name, "leader": own.leader, "joined_at": own.joined_at}
            for own in groups.members(connection, player_id=player)
            if (group := groups.find(connection, id=own.group_id))
        ],
        "reports": [
            {
                "player": made.reported_id,
                "game_id": made.game_id,
                "reason": made.reason,
                "created_at": made.created_at,
            }
            for made in reports.find(connection, player_id=player)
        ],
        "practice_words": [word for code in CODES for word in targets.of(connection, player, code)],
    }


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
        "results": [
            {**row, "name": names[row["player"]], "bot": is_shown_as_bot(row["player"])}
            for row in shown["results"] or ()
        ],
    }
