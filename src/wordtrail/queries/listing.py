"""Lists of games, newest first. A cursor names a place, so new games never shift a page."""

from collections.abc import Sequence

from sqlalchemy import Connection
from typing_extensions import TypedDict

from wordtrail.accounts.players import profile
from wordtrail.queries.paging import cursor_after, place_of
from wordtrail.queries.reader import Reader
from wordtrail.rooms.presence import Presence
from wordtrail.rules.model.shapes import GameSummary, Status
from wordtrail.runtime.node import Node
from wordtrail.store import games, results, rounds
from wordtrail.store.sql import Place


class GamePage(TypedDict):
    items: list[GameSummary]
    next: str | None


class Listing:
    def __init__(self, node: Node, reader: Reader, presence: Presence) -> None:
        self._node = node
        self._reader = reader
        self._presence = presence

    async def listed(self, status: Status | None, cursor: str | None, limit: int) -> GamePage:
        before, seen_since = place_of(cursor), await self._presence.lobby_cutoff()
        places = await self._node.database.read(games.listed, status, seen_since, before, limit + 1)
        return await self._page(places, None, limit)

    async def history(
        self, player: str, viewer: str | None, cursor: str | None, limit: int
    ) -> GamePage:
        """A player's own history also holds the rounds that they hosted without playing."""

        def read(connection: Connection) -> list[Place]:
            profile(connection, player, viewer)
            places = results.history(connection, player, place_of(cursor), limit + 1)
            if viewer == player:
                places += rounds.hosted_by(connection, player, place_of(cursor), limit + 1)
            return sorted(places, reverse=True)

        return await self._page(await self._node.database.read(read), viewer, limit)

    async def _page(self, places: Sequence[Place], viewer: str | None, limit: int) -> GamePage:
        items = await self._reader.summaries([game_id for _, game_id in places[:limit]], viewer)
        return {"items": items, "next": cursor_after(places, limit)}
