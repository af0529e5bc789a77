"""Who is in which room. A player is there while they watch one of its games, or ask about one.

Each node collects what it sees, and saves it every few seconds for all nodes to read.
"""

import asyncio

from sqlalchemy import Connection

from wordtrail.play.feed import Feed
from wordtrail.play.runner import CommandRunner
from wordtrail.rules.actions.arriving import is_waited_for
from wordtrail.rules.actions.commands import Arrive
from wordtrail.rules.model.durations import MINUTE, SECOND
from wordtrail.rules.model.game import Game
from wordtrail.runtime.node import Node
from wordtrail.store import presence

# Somebody who was seen this recently is in the room now.
HERE_MS = 30 * SECOND
# A game with nobody seen for this long leaves the lobby.
LISTED_MS = 45 * SECOND
FORGOTTEN_MS = 4 * MINUTE
# If presence was saved this recently, listing the lobby need not save it again.
_FRESH_MS = 20 * SECOND


class Presence:
    def __init__(self, node: Node, runner: CommandRunner, feed: Feed) -> None:
        self._node = node
        self._runner = runner
        self._feed = feed
        # Nobody counts as away for the time before this node started.
        self.since = self._saved_at = node.clock()
        self._unsaved: dict[tuple[str, str], int] = {}
        # By room, the latest sighting in the last save.
        self._last_saved: dict[str, int] = {}
        self._visited: set[str] = set()
        self._lobby_is_stale = False
        self._saving = asyncio.Lock()
        feed.listen_for_watchers(self._see_watchers)

    def note(self, game: Game, player: str | None) -> None:
        is_shared = game.source.keeps_room or game.settings.listed or game.settings.max_players > 1
        if player and is_shared and (game.stays(player) or player == game.host):
            now = self._unsaved[game.room.id, player] = self._node.clock()
            saved = self._last_saved.get(game.room.id, game.created_at)
            self._lobby_is_stale |= game.settings.listed and now - saved > _FRESH_MS

    async def see(self, game: Game, player: str | None) -> Game:
        """Note a player who asks about a game, and return the game as their arrival leaves it."""
        self.note(game, player)
        if player and is_waited_for(game, player):
            return (await self._runner.command(game.id, Arrive((player,)))).game
        return game

    def take_visited_rooms(self) -> set[str]:
        """The rooms in which this node has seen somebody since the last call."""
        visited, self._visited = self._visited, set()
        return visited

    async def save(self) -> None:
        async with self._saving:
            for game, player in self._feed.audience():
                self._see_watchers(game, [player])
            seen, self._unsaved, self._lobby_is_stale = self._unsaved, {}, False
            now = self._node.clock()

            def write(connection: Connection) -> None:
                presence.mark_seen(connection, seen)
                presence.forget_seen(connection, now - FORGOTTEN_MS)

            if seen:
                await self._node.writer.write(write)
            by_time = sorted(seen.items(), key=lambda sighting: sighting[1])
            self._saved_at, self._last_saved = now, {room: at for (room, _), at in by_time}
            self._visited |= self._last_saved.keys()

    async def here(self, room_id: str) -> set[str]:
        await self.save()
        seen = await self._node.database.read(presence.last_seen, [room_id])
        return recently_seen(seen.get(room_id, {}), self._node.clock())

    async def lobby_cutoff(self) -> int:
        """The time since which somebody must have been seen in a game for it to be listed."""
        now = self._node.clock()
        if self._lobby_is_stale or self._saving.locked() or now - self._saved_at > _FRESH_MS:
            await self.save()
        return 0 if now - self.since < LISTED_MS else now - LISTED_MS

    def _see_watchers(self, game: Game, players: list[str]) -> None:
        for player in players:
            self.note(game, player)
        if waited_for := tuple(player for player in players if is_waited_for(game, player)):
            self._node.tasks.soon(self._runner.command(game.id, Arrive(waited_for)))


def recently_seen(last_seen: dict[str, int], now: int) -> set[str]:
    return {player for player, at in last_seen.items() if now - at <= HERE_MS}
