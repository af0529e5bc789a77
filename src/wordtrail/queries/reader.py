"""Reading games as they are in the database now, whichever node wrote them."""

from collections.abc import Sequence

from sqlalchemy import Connection

from wordtrail.play.access import check_visible, read_viewer, visible
from wordtrail.play.cache import GameCache
from wordtrail.rooms.codes import find_room
from wordtrail.rooms.presence import Presence
from wordtrail.rules.actions.rematch import check_may_follow
from wordtrail.rules.model.game import Game
from wordtrail.rules.model.refusals import no_such_game
from wordtrail.rules.model.shapes import GameSummary, GameView
from wordtrail.rules.views.view import summary, view, with_names
from wordtrail.runtime.node import Node
from wordtrail.store import players, rooms, summaries
from wordtrail.store.rooms import StoredRoom


class Reader:
    def __init__(self, node: Node, cache: GameCache, presence: Presence) -> None:
        self._node = node
        self._cache = cache
        self._presence = presence

    async def by_id(self, game_id: str, viewer: str | None) -> GameView:
        found, names = await self._node.database.read(self._with_names, [game_id], viewer)
        if not found:
            raise no_such_game()
        return await self._view(found[0], viewer, names)

    async def by_code(self, code: str, viewer: str | None) -> GameView:
        stored = await self._node.database.read(find_room, code, viewer, self._node.clock())
        return _with_code(await self.by_id(stored.game_id, viewer), stored)

    async def current(self, game_id: str, viewer: str | None) -> GameView:
        """The current round of this game's room."""

        def find(connection: Connection) -> StoredRoom:
            named = self._cache.one(connection, game_id)
            check_visible(connection, named, viewer)
            stored = rooms.by_id(connection, named.room.id)
            check_may_follow(named, self._cache.one(connection, stored.game_id), viewer)
            return stored

        stored = await self._node.database.read(find)
        return _with_code(await self.by_id(stored.game_id, viewer), stored)

    async def show(self, game: Game, viewer: str | None) -> GameView:
        """A game as a command has just left it."""
        return await self._view(game, viewer, {})

    async def summaries(self, ids: Sequence[str], viewer: str | None) -> list[GameSummary]:
        """Without the games that the viewer may not see."""

        def read(connection: Connection) -> list[GameSummary]:
            shown = summaries.of(connection, ids)
            named = {row["id"] for it in shown.values() for row in it["players"]}
            names = players.names(
                connection, named.union(filter(None, (it["host"] for it in shown.values())))
            )
            shown = {i: with_names(it, names, family=self._node.family) for i, it in shown.items()}
            found, names = self._with_names(connection, [i for i in ids if i not in shown], viewer)
            shown |= {game.id: summary(game, names) for game in found}
            return [shown[game_id] for game_id in ids if game_id in shown]

        return await self._node.database.read(read)

    async def _view(self, game: Game, viewer: str | None, names: dict[str, str]) -> GameView:
        game = await self._presence.see(game, viewer)
        if not names.keys() >= set(game.named):
            names = await self._node.database.read(players.names, game.named)
        return view(game, await read_viewer(self._node, game, viewer), names, self._node.clock())

    def _with_names(
        self, connection: Connection, ids: Sequence[str], viewer: str | None
    ) -> tuple[list[Game], dict[str, str]]:
        by_id = self._cache.current(connection, ids)
        found = visible(connection, (by_id[i] for i in ids if i in by_id), viewer)
        return found, players.names(connection, {p for game in found for p in game.named})


def _with_code(shown: GameView, stored: StoredRoom) -> GameView:
    """A game holds the code that it opened with, which the room may have lost since."""
    if shown["room"]["code"]:
        shown["room"]["code"] = stored.room.code if stored.has_code else None
    return shown
