"""Keeps an absent host or a deleted player from holding up the people who are in a room."""

from sqlalchemy import Connection

from wordtrail.play.cache import GameCache
from wordtrail.play.runner import CommandRunner
from wordtrail.rooms.presence import Presence, recently_seen
from wordtrail.rules.actions.commands import Command, DropDeleted, ReplaceHost, TakeOver
from wordtrail.rules.model.durations import MINUTE
from wordtrail.rules.model.game import Game
from wordtrail.rules.model.names import FORMER_PLAYER
from wordtrail.runtime.node import Node
from wordtrail.runtime.timing import logging_errors
from wordtrail.store import groups, players, rooms
from wordtrail.store.presence import last_seen

SWEEP_SECONDS = 10
AWAY_MS = 2 * MINUTE


class AbsenceSweep:
    def __init__(
        self, node: Node, runner: CommandRunner, cache: GameCache, presence: Presence
    ) -> None:
        self._node = node
        self._runner = runner
        self._cache = cache
        self._presence = presence
        node.tasks.every(SWEEP_SECONDS, self._sweep)

    async def _sweep(self) -> None:
        now = self._node.clock()
        await self._presence.save()
        if visited := self._presence.take_visited_rooms():
            for game_id, command in await self._node.database.read(self._due, visited, now):
                await logging_errors(self._runner.command(game_id, command))

    def _due(
        self, connection: Connection, visited: set[str], now: int
    ) -> list[tuple[str, Command]]:
        games = self._cache.current(connection, rooms.current_games(connection, visited)).values()
        names = players.names(connection, {p for game in games for p in _needed_in(game)})
        seen_in = last_seen(connection, visited)
        due: list[tuple[str, Command]] = []
        for game in games:
            seen = seen_in.get(game.room.id, {})
            if deleted := frozenset(p for p in _needed_in(game) if names[p] == FORMER_PLAYER):
                if game.room.owner in deleted and (
                    group := groups.owner_of_room(connection, game.room)
                ):
                    # Or else a pupil would inherit the room of their class.
                    teachers = groups.teachers(connection, group.id)
                    due += [(game.id, TakeOver(heir, plays=False)) for heir in teachers[:1]]
                due.append((game.id, DropDeleted(deleted)))
            elif game.host and self._is_away(game, seen.get(game.host, 0), now):
                due.append((game.id, ReplaceHost(game.host, frozenset(recently_seen(seen, now)))))
        return due

    def _is_away(self, game: Game, host_seen_at: int, now: int) -> bool:
        away_ms = now - max(host_seen_at, self._presence.since)
        return away_ms >= AWAY_MS and not game.room.only_hosts(game.host)


def _needed_in(game: Game) -> set[str]:
    return {*game.staying, *filter(None, [game.host, game.room.owner])}
