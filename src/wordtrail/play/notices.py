"""Hands out notices: to those who watch the lobby, and to players on all their connections."""

from collections.abc import Iterable

import msgspec
from msgspec.structs import replace
from sqlalchemy import Connection

from wordtrail.play.feed import Watcher
from wordtrail.play.runner import CommandRunner
from wordtrail.rules.model.durations import MINUTE
from wordtrail.rules.views.notices import Notice
from wordtrail.runtime.node import Node
from wordtrail.runtime.timing import BatchQueue
from wordtrail.store import groups, notices, players

POLL_SECONDS = 1.0
# A notice gets its time before it is committed, so each read goes back this far for late ones.
WOKEN_MS = 1000
POLLED_MS = 10_000


class NoticeBroadcaster:
    def __init__(self, node: Node, runner: CommandRunner) -> None:
        self._node = node
        self._lobby: set[Watcher] = set()
        self._inboxes: dict[str | None, set[Watcher]] = {}
        self._unsent = BatchQueue(node.tasks, self._send)
        self._seen: dict[str, int] = {}
        self._since = node.clock()
        self._reads = BatchQueue(node.tasks, self._read)
        runner.listen_for_notices(self._post)
        node.bus.listen("notices", lambda _: self._reads.add(WOKEN_MS))
        node.tasks.every(POLL_SECONDS, lambda: self._read([POLLED_MS]))
        node.tasks.every(60, lambda: node.writer.write(notices.sweep, node.clock() - MINUTE))

    def watch_lobby(self, watcher: Watcher) -> None:
        self._lobby.add(watcher)

    def notify(self, watcher: Watcher) -> None:
        self._inboxes.setdefault(watcher.player, set()).add(watcher)

    def forget(self, watcher: Watcher) -> None:
        self._lobby.discard(watcher)
        if inbox := self._inboxes.get(watcher.player):
            inbox.discard(watcher)
            if not inbox:
                del self._inboxes[watcher.player]

    async def _read(self, looking_back: list[int]) -> None:
        """Pass on the other nodes' notices."""
        node, now = self._node, self._node.clock()
        if not (self._lobby or self._inboxes):
            self._since = now
            return
        since = max(self._since, now - max(looking_back))
        for name, at, body in await node.database.read(
            notices.from_others, node.bus.node_id, since
        ):
            if name not in self._seen:
                self._seen[name] = at
                self._post(notices.decode(body))
        if POLLED_MS in looking_back:
            self._seen = {name: at for name, at in self._seen.items() if at > now - MINUTE}

    def _post(self, heard: Iterable[Notice]) -> None:
        for notice in heard:
            if self._audience(notice):
                self._unsent.add(notice)

    async def _send(self, unsent: list[Notice]) -> None:
        named = {player for notice in unsent for player in notice.named}
        names = await self._node.database.read(players.names, named)
        if any(notice.group for notice in unsent):
            unsent = await self._node.database.read(_within_groups, unsent)
        for notice in unsent:
            body = msgspec.json.encode(notice.message(names))
            for watcher in self._audience(notice):
                watcher.deliver(body)

    def _audience(self, notice: Notice) -> list[Watcher]:
        personal = [watcher for player in notice.to for watcher in self._inboxes.get(player, ())]
        return [*self._lobby, *personal] if notice.lobby else personal


def _within_groups(connection: Connection, unsent: list[Notice]) -> list[Notice]:
    """A game's log may still seat somebody who has left its group."""
    inside = {
        group: {member.player_id for member in groups.members(connection, group_id=group)}
        for group in {notice.group for notice in unsent if notice.group}
    }
    return [
        replace(it, to=tuple(inside[it.group].intersection(it.to))) if it.group else it
        for it in unsent
    ]
