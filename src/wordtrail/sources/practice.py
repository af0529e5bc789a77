"""Reviews of finished games, and practice on the words that a player missed in them."""

from sqlalchemy import Connection
from typing_extensions import TypedDict

from wordtrail.play.cache import GameCache
from wordtrail.play.dealer import Dealer
from wordtrail.play.runner import CommandRunner
from wordtrail.play.transaction import GameTransaction
from wordtrail.play.veil import check_unveiled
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
from wordtrail.store import results

# "Lately" is this many finished games. The misses are read from their logs, and kept nowhere else.
RECENT_GAMES = 20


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
            check_played(game, player)
            check_unveiled(connection, game, viewer, self._node.clock())
            return review(game, player or "")

        return await self._node.database.read(read)

    async def misses(self, player: str, cursor: str | None, limit: int | None) -> MissPage:
        missed = await run_in_pool(practice.misses, await self._recent(player), player)
        page, following = page_of(missed, cursor, limit)
        return {"items": [{"word": word, "times": n} for word, n in page], "next": following}

    async def practise(self, player: str, request_id: str | None) -> Game:
        self._node.limits.spend(GAMES_OF_PLAYER, player)
        recent = await self._recent(player)
        wanted = [word for word, _ in await run_in_pool(practice.misses, recent, player)]
        if not wanted:
            raise Refusal("no_misses", "You have no missed words to practise. Play a round first.")
        dealt, now = await self._dealer.deal_around(wanted), self._node.clock()
        # Words missed on today's daily board would be given away by this one.
        veil = max(filter(None, (veil_of(game, now) for game in recent)), default=None)
        request_key = request_hash(player, request_id, "practice")

        def practise(transaction: GameTransaction) -> Game:
            return transaction.opened_by(request_key) or open_solo(
                transaction,
                dealt,
                PracticeRound(veil),
                player,
                self._node.clock(),
                request_key=request_key,
            )

        return await self._runner.transact(practise)

    async def _recent(self, player: str) -> list[Game]:
        def read(connection: Connection) -> list[Game]:
            ids = [
                game_id for _, game_id in results.history(connection, player, None, RECENT_GAMES)
            ]
            games = self._cache.current(connection, ids)
            return [games[i] for i in reversed(ids) if games[i].settings.mode == "classic"]

        return await self._node.database.read(read)
