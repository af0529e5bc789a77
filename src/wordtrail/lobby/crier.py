"""Hands out notices: to those who watch the lobby, and to players on all their connections."""

from collections.abc import Iterable, Sequence

import msgspec

from wordtrail.node import Node
from wordtrail.play.feed import Watcher
from wordtrail.play.referee import Referee
from wordtrail.rules.draft import Step
from wordtrail.rules.notices import Notice, notices_of
from wordtrail.store import players
from wordtrail.timing import Mailbag


class Crier:
    def __init__(self, node: Node, referee: Referee) -> None:
        self._node = node
        self._lobby: set[Watcher] = set()
        self._inboxes: dict[str | None, set[Watcher]] = {}
        self._unsent = Mailbag(node.chores, self._send)
        referee.listen(self._heard)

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

    def _heard(self, steps: Sequence[Step]) -> None:
        if self._lobby or self._inboxes:
            self._post(notices_of(steps))

    def _post(self, notices: Iterable[Notice]) -> None:
        for notice in notices:
            if self._audience(notice):
                self._unsent.add(notice)

    async def _send(self, notices: list[Notice]) -> None:
        named = {player for notice in notices for player in notice.named}
        names = await self._node.database.read(players.names, named)
        for notice in notices:
            body = msgspec.json.encode(notice.message(names))
            for watcher in self._audience(notice):
                watcher.deliver(body)

    def _audience(self, notice: Notice) -> list[Watcher]:
        personal = [watcher for player in notice.to for watcher in self._inboxes.get(player, ())]
        return [*self._lobby, *personal] if notice.lobby else personal
