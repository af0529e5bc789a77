"""Live's standings. A node reads them once a second at most, however many ask or watch."""

import asyncio
from contextlib import suppress

import msgspec
from sqlalchemy import Connection

from wordtrail.play.feed import Watcher
from wordtrail.rules.model.live_clock import PLAY_MS, ends_at, phase_at, round_at, starts_at
from wordtrail.rules.sources.live import Standings, bot_entries
from wordtrail.rules.views.live_view import LiveView, RoundViews
from wordtrail.runtime.node import Node
from wordtrail.store import live
from wordtrail.store.database import StoreError
from wordtrail.store.sql import chunks

FRESH_MS = 800
# This long after a round ends, every word that came in time has been committed.
FINAL_MS = 1000
# Final standings are still read this often, for changed names and very slow commits.
FINAL_FRESH_MS = 5000
SENDS_AT_ONCE = 100


class LiveStandings:
    def __init__(self, node: Node, language: str) -> None:
        self._node = node
        self._language = language
        self._latest: RoundViews | None = None
        self._read_at = 0
        self._reading = asyncio.Lock()
        # Each with the last view that it was sent, without the clock.
        self._watchers: dict[Watcher, LiveView | None] = {}
        self._sending = False

    async def view(self, viewer: str | None) -> LiveView:
        views = await self._current()
        # Somebody who has only just joined must find themselves in it.
        if viewer and viewer not in views.games:
            asked_at = self._node.clock()
            if await self._node.database.read(live.game_of, self._language, views.number, viewer):
                views = await self._current(since=asked_at + 1)
        return views.view(viewer, self._node.clock())

    async def watch(self, watcher: Watcher) -> None:
        first = await self.view(watcher.player)
        self._watchers[watcher] = None
        self._send(watcher, first)
        if not self._sending:
            self._sending = True
            self._node.tasks.soon(self._send_while_watched())

    def unwatch(self, watcher: Watcher) -> None:
        self._watchers.pop(watcher, None)

    async def _current(self, since: int = 0) -> RoundViews:
        async with self._reading:
            while True:
                now, latest = self._node.clock(), self._latest
                if latest and latest.number == round_at(now) and self._is_fresh(latest, since, now):
                    return latest
                self._latest = await self._node.database.read(_read, self._language, now)
                self._read_at, since = now, 0
                if self._latest.number == round_at(self._node.clock()):
                    return self._latest

    def _is_fresh(self, latest: RoundViews, since: int, now: int) -> bool:
        is_due_final = (
            not latest.is_final and self._read_at < ends_at(latest.number) + FINAL_MS <= now
        )
        lasts_ms = FINAL_FRESH_MS if latest.is_final else FRESH_MS
        return self._read_at >= since and now - self._read_at < lasts_ms and not is_due_final

    async def _send_while_watched(self) -> None:
        while self._watchers:
            with suppress(StoreError):
                await self._send_to_all()
            # A change of phase is told at once.
            await asyncio.sleep(min(FRESH_MS, phase_at(self._node.clock())[1] + 5) / 1000)
        self._sending = False

    async def _send_to_all(self) -> None:
        views = await self._current()
        for some in chunks(self._watchers, SENDS_AT_ONCE):
            now = self._node.clock()
            for watcher in some if views.number == round_at(now) else ():
                self._send(watcher, views.view(watcher.player, now))
            await asyncio.sleep(0.001)

    def _send(self, watcher: Watcher, shown: LiveView) -> None:
        unclocked: LiveView = {**shown, "ms_left": 0}
        if self._watchers.get(watcher, unclocked) != unclocked:
            self._watchers[watcher] = unclocked
            watcher.deliver(msgspec.json.encode(shown))


def _read(connection: Connection, language: str, now: int) -> RoundViews:
    number = round_at(now)
    is_final = now >= ends_at(number) + FINAL_MS
    stored = live.entries(connection, language, number, words=is_final)
    board = live.board_of(connection, language, number) if stored else None
    elapsed_ms = min(now - starts_at(number), PLAY_MS)
    listed = sum(entry.listed for entry, _ in stored)
    bots = bot_entries(board, max(1, listed), elapsed_ms) if board else []
    standings = Standings([*(entry for entry, _ in stored), *bots])
    games = {entry.player: game_id for entry, game_id in stored}
    return RoundViews(
        language, number, standings, games, board.puzzle if board and is_final else None
    )
