"""What can be done to games, once for both REST and STOMP. A body never says who is acting."""

import time
from dataclasses import dataclass

from wordtrail import limits
from wordtrail.accounts.players import Players
from wordtrail.accounts.signing import Signing
from wordtrail.accounts.tokens import Tokens
from wordtrail.lobby.challenges import Challenges
from wordtrail.lobby.coach import Coach
from wordtrail.lobby.crier import Crier
from wordtrail.lobby.daily import Daily
from wordtrail.lobby.listing import Listing
from wordtrail.lobby.quick_match import QuickMatch
from wordtrail.node import Node
from wordtrail.play.dictionary import Dictionary
from wordtrail.play.feed import Feed
from wordtrail.play.presence import Presence
from wordtrail.play.reader import Reader
from wordtrail.play.referee import Referee
from wordtrail.play.rounds import Rounds
from wordtrail.rules import commands
from wordtrail.rules.refusals import no_such_game
from wordtrail.rules.shapes import GameView, VerdictView
from wordtrail.store.ids import could_be_id
from wordtrail.web.bodies import Body, NewBot, NewGame, NewWord
from wordtrail.words.spelling import normalize


@dataclass(frozen=True, slots=True)
class Services:
    node: Node
    dictionary: Dictionary
    tokens: Tokens
    players: Players
    referee: Referee
    rounds: Rounds
    reader: Reader
    feed: Feed
    crier: Crier
    presence: Presence
    listing: Listing
    signing: Signing
    quick_match: QuickMatch
    daily: Daily
    challenges: Challenges
    coach: Coach


async def create(services: Services, player: str, address: str, body: NewGame) -> GameView:
    services.node.limits.spend(limits.GAMES_OF_ADDRESS, address)
    game = await services.rounds.create(
        player, body.wish(), plays=body.plays is not False, request_id=body.request_id
    )
    return await services.reader.show(game, player)


async def play_word(
    services: Services, player: str, game_id: str, body: NewWord, arrived: int
) -> VerdictView:
    began = time.perf_counter()
    services.node.limits.spend(limits.WORDS, player)
    word = commands.PlayWord(player=player, word=normalize(body.word), request_id=body.request_id)
    draft = await services.referee.command(checked_id(game_id), word, arrived)
    services.node.metrics.verdict_seconds.observe(time.perf_counter() - began)
    services.presence.note(draft.game, player)
    assert draft.verdict is not None
    return draft.verdict


async def join(services: Services, player: str, game_id: str, body: Body) -> GameView:
    """Take a seat in an open game. Joining again keeps the one seat."""
    return await _act(services, game_id, commands.Join(player=player, request_id=body.request_id))


async def start(services: Services, player: str, game_id: str, body: Body) -> GameView:
    """Start an open game. Only its host may."""
    return await _act(services, game_id, commands.Start(player=player, request_id=body.request_id))


async def pass_(services: Services, player: str, game_id: str, body: Body) -> GameView:
    """Be done with this game, keeping the words found."""
    return await _act(services, game_id, commands.Pass(player=player, request_id=body.request_id))


async def end(services: Services, player: str, game_id: str, body: Body) -> GameView:
    """End a game that has no clock. Only its host may."""
    return await _act(services, game_id, commands.End(player=player, request_id=body.request_id))


async def hint(services: Services, player: str, game_id: str, body: Body) -> GameView:
    """Show one more tile of a word. For an untimed classic round alone, which becomes practice."""
    return await _act(
        services, game_id, commands.AskHint(player=player, request_id=body.request_id)
    )


async def leave(services: Services, player: str, game_id: str, body: Body) -> GameView:
    """Leave the room. In an open game this frees the seat; later it is a pass."""
    services.node.limits.spend(limits.COMMANDS, player)
    command = commands.Leave(player=player, request_id=body.request_id)
    return await services.reader.show(
        await services.rounds.leave(checked_id(game_id), command), player
    )


async def rematch(services: Services, player: str, game_id: str, body: Body) -> GameView:
    """Take a seat in the room's next game, which is the answer."""
    services.node.limits.spend(limits.COMMANDS, player)
    command = commands.Join(player=player, request_id=body.request_id)
    return await services.reader.show(
        await services.rounds.rematch(checked_id(game_id), command), player
    )


async def add_bot(services: Services, player: str, game_id: str, body: NewBot) -> GameView:
    command = commands.AddBot(player=player, level=body.level, request_id=body.request_id)
    return await _act(services, game_id, command)


async def remove(services: Services, player: str, game_id: str, target: str) -> GameView:
    return await _act(services, game_id, commands.Remove(player=player, target=target))


# Each is both POST /games/{id}/NAME and SEND /app/games/{id}/NAME.
GAME_ACTIONS = {
    "join": join,
    "leave": leave,
    "start": start,
    "pass": pass_,
    "end": end,
    "hint": hint,
    "rematch": rematch,
}


async def _act(services: Services, game_id: str, command: commands.PlayerCommand) -> GameView:
    services.node.limits.spend(limits.COMMANDS, command.player)
    draft = await services.referee.command(checked_id(game_id), command)
    return await services.reader.show(draft.game, command.player)


def checked_id(game_id: str) -> str:
    if not could_be_id(game_id):
        raise no_such_game()
    return game_id
