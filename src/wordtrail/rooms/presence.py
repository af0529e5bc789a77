"""Who is in which room, so that an absent host or a deleted player does not hold it up.

A player is there while they watch one of the room's games, or keep asking about one.
"""

from contextlib import suppress

from sqlalchemy import Connection

from wordtrail.play.feed import Feed
from wordtrail.play.runner import CommandRunner
from wordtrail.rules.actions.commands import Leave, ReplaceHost
from wordtrail.rules.model.durations import MINUTE, SECOND
from wordtrail.rules.model.game import Game
from wordtrail.rules.model.names import FORMER_PLAYER
from wordtrail.rules.model.refusals import Refusal
from wordtrail.runtime.node import Node
from wordtrail.store import players, rooms

SWEEP_SECONDS = 10
AWAY_MS = 2 * MINUTE
HERE_MS = 30 * SECOND


class Presence:
    def __init__(self, node: Node, runner: CommandRunner, feed: Feed) -> None:
        self._node = node
        self._runner = runner
        self._feed = feed
        self._games: dict[str, Game] = {}
        self._people: set[tuple[str, str]] = set()
        # Nobody was away while the server was.
        self._since = node.clock()
        node.tasks.every(SWEEP_SECONDS, self.sweep)

    def note(self, game: Game, player: str | None) -> None:
        if player and game.settings.max_players > 1 and game.belongs(player):
            self._games[game.id] = game
            self._people.add((game.room.id, player))

    async def sweep(self) -> None:
        for game, player in self._feed.audience():
            self.note(game, player)
        games = [game for game in self._games.values() if not game.over]
        people, self._games, self._people = self._people, {}, set()
        if people:
            await self._replace_absent_hosts(games, people)
            await self._remove_deleted_players(games)

    async def _remove_deleted_players(self, games: list[Game]) -> None:
        here = [(g.id, p) for g in games for p in {*g.staying, *filter(None, [g.host])}]
        names = await self._node.database.read(players.names, {player for _, player in here})
        for game_id, player in here:
            if names[player] == FORMER_PLAYER:
                # Another node may have done it.
                with suppress(Refusal):
                    await self._runner.command(game_id, Leave(player=player))

    async def _replace_absent_hosts(self, games: list[Game], people: set[tuple[str, str]]) -> None:
        now = self._node.clock()
        doubtful = [g for g in games if (g.room.id, g.host) not in people]

        def exchange(connection: Connection) -> dict[str, dict[str, int]]:
            rooms.mark_seen(connection, people, now)
            rooms.forget_seen(connection, now - 2 * AWAY_MS)
            return rooms.last_seen(connection, {game.room.id for game in doubtful})

        seen_in = await self._node.writer.write(exchange)
        for game in doubtful:
            seen = seen_in.get(game.room.id, {})
            if game.host and now - max(seen.get(game.host, 0), self._since) >= AWAY_MS:
                present = frozenset(p for p, at in seen.items() if now - at <= HERE_MS)
                await self._runner.command(game.id, ReplaceHost(game.host, present))
