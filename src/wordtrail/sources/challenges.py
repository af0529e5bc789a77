"""Challenges: a link that lets anyone play a finished board against its sender's ghost."""

from sqlalchemy import Connection

from wordtrail.accounts.privacy import kept_apart
from wordtrail.play.access import check_answers_shown, check_visible, check_within_group
from wordtrail.play.cache import GameCache
from wordtrail.play.dealer import Dealt
from wordtrail.play.runner import CommandRunner
from wordtrail.play.transaction import GameTransaction
from wordtrail.queries.challenges import ChallengeView, challenge_view, find_challenge, finished_try
from wordtrail.rooms.opening import open_solo
from wordtrail.rules.model.game import Game
from wordtrail.rules.model.refusals import Refusal, invalid
from wordtrail.rules.model.source import ChallengeAnswer, DailyTry
from wordtrail.rules.sources.challenge import challenge_settings, ghost_of
from wordtrail.rules.sources.sealing import check_unsealed
from wordtrail.rules.stats.review import check_played
from wordtrail.runtime.limits import GAMES_OF_PLAYER
from wordtrail.runtime.node import Node
from wordtrail.store import challenges, groups
from wordtrail.store.challenges import Challenge
from wordtrail.store.ids import new_id


class Challenges:
    def __init__(self, node: Node, runner: CommandRunner, cache: GameCache) -> None:
        self._node = node
        self._runner = runner
        self._cache = cache

    async def send(self, game_id: str, player: str, rival: str | None) -> ChallengeView:
        """A player has one link for each game. A rival is also shown it without the link."""

        def send(transaction: GameTransaction) -> str:
            connection, game = transaction.connection, transaction.game(game_id)
            check_visible(connection, game, player)
            check_played(game, player)
            check_unsealed(game, player)
            sent = challenges.find(connection, game_id=game_id, player_id=player)
            if sent is None:
                score = sum(find.points for find in game.seats[player].finds.values())
                day = game.source.day if isinstance(game.source, DailyTry) else None
                now, language = self._node.clock(), game.settings.language
                sent = Challenge(new_id(), game_id, player, now, score, day, language)
                challenges.add(connection, sent)
            if rival is not None:
                _check_rival(connection, game, player, rival)
                challenges.invite(connection, sent.id, rival)
            return sent.id

        return await self.get(await self._runner.transact(send), player)

    async def get(self, challenge_id: str, viewer: str | None) -> ChallengeView:
        return await self._node.database.read(
            challenge_view, self._cache, challenge_id, viewer, self._node.clock()
        )

    async def answer(self, challenge_id: str, player: str) -> Game:
        """Each player answers once, and gets the same game after that."""
        self._node.limits.spend(GAMES_OF_PLAYER, player)

        def answer(transaction: GameTransaction) -> Game:
            connection = transaction.connection
            challenge = find_challenge(connection, self._cache, challenge_id, player)
            if own := challenges.answer_of(connection, challenge.id, player):
                return transaction.game(own)
            original = transaction.game(challenge.game_id)
            check_within_group(connection, original, player)
            check_answers_shown(connection, original, player, self._node.clock())
            game = open_solo(
                transaction,
                Dealt(challenge_settings(original, challenge.player_id), original.puzzle),
                ChallengeAnswer(challenge.id, original.source.veiled_day),
                player,
                self._node.clock(),
                ghost=ghost_of(original, challenge.player_id),
                group=original.room.group,
            )
            challenges.add_answer(connection, challenge.id, player, game.id)
            return game

        return await self._runner.transact(answer)

    async def compare(self, challenge_id: str, player: str) -> ChallengeView:
        """Answer a challenge on a daily board with one's own try at that board."""

        def compare(transaction: GameTransaction) -> None:
            connection = transaction.connection
            challenge = find_challenge(connection, self._cache, challenge_id, player)
            original = transaction.game(challenge.game_id)
            check_within_group(connection, original, player)
            if not isinstance(original.source, DailyTry):
                raise Refusal("invalid_request", "This challenge is not on a daily board.")
            own_try = finished_try(connection, original, player)
            if own_try is None:
                raise Refusal("daily_first", "You have no finished try at that day's board.")
            is_sender = player == challenge.player_id
            if not (is_sender or challenges.answer_of(connection, challenge.id, player)):
                challenges.add_answer(connection, challenge.id, player, own_try)

        await self._runner.transact(compare)
        return await self.get(challenge_id, player)


def _check_rival(connection: Connection, game: Game, player: str, rival: str) -> None:
    has_traded = any(duel.rival == rival for duel in challenges.duels(connection, player))
    if not has_traded or kept_apart(connection, player, [rival]):
        raise invalid("to", "you have not traded a challenge with this player yet.", "not_traded")
    group = game.room.group
    if groups.roster_group(connection, rival) not in (None, group):
        raise invalid(
            "to", "a pupil can be challenged only on a game of their own class.", "outside_group"
        )
    if group and not groups.member(connection, group, rival):
        raise invalid(
            "to", "this game is your group's, and that player is not in it.", "outside_group"
        )
