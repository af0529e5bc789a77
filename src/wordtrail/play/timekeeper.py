"""Acts on deadlines. They are read from the database, so they outlive the node that set them."""

import asyncio
from collections.abc import Sequence

from wordtrail.play.runner import CommandRunner
from wordtrail.rules.actions.clock import due_at
from wordtrail.rules.actions.commands import Tick
from wordtrail.rules.model.draft import Step
from wordtrail.runtime.node import Node
from wordtrail.runtime.timing import logging_errors
from wordtrail.store import games

POLL_SECONDS = 0.5
# A deadline this near gets its own timer, so that it does not wait for a poll.
HORIZON_MS = 1000
# Thousands of games may share a deadline. They take turns, and others' words go in between.
TICKS_AT_ONCE = 8


class Timekeeper:
    def __init__(self, node: Node, runner: CommandRunner) -> None:
        self._node = node
        self._runner = runner
        # By deadline, the games that have not had their tick yet.
        self._waiting: dict[int, set[str]] = {}
        runner.listen(self._on_commit)
        node.tasks.every(POLL_SECONDS, self._poll)

    async def _poll(self) -> None:
        horizon = self._node.clock() + HORIZON_MS
        for game_id, due in await self._node.database.read(games.due_before, horizon):
            self._add(game_id, due)

    def _on_commit(self, steps: Sequence[Step]) -> None:
        game = steps[-1][1]
        due = due_at(game)
        if due is not None and due < self._node.clock() + HORIZON_MS:
            self._add(game.id, due)

    def _add(self, game_id: str, due: int) -> None:
        if due not in self._waiting:
            self._waiting[due] = set()
            self._node.tasks.soon(self._tick_at(due))
        self._waiting[due].add(game_id)

    async def _tick_at(self, due: int) -> None:
        waiting = self._waiting[due]
        try:
            # Timers may fire a little early, and an early tick does nothing.
            await asyncio.sleep((due - self._node.clock() + 3) / 1000)
            while waiting:
                some = [waiting.pop() for _ in range(min(TICKS_AT_ONCE, len(waiting)))]
                ticks = [self._runner.command(game_id, Tick()) for game_id in some]
                await asyncio.gather(*map(logging_errors, ticks))
        finally:
            del self._waiting[due]
