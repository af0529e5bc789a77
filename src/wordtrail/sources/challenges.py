"""Challenges: a link that lets anyone play a finished board against its sender's ghost."""

from typing import Annotated

from sqlalchemy import Connection
from typing_extensions import TypedDict

from wordtrail.accounts.privacy import kept_apart
from wordtrail.play.access import check_answers_shown, check_visible, check_within_group
from wordtrail.play.cache import GameCache
from wordtrail.play.dealer import Dealt
from wordtrail.play.runner import CommandRunner
from wordtrail.play.transaction import GameTransaction
from wordtrail.queries.paging import cursor_after, place_of
from wordtrail.queries.rivals import Rival, rivals_of
from wordtrail.rooms.opening import open_solo
from wordtrail.rules.model.about import about
from wordtrail.rules.model.game import Game, is_bot_account
from wordtrail.rules.model.names import shown_name
from wordtrail.rules.model.refusals import Refusal, invalid
from wordtrail.rules.model.settings import SettingsView
from wordtrail.rules.model.shapes import FoundWord, Tally
from wordtrail.rules.model.source import ChallengeAnswer, DailyTry
from wordtrail.rules.scoring.tallies import tally
from wordtrail.rules.sources.challenge import challenge_settings, ghost_of
from wordtrail.rules.sources.days import date_of, veil_of
from wordtrail.rules.sources.sealing import check_unsealed
from wordtrail.rules.stats.review import check_played
from wordtrail.rules.views.view import found_words, settings_view
from wordtrail.runtime.limits import GAMES_OF_PLAYER
from wordtrail.runtime.node import Node
from wordtrail.store import challenges, dailies, groups, players
from wordtrail.store.challenges import Challenge
from wordtrail.store.ids import could_be_id, new_id

MOST_ANSWERS = 100


class AnswerRow(TypedDict):
    name: str
    bot: bool
    score: int
    game_id: str


class Side(TypedDict):
    """One player's try at a daily board."""

    name: str
    game_id: str
    score: int
    tally: Tally
    words: list[FoundWord]


class Comparison(TypedDict):
    board: tuple[tuple[str, ...], ...]
    own: Side
    sender: Side


class ChallengeView(TypedDict):
    """It reveals no word until the viewer has finished their own answer."""

    id: str
    created_at: int
    name: Annotated[str, about("The sender's.")]
    bot: Annotated[bool, about("The sender is a bot account.")]
    score: int
    word_count: int
    settings: SettingsView
    own: Annotated[bool, about("The viewer sent it.")]
    group_id: Annotated[str | None, about("Only this group's members can see it.")]
    daily: Annotated[str | None, about("Its UTC date, if it is today's daily board.")]
    game_id: Annotated[str | None, about("The viewer's own game on this board.")]
    answers: list[AnswerRow]
    rivals: Annotated[list[Rival], about("The viewer's tally with its sender, or its answerers.")]
    comparison: Annotated[
        Comparison | None, about("On a daily board that the viewer has finished their own try at.")
    ]


