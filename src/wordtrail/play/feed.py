"""Sends each game's news to its watchers: a snapshot, then every change, in order and with no gap.

Steps committed by this node arrive directly. Anything else (a gap, a newcomer's name, another
node's work) is read from the database.
"""

import asyncio
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass

import msgspec
from sqlalchemy import Connection

from wordtrail.play.access import read_viewer, viewer_for
from wordtrail.play.cache import GameCache
from wordtrail.play.runner import CommandRunner
from wordtrail.rules.model.draft import Draft, Step
from wordtrail.rules.model.events import (
    CountdownBegan,
    Event,
    Expected,
    HostChanged,
    Joined,
    Started,
)
from wordtrail.rules.model.game import Game
from wordtrail.rules.model.refusals import Refusal
from wordtrail.rules.views.changes import LightNews, light_snapshot
from wordtrail.rules.views.news import News, can_wait, news_of, whole_game
from wordtrail.runtime.node import Node
from wordtrail.runtime.timing import BatchQueue
from wordtrail.store import games, players

SCORES_SECONDS = 0.7
POLL_SECONDS = 1.0
NAMES_SECONDS = 10
# The pause after reading several games' new events, so that the next read takes more at once.
REST_SECONDS = 0.1


@dataclass(eq=False, slots=True)
class Watcher:
    player: str | None
    deliver: Callable[[bytes], None]
    # Whom the game's views are built for: the player, or a role that may see more.
    viewer: str | None = None
    wants_changes: bool = False

    def refuse(self, refusal: Refusal) -> None:
        self.deliver(
            msgspec.json.encode({"type": refusal.code, "seq": 0, "detail": refusal.detail})
        )


class _Channel:
    """One watched game. `game` is the state after `unsent`."""

    __slots__ = ("game", "light", "names", "renamed", "timer", "unsent", "watchers")

    def __init__(self, game: Game) -> None:
        self.game = game
        self.names: dict[str, str] = {}
        # None until a watcher asks for only the changes.
        self.light: LightNews | None = None
        # Whether a name may have changed since it was read.
        self.renamed = True
        self.watchers: set[Watcher] = set()
        self.unsent: list[Step] = []
        self.timer: asyncio.TimerHandle | None = None


