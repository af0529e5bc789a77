"""Acts on deadlines. They are read from the database, so they outlive the node that set them."""

import asyncio
from collections.abc import Sequence

from wordtrail.play.runner import CommandRunner
from wordtrail.rules.actions.clock import due_at
from wordtrail.rules.actions.commands import Tick
from wordtrail.rules.model.draft import Step
from wordtrail.runtime.node import Node
from wordtrail.store import games

POLL_SECONDS = 0.5
# A deadline this near gets its own timer, so that it does not wait for a poll.
HORIZON_MS = 1000


class Timekeeper:
    def __init__(self, node: Node, runner: CommandRunner) -> None:
        self._node = node
        self._runner = runner
        self._timers: dict[str, asyncio.TimerHandle] = {}
        runner.listen(self._on_commit)
        node.tasks.every(POLL_SECONDS, self._poll)

    async def _poll(self) -> None:
        horizon = self._node.clock() + HORIZON_MS
        for game_id, due in await self._node.database.read(games.due_before, horizon):
            self._set(game_id, due)

    def _on_commit(self, steps: Sequence[Step]) -> None:
        game = steps[-1][1]
        due = due_at(game)
        if due is not None and due < self._node.clock() + HORIZON_MS:
            self._set(game.id, due)

    def _set(self, game_id: str, due: int) -> None:
        if timer := self._timers.get(game_id):
            timer.cancel()
        # Timers may fire a little early, and an early tick does nothing.
        wait = (due - self._node.clock() + 3) / 1000
        self._timers[game_id] = asyncio.get_running_loop().call_later(wait, self._tick, game_id)

    def _tick(self, game_id: str) -> None:
        del self._timers[game_id]
        self._node.tasks.soon(self._runner.command(game_id, Tick()))