class ChallengePage(TypedDict):
    items: list[ChallengeView]
    next: str | None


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
        return await self._node.database.read(self._view, challenge_id, viewer)

    async def sent_by(self, player: str, cursor: str | None, limit: int) -> ChallengePage:
        def page(connection: Connection) -> ChallengePage:
            places = challenges.sent_by(connection, player, place_of(cursor), limit + 1)
            sent = [name for _, name in places[:limit] if self._seen(connection, name, player)]
            items = [self._view(connection, name, player) for name in sent]
            return {"items": items, "next": cursor_after(places, limit)}

        return await self._node.database.read(page)

    async def answer(self, challenge_id: str, player: str) -> Game:
        """Each player answers once, and gets the same game after that."""
        self._node.limits.spend(GAMES_OF_PLAYER, player)

        def answer(transaction: GameTransaction) -> Game:
            connection = transaction.connection
            challenge = self._find(connection, challenge_id, player)
            if own := challenges.answer_of(connection, challenge.id, player):
                return transaction.game(own)
            original = transaction.game(challenge.game_id)
            check_within_group(connection, original, player)
            check_answers_shown(connection, original, player, self._node.clock())
            game = open_solo(
                transaction,
                Dealt(challenge_settings(original), original.puzzle),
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
            challenge = self._find(connection, challenge_id, player)
            original = transaction.game(challenge.game_id)
            check_within_group(connection, original, player)
            if not isinstance(original.source, DailyTry):
                raise Refusal("invalid_request", "This challenge is not on a daily board.")
            own_try = _finished_try(connection, original, player)
            if own_try is None:
                raise Refusal("daily_first", "You have no finished try at that day's board.")
            is_sender = player == challenge.player_id
            if not (is_sender or challenges.answer_of(connection, challenge.id, player)):
                challenges.add_answer(connection, challenge.id, player, own_try)

        await self._runner.transact(compare)
        return await self.get(challenge_id, player)

    def _view(self, connection: Connection, challenge_id: str, viewer: str | None) -> ChallengeView:
        challenge = self._find(connection, challenge_id, viewer)
        own = viewer == challenge.player_id
        answer = challenges.answer_of(connection, challenge.id, viewer)
        games = self._cache.current(connection, filter(None, [challenge.game_id, answer]))
        original = games[challenge.game_id]
        finds = original.seats[challenge.player_id].finds.values()
        own_try = None if own else _finished_try(connection, original, viewer)
        has_played = own or own_try or (answer is not None and games[answer].over)
        rows = (
            challenges.finished_answers(connection, challenge.id, MOST_ANSWERS)
            if has_played
            else []
        )
        names = players.names(connection, [challenge.player_id, *(player for player, _, _ in rows)])
        names = {
            p: shown_name(p, name, family=original.settings.family) for p, name in names.items()
        }
        others = {player for player, _, _ in rows} if own else {challenge.player_id}
        family = original.settings.family
        return {
            "id": challenge.id,
            "created_at": challenge.created_at,
            "name": names[challenge.player_id],
            "bot": is_bot_account(challenge.player_id),
            "score": sum(find.points for find in finds),
            "word_count": len(finds),
            "settings": settings_view(challenge_settings(original), original.puzzle),
            "own": own,
            "group_id": original.room.group,
            "daily": date_of(day) if (day := veil_of(original, self._node.clock())) else None,
            "game_id": original.id if own else answer,
            "answers": [
                {"name": names[p], "bot": is_bot_account(p), "score": score, "game_id": game}
                for p, game, score in rows
            ],
            "rivals": rivals_of(connection, viewer, family=family, among=others) if viewer else [],
            "comparison": self._compared(connection, original, own_try) if own_try else None,
        }

    def _seen(
        self, connection: Connection, challenge_id: str, viewer: str | None
    ) -> Challenge | None:
        """A challenge on a group's game is only for its members, since its answers name them."""
        found = challenges.find(connection, id=challenge_id) if could_be_id(challenge_id) else None
        group = self._cache.one(connection, found.game_id).room.group if found else None
        return found if group is None or groups.member(connection, group, viewer) else None

    def _find(self, connection: Connection, challenge_id: str, viewer: str | None) -> Challenge:
        challenge = self._seen(connection, challenge_id, viewer)
        if challenge is None:
            raise Refusal("not_found", "There is no such challenge.")
        return challenge

    def _compared(self, connection: Connection, original: Game, own_try: str) -> Comparison:
        own = self._cache.one(connection, own_try)
        return {
            "board": original.puzzle.rows,
            "own": _side(connection, own),
            "sender": _side(connection, original),
        }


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


def _finished_try(connection: Connection, original: Game, player: str | None) -> str | None:
    """The id of the player's own daily game, if `original` is somebody's try at the same board."""
    if not isinstance(original.source, DailyTry):
        return None
    day = dailies.Day(original.source.day, original.settings.language)
    own = dailies.try_of(connection, day, player)
    return own.game_id if own and own.score is not None else None


def _side(connection: Connection, daily: Game) -> Side:
    (seat,) = daily.seats.values()
    name = players.names(connection, [seat.player])[seat.player]
    return {
        "name": shown_name(seat.player, name, family=daily.settings.family),
        "game_id": daily.id,
        "score": seat.score,
        "tally": tally(daily, seat.player),
        "words": found_words(daily, seat.finds.values()),
    }
