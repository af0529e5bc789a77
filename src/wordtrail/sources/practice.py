"""Reviews of finished games, and practice on the words that a player missed in them."""

from sqlalchemy import Connection
from typing_extensions import TypedDict

from wordtrail.play.access import check_answers_shown, check_visible
from wordtrail.play.cache import GameCache
from wordtrail.play.dealer import Dealer
from wordtrail.play.runner import CommandRunner
from wordtrail.play.transaction import GameTransaction
from wordtrail.queries.paging import page_of
from wordtrail.rooms.opening import open_solo, request_hash
from wordtrail.rules.model.game import Game
from wordtrail.rules.model.refusals import Refusal
from wordtrail.rules.model.source import PracticeRound
from wordtrail.rules.sources import practice
from wordtrail.rules.sources.days import veil_of
from wordtrail.rules.stats.review import Review, check_played, review
from wordtrail.runtime.limits import GAMES_OF_PLAYER
from wordtrail.runtime.node import Node
from wordtrail.runtime.timing import run_in_pool
from wordtrail.sources.uncleared_boards import uncleared_boards
from wordtrail.store import clears, players, results, targets

# How far back to look for a player's recent games, past their practice rounds.
MOST_GAMES_READ = 200


class Miss(TypedDict):
    word: str
    times: int


class MissPage(TypedDict):
    items: list[Miss]
    next: str | None


class Practice:
    def __init__(self, node: Node, runner: CommandRunner, dealer: Dealer, cache: GameCache) -> None:
        self._node = node
        self._runner = runner
        self._dealer = dealer
        self._cache = cache

    async def review(self, game_id: str, player: str | None, viewer: str | None) -> Review:
        def read(connection: Connection) -> Review:
            game = self._cache.one(connection, game_id)
            check_visible(connection, game, viewer)
            check_played(game, player)
            check_answers_shown(connection, game, viewer, self._node.clock())
            return review(game, player or "")

        return await self._node.database.read(read)

    async def misses(
        self,
        player: str,
        language: str,
        cursor: str | None,
        limit: int | None,
        *,
        no_spoilers: bool,
    ) -> MissPage:
        missed, _ = await self._to_practise(player, language, no_spoilers)
        page, following = page_of(missed, cursor, limit)
        return {"items": [{"word": w, "times": n} for w, n in page], "next": following}

    async def practise(
        self, player: str, language: str, request_id: str | None, *, no_spoilers: bool
    ) -> Game:
        self._node.limits.spend(GAMES_OF_PLAYER, player)
        missed, missed_in = await self._to_practise(player, language, no_spoilers)
        wanted = dict(missed)
        if not wanted:
            raise Refusal("no_misses", "You have no missed words to practise. Play a round first.")
        dealt, now = await self._dealer.deal_around(list(wanted), language), self._node.clock()
        # Words missed on today's daily board would be given away by this one.
        veil = max(filter(None, (veil_of(game, now) for game in missed_in)), default=None)
        request_key = request_hash(player, request_id, "practice")

        def practise(transaction: GameTransaction) -> Game:
            if earlier := transaction.opened_by(request_key):
                return earlier
            if players.lock(transaction.connection, [player]):
                planted = {word: wanted.get(word, 1) for word in dealt.puzzle.planted}
                targets.add(transaction.connection, player, language, planted)
            source, now = PracticeRound(veil), self._node.clock()
            return open_solo(transaction, dealt, source, player, now, request_key=request_key)

        return await self._runner.transact(practise)

    async def _to_practise(
        self, player: str, language: str, no_spoilers: bool
    ) -> tuple[list[tuple[str, int]], list[Game]]:
        """The player's list of misses, and the games that it may give away."""
        read = self._node.database.read
        recent = await read(self._recent, player, language)
        clearing = await read(self._clearing, player, language)
        begun = recent + clearing if no_spoilers else []
        uncleared = await read(uncleared_boards, self._cache, player, language, begun)
        spoilers = {word for game in uncleared.values() for word in game.puzzle.answers}
        kept = await read(targets.of, player, language)
        listed = await run_in_pool(practice.to_practise, recent, kept, player, spoilers)
        # A clear may stay unfinished for good, so its finds leave the list at once.
        found = {word for game in clearing for word in game.found()}
        missed = [(word, times) for word, times in listed if word not in found]
        return missed, [game for game in recent if game.source.veiled_day not in uncleared]

    def _clearing(self, connection: Connection, player: str, language: str) -> list[Game]:
        unfinished = clears.unfinished(connection, player, language, practice.RECENT_GAMES)
        return list(self._cache.current(connection, unfinished).values())

    def _recent(self, connection: Connection, player: str, language: str) -> list[Game]:
        """Oldest first. Practice rounds are included, but do not count towards the number."""
        games: list[Game] = []
        history = results.history(connection, player, None, MOST_GAMES_READ, language=language)
        unread = [game_id for _, game_id in history]
        while unread and (more := practice.RECENT_GAMES - _real_rounds(games)):
            ids, unread = unread[:more], unread[more:]
            by_id = self._cache.current(connection, ids)
            games += [by_id[i] for i in ids if i in by_id and not by_id[i].sealed]
        return [game for game in reversed(games) if game.settings.mode == "classic"]


def _real_rounds(games: list[Game]) -> int:
    return sum(not practice.is_practice(game) for game in games)
