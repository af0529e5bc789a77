"""What can be done to games, once for both REST and STOMP. A body never says who is acting."""

import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

from wordtrail.accounts.players import Players
from wordtrail.accounts.signing import Signing
from wordtrail.accounts.tokens import Tokens
from wordtrail.groups.assignments import Assignments
from wordtrail.groups.closing import AssignmentCloser
from wordtrail.groups.room import GroupRooms
from wordtrail.play.cache import GameCache
from wordtrail.play.dealer import Dealer
from wordtrail.play.dictionary import Dictionary
from wordtrail.play.feed import Feed
from wordtrail.play.notices import NoticeBroadcaster
from wordtrail.play.runner import CommandRunner
from wordtrail.queries.listing import Listing
from wordtrail.queries.reader import Reader
from wordtrail.queries.rooms import RoomQueries
from wordtrail.rooms.presence import Presence
from wordtrail.rooms.rematches import Rematches, RoundRequest
from wordtrail.rooms.rounds import Rounds
from wordtrail.rules.actions import commands
from wordtrail.rules.model.game import Game
from wordtrail.rules.model.refusals import no_such_game
from wordtrail.rules.model.shapes import GameView, VerdictView
from wordtrail.runtime import limits
from wordtrail.runtime.node import Node
from wordtrail.runtime.readiness import Readiness
from wordtrail.sources.challenges import Challenges
from wordtrail.sources.daily import Daily
from wordtrail.sources.live import Live
from wordtrail.sources.live_standings import LiveStandings
from wordtrail.sources.practice import Practice
from wordtrail.sources.quick_match import QuickMatch
from wordtrail.store.ids import could_be_id
from wordtrail.web.bodies import Body, NewBot, NewGame, NewWord


@dataclass(frozen=True, slots=True)
class Services:
    node: Node
    # Where other devices reach this server, if it knows.
    address: str | None
    readiness: Readiness
    dictionary: Dictionary
    tokens: Tokens
    players: Players
    runner: CommandRunner
    cache: GameCache
    dealer: Dealer
    rounds: Rounds
    rematches: Rematches
    rooms: RoomQueries
    reader: Reader
    feed: Feed
    broadcaster: NoticeBroadcaster
    presence: Presence
    listing: Listing
    signing: Signing
    quick_match: QuickMatch
    daily: Daily
    # By language.
    live: dict[str, Live]
    live_standings: dict[str, LiveStandings]
    challenges: Challenges
    practice: Practice
    assignments: Assignments
    closer: AssignmentCloser
    group_rooms: GroupRooms


async def create(services: Services, player: str, address: str, body: NewGame) -> GameView:
    services.node.limits.spend(limits.GAMES_OF_ADDRESS, address)
    game = await services.rounds.create(
        player, body, plays=body.plays is not False, series=body.series, request_id=body.request_id
    )
    return await services.reader.show(game, player)


async def play_word(
    services: Services, player: str, game_id: str, body: NewWord, arrived: int
) -> VerdictView:
    began = time.perf_counter()
    services.node.limits.spend(limits.WORDS, player)
    path = None if body.path is None else tuple((row, column) for row, column in body.path)
    word = commands.PlayWord(player=player, word=body.word, path=path, request_id=body.request_id)
    draft = await services.runner.command(checked_id(game_id), word, arrived)
    services.node.metrics.verdict_seconds.observe(time.perf_counter() - began)
    services.presence.note(draft.game, player)
    assert draft.verdict is not None
    return draft.verdict


async def join_live(services: Services, player: str, language: str) -> GameView:
    services.node.limits.spend(limits.GAMES_OF_PLAYER, player)
    return await services.reader.show(await services.live[language].join(player), player)


async def act(services: Services, game_id: str, command: commands.PlayerCommand) -> GameView:
    services.node.limits.spend(limits.COMMANDS, command.player)
    draft = await services.runner.command(checked_id(game_id), command)
    return await services.reader.show(draft.game, command.player)


async def add_bot(services: Services, player: str, game_id: str, body: NewBot) -> GameView:
    command = commands.AddBot(player=player, level=body.level, request_id=body.request_id)
    return await act(services, game_id, command)


async def next_round(services: Services, game_id: str, ask: RoundRequest) -> GameView:
    services.node.limits.spend(limits.COMMANDS, ask.player)
    game = await services.rematches.ask(checked_id(game_id), ask)
    return await services.reader.show(game, ask.player)


async def _rematch(services: Services, game_id: str, join: commands.Join) -> GameView:
    return await next_round(
        services, game_id, RoundRequest(join.player, join.request_id, sits=True)
    )


Handler = Callable[[Services, str, Any], Awaitable[GameView]]


def _through_rounds(method: Callable[[Rounds, str, Any], Awaitable[Game]]) -> Handler:
    async def handle(services: Services, game_id: str, command: commands.PlayerCommand) -> GameView:
        services.node.limits.spend(limits.COMMANDS, command.player)
        game = await method(services.rounds, checked_id(game_id), command)
        return await services.reader.show(game, command.player)

    return handle


in_room = _through_rounds(Rounds.in_room)


class Action(NamedTuple):
    """A command that takes no arguments. The answer is the game."""

    command: type[commands.PlayerCommand]
    meaning: str
    handle: Handler = act

    async def __call__(self, services: Services, player: str, game_id: str, body: Body) -> GameView:
        command = self.command(player=player, request_id=body.request_id)
        return await self.handle(services, game_id, command)


# Each is both POST /games/{id}/NAME and SEND /app/games/{id}/NAME.
GAME_ACTIONS = {
    "join": Action(commands.Join, "Take a seat in an open game. Joining again keeps the one seat."),
    "enter": Action(
        commands.Enter,
        "Join the room's current game, or watch it and have a seat in the next.",
        _through_rounds(Rounds.enter),
    ),
    "leave": Action(
        commands.Leave,
        "Leave the room. In an open game this frees the seat. Later it is a pass, and gives up a "
        "kept seat. The room's owner stays its owner.",
        _through_rounds(Rounds.leave),
    ),
    "step-out": Action(
        commands.StepOut,
        "Give up the seat as `leave` does, but stay a member of the room.",
        _through_rounds(Rounds.leave),
    ),
    "close": Action(
        commands.Close, "Close the room for good, between rounds. Only its owner may.", in_room
    ),
    "start": Action(commands.Start, "Start an open game. Only its host may."),
    "pass": Action(commands.Pass, "Be done with this game, keeping the words found."),
    "end": Action(commands.End, "End a game that has no clock. Only its host may."),
    "pause": Action(commands.Pause, "Hide the board and stop the clock, for up to an hour."),
    "resume": Action(commands.Resume, "End a pause. Only the host may pause or resume."),
    "hint": Action(commands.AskHint, "Show a tile of a word, in an untimed classic round alone."),
    "rematch": Action(
        commands.Join,
        "Take a seat in the room's next game, which is the answer. It works from any past round.",
        _rematch,
    ),
}


def checked_id(game_id: str) -> str:
    if not could_be_id(game_id):
        raise no_such_game()
    return game_id