class Feed:
    def __init__(self, node: Node, runner: CommandRunner, cache: GameCache) -> None:
        self._node = node
        self._cache = cache
        self._channels: dict[str, _Channel] = {}
        self._behind = BatchQueue(node.tasks, self._catch_up_on)
        self._reading = asyncio.Lock()
        self._watcher_listeners: list[Callable[[Game, list[str]], None]] = []
        runner.listen(self._on_commit)
        node.bus.listen("player", self._player_changed)
        node.bus.listen("game", self._game_changed)
        node.bus.listen("group", lambda _: node.tasks.soon(self._check_members()))
        node.tasks.every(NAMES_SECONDS, self._check_members)
        node.tasks.every(POLL_SECONDS, self._poll)
        node.tasks.every(NAMES_SECONDS, self._poll_names)

    def listen_for_watchers(self, listener: Callable[[Game, list[str]], None]) -> None:
        """Told of each new watcher, and of all watchers when a round starts."""
        self._watcher_listeners.append(listener)

    async def watch(self, game_id: str, watcher: Watcher) -> None:
        async with self._reading:
            channel = self._channels.get(game_id) or _Channel(
                await self._node.database.read(self._cache.one, game_id)
            )
            watcher.viewer = await read_viewer(self._node, channel.game, watcher.player)
            channel.renamed = True
            await self._catch_up([channel])
            self._send_unsent(channel)
            self._channels[game_id] = channel
            channel.watchers.add(watcher)
            present = channel.game, channel.names, self._node.clock()
            if watcher.wants_changes:
                channel.light = channel.light or LightNews(*present)
                _send(light_snapshot(*present), [watcher])
            else:
                _send(whole_game("snapshot", *present), [watcher])
            self._report_watchers(channel.game, [watcher])
            # A commit made during the reads above was not sent, if the channel is new.
            newest = self._cache.peek(game_id)
            if newest and newest.seq > channel.game.seq:
                self._behind.add(game_id)

    def unwatch(self, game_id: str, watcher: Watcher) -> None:
        if channel := self._channels.get(game_id):
            channel.watchers.discard(watcher)
            if not channel.watchers:
                del self._channels[game_id]

    def audience(self) -> Iterator[tuple[Game, str]]:
        """Every known player who is watching a game on this node."""
        for channel in self._channels.values():
            yield from ((channel.game, w.player) for w in channel.watchers if w.player)

    def _on_commit(self, steps: Sequence[Step]) -> None:
        game = steps[-1][1]
        channel = self._channels.get(game.id)
        if channel is None:
            return
        follows_on = steps[0][1].seq == channel.game.seq + 1
        if follows_on and not _newcomers(event for event, _ in steps):
            self._extend(channel, steps)
        elif game.seq > channel.game.seq:
            self._behind.add(game.id)

    def _game_changed(self, game_id: str) -> None:
        if game_id in self._channels or self._reading.locked():
            self._behind.add(game_id)

    async def _poll_names(self) -> None:
        shown = {p: name for c in self._channels.values() for p, name in c.names.items()}
        for player, name in (await self._node.database.read(players.names, shown)).items():
            if name != shown[player]:
                self._player_changed(player)

    async def _check_members(self) -> None:
        """Stop sending a group's games to those who have left it, or no longer lead it."""
        channels = [channel for channel in self._channels.values() if channel.game.room.group]
        watching = [(channel.game, w) for channel in channels for w in channel.watchers]
        if watching:
            refused = await self._node.database.read(_refused, watching, self._node.clock())
            for game, watcher, refusal in refused:
                self.unwatch(game.id, watcher)
                watcher.refuse(refusal)

    def _player_changed(self, player: str) -> None:
        for game_id, channel in self._channels.items():
            if player in channel.names:
                channel.renamed = True
                self._behind.add(game_id)

    async def _poll(self) -> None:
        if self._channels:
            seqs = await self._node.database.read(games.seqs, list(self._channels))
            for game_id, seq in seqs.items():
                if game_id in self._channels and seq > self._channels[game_id].game.seq:
                    self._behind.add(game_id)

    async def _catch_up_on(self, ids: list[str]) -> None:
        async with self._reading:
            await self._catch_up([self._channels[i] for i in set(ids) if i in self._channels])
        await asyncio.sleep(REST_SECONDS if len(ids) > 1 else 0)

    async def _catch_up(self, channels: list[_Channel]) -> None:
        known = [(c.game, [*c.names] if c.renamed else None) for c in channels]
        for channel in channels:
            channel.renamed = False
        read = await self._node.database.read(_read_new_steps, known)
        for channel, (steps, names) in zip(channels, read, strict=True):
            renamed = any(channel.names.get(player, name) != name for player, name in names.items())
            channel.names = channel.names | names
            if steps := [step for step in steps if step[1].seq > channel.game.seq]:
                self._extend(channel, steps)
            if renamed:
                self._send_unsent(channel)
                now = self._node.clock()
                _tell_all(channel, whole_game("renamed", channel.game, channel.names, now), now)

    def _extend(self, channel: _Channel, steps: Sequence[Step]) -> None:
        channel.game = steps[-1][1]
        channel.unsent += steps
        if any(isinstance(event, CountdownBegan | Started) for event, _ in steps):
            self._report_watchers(channel.game, channel.watchers)
        if channel.timer is None:
            self._send_and_pause(channel)
        elif not all(map(can_wait, steps)):
            self._send_unsent(channel)

    def _report_watchers(self, game: Game, watchers: Iterable[Watcher]) -> None:
        known = [watcher.player for watcher in watchers if watcher.player]
        for listener in self._watcher_listeners:
            listener(game, known)

    def _send_and_pause(self, channel: _Channel) -> None:
        channel.timer = None
        if channel.unsent:
            self._send_unsent(channel)
            loop = asyncio.get_running_loop()
            channel.timer = loop.call_later(SCORES_SECONDS, self._send_and_pause, channel)

    def _send_unsent(self, channel: _Channel) -> None:
        steps, channel.unsent = channel.unsent, []
        now = self._node.clock()
        for news in news_of(steps, channel.names, now):
            _tell_all(channel, news, now)


def _tell_all(channel: _Channel, news: News, now: int) -> None:
    lighter = channel.light.lighter(news, channel.names, now) if channel.light else news
    if lighter is news:
        _send(news, channel.watchers)
    else:
        _send(news, (watcher for watcher in channel.watchers if not watcher.wants_changes))
        _send(lighter, (watcher for watcher in channel.watchers if watcher.wants_changes))


def _send(news: News, watchers: Iterable[Watcher]) -> None:
    encoded: dict[Hashable, bytes] = {}
    for watcher in watchers:
        audience = news.audience(watcher.viewer)
        if audience not in encoded:
            encoded[audience] = msgspec.json.encode(news.message(watcher.viewer))
        watcher.deliver(encoded[audience])


def _refused(
    connection: Connection, watching: list[tuple[Game, Watcher]], now: int
) -> list[tuple[Game, Watcher, Refusal]]:
    refused = []
    for game, watcher in watching:
        try:
            viewer_for(connection, game, watcher.player, now)
        except Refusal as refusal:
            refused.append((game, watcher, refusal))
    return refused


def _newcomers(events: Iterable[Event]) -> list[str]:
    """Those whose names the game's watchers may not have needed before."""
    return [event.player for event in events if isinstance(event, Joined | Expected | HostChanged)]


def _read_new_steps(
    connection: Connection, known: list[tuple[Game, list[str] | None]]
) -> list[tuple[list[Step], dict[str, str]]]:
    """For each game, the steps that follow it and the names of their newcomers.

    A game that comes with a list of players gets their names too, and those of all its people.
    """
    logs = games.logs(connection, {game.id: game.seq for game, _ in known})
    read = []
    for game, named in known:
        draft = Draft(game, 0)
        for event in logs[game.id]:
            draft.add(event)
        wanted = {*_newcomers(logs[game.id]), *([] if named is None else [*named, *game.named])}
        read.append((draft.steps, players.names(connection, wanted)))
    return read
