"""Reviews of finished games, and practice on the words that a player missed in them."""

from sqlalchemy import Connection
from typing_extensions import TypedDict

from wordtrail.limits import GAMES_OF_PLAYER
from wordtrail.node import Node
from wordtrail.play.dictionary import Dictionary
from wordtrail.play.referee import Referee
from wordtrail.play.rounds import Dealt, Rounds, request_hash
from wordtrail.play.shelf import Shelf
from wordtrail.play.veil import check_unveiled
from wordtrail.rules import practice
from wordtrail.rules.days import veil_of
from wordtrail.rules.game import Game
from wordtrail.rules.refusals import Refusal
from wordtrail.rules.review import Review, review
from wordtrail.rules.settings import Wish
from wordtrail.store import results
from wordtrail.store.ids import new_id
from wordtrail.timing import think

# "Lately" is this many finished games. The misses are read from their logs, and kept nowhere else.
RECENT_GAMES = 20


class Miss(TypedDict):
    word: str
    times: int


class MissPage(TypedDict):
    items: list[Miss]
    next: None


class Coach:
    def __init__(
        self, node: Node, referee: Referee, rounds: Rounds, shelf: Shelf, dictionary: Dictionary
    ) -> None:
        self._node = node
        self._referee = referee
        self._rounds = rounds
        self._shelf = shelf
        self._dictionary = dictionary

    async def review(self, game_id: str, player: str | None, viewer: str | None) -> Review:
        def read(connection: Connection) -> Review:
            game = self._shelf.one(connection, game_id)
            practice.check_played(game, player)
            check_unveiled(connection, game, viewer, self._node.clock())
            return review(game, player or "")

        return await self._node.database.read(read)

    async def misses(self, player: str) -> MissPage:
        missed = await think(practice.misses, await self._recent(player), player)
        return {"items": [{"word": word, "times": times} for word, times in missed], "next": None}

    async def practise(self, player: str, request_id: str | None) -> Game:
        self._node.limits.spend(GAMES_OF_PLAYER, player)
        recent, lexicon = await self._recent(player), await self._dictionary.current()
        wanted = [word for word, _ in await think(practice.misses, recent, player)]
        if not wanted:
            raise Refusal("no_misses", "You have no missed words to practise. Play a round first.")
        settings = self._rounds.settings_for(Wish(mode="classic", max_players=1, seconds=0))
        puzzle = await think(practice.deal_practice, settings, wanted, new_id(), lexicon)
        # Words missed on today's daily board would be given away by this one.
        veil = max(
            filter(None, (veil_of(game, self._node.clock()) for game in recent)), default=None
        )
        request = request_hash(player, request_id, "practice")
        return await self._referee.transact(
            lambda ledger: (
                ledger.opened_by(request)
                or self._rounds.open_solo(
                    ledger, Dealt(settings, puzzle), player, request, veil=veil
                )
            )
        )

    async def _recent(self, player: str) -> list[Game]:
        def read(connection: Connection) -> list[Game]:
            ids = [
                game_id for _, game_id in results.history(connection, player, None, RECENT_GAMES)
            ]
            games = self._shelf.current(connection, ids)
            return [games[i] for i in reversed(ids) if games[i].settings.mode == "classic"]

        return await self._node.database.read(read)
