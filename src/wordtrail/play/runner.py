"""The only way to change a game: decide under its lock, commit, and then tell."""

import asyncio
from collections.abc import Callable, Sequence
from typing import TypeVar

from sqlalchemy import Connection
from sqlalchemy.exc import SQLAlchemyError

from wordtrail.play.cache import GameCache
from wordtrail.play.transaction import GameTransaction
from wordtrail.rules.actions.commands import Command
from wordtrail.rules.model.draft import Draft, Step
from wordtrail.rules.views.notices import Notice, notices_of
from wordtrail.runtime.node import Node
from wordtrail.store import notices
from wordtrail.store.writer import BatchResult

T = TypeVar("T")

# Hears one game's new steps, on the event loop, after their commit.
Listener = Callable[[Sequence[Step]], None]
NoticeListener = Callable[[Sequence[Notice]], None]


class CommandRunner:
    def __init__(self, node: Node, cache: GameCache) -> None:
        self._node = node
        self._cache = cache
        self._listeners: list[Listener] = []
        self._notice_listeners: list[NoticeListener] = []

    def listen(self, listener: Listener) -> None:
        self._listeners.append(listener)

    def listen_for_notices(self, listener: NoticeListener) -> None:
        self._notice_listeners.append(listener)

    def command(
        self, game_id: str, command: Command, arrived: int | None = None
    ) -> asyncio.Future[Draft]:
        """The command is judged at the time `arrived` (or now), however long it then waits."""
        task = (game_id, command, arrived or self._node.clock())
        return self._node.writer.submit(self._batch, task)

    async def transact(self, work: Callable[[GameTransaction], T]) -> T:
        """For changes to several games at once. `work` may be run again, and is all or nothing."""

        def alone(connection: Connection, _: object) -> BatchResult:
            transaction = GameTransaction(connection, self._cache)
            return self._close(transaction, [work(transaction)])

        outcome: T = await self._node.writer.submit(alone, None)
        return outcome

    def _batch(
        self, connection: Connection, tasks: Sequence[tuple[str, Command, int]]
    ) -> BatchResult:
        transaction = GameTransaction(connection, self._cache)
        transaction.lock(game_id for game_id, _, _ in tasks)
        transaction.catch_up()
        outcomes: list[object] = []
        for task in tasks:
            try:
                outcomes.append(transaction.play(*task))
            except SQLAlchemyError:
                raise
            except Exception as error:
                # One bad command never fails its batch.
                outcomes.append(error)
        return self._close(transaction, outcomes)

    def _close(self, transaction: GameTransaction, outcomes: Sequence[object]) -> BatchResult:
        bus = self._node.bus
        noticed = [notice for steps in transaction.steps.values() for notice in notices_of(steps)]

        def announce() -> None:
            for game_id, steps in transaction.steps.items():
                bus.wake_others("game", game_id)
                for listener in self._listeners:
                    listener(steps)
            if noticed:
                bus.wake_others("notices")
                for notice_listener in self._notice_listeners:
                    notice_listener(noticed)

        transaction.flush()
        if noticed:
            notices.add(transaction.connection, bus.node_id, self._node.clock(), noticed)
        return BatchResult(outcomes, transaction.update_cache, announce)
