"""Lists of games, newest first. A cursor names a place, so new games never shift a page."""

from collections.abc import Sequence

from typing_extensions import TypedDict

from wordtrail.accounts.players import profile
from wordtrail.queries.paging import cursor_after, place_of
from wordtrail.queries.reader import Reader
from wordtrail.rules.model.shapes import GameSummary, Status
from wordtrail.runtime.node import Node
from wordtrail.store import games, results
from wordtrail.store.sql import Place


class GamePage(TypedDict):
    items: list[GameSummary]
    next: str | None


class Listing:
    def __init__(self, node: Node, reader: Reader) -> None:
        self._node = node
        self._reader = reader

    async def listed(self, status: Status | None, cursor: str | None, limit: int) -> GamePage:
        places = await self._node.database.read(games.listed, status, place_of(cursor), limit + 1)
        return await self._page(places, limit)

    async def history(self, player: str, cursor: str | None, limit: int) -> GamePage:
        await self._node.database.read(profile, player)
        places = await self._node.database.read(
            results.history, player, place_of(cursor), limit + 1
        )
        return await self._page(places, limit)

    async def _page(self, places: Sequence[Place], limit: int) -> GamePage:
        items = await self._reader.summaries([game_id for _, game_id in places[:limit]])
        return {"items": items, "next": cursor_after(places, limit)}
