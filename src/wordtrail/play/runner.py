"""The only way to change a game: decide under its lock, commit, and then tell."""

import asyncio
from collections.abc import Callable, Sequence
from typing import TypeVar

from sqlalchemy import Connection
from sqlalchemy.exc import SQLAlchemyError

from wordtrail.play.cache import Shelf
from wordtrail.play.transaction import Ledger
from wordtrail.rules.actions.commands import Command
from wordtrail.rules.model.draft import Draft, Step
from wordtrail.rules.views.notices import Notice, notices_of
from wordtrail.runtime.node import Node
from wordtrail.store import notices
from wordtrail.store.writer import Done

T = TypeVar("T")

# Hears one game's new steps, on the event loop, after their commit.
Listener = Callable[[Sequence[Step]], None]
NoticeListener = Callable[[Sequence[Notice]], None]


class Referee:
    def __init__(self, node: Node, shelf: Shelf) -> None:
        self._node = node
        self._shelf = shelf
        self._listeners: list[Listener] = []
        self._notice_listeners: list[NoticeListener] = []

    def listen(self, listener: Listener) -> None:
        self._listeners.append(listener)

    def listen_for_notices(self, listener: NoticeListener) -> None:
        self._notice_listeners.append(listener)

    def command(
        self, game_id: str, command: Command, arrived: int | None = None
    ) -> asyncio.Future[Draft]:
        """Judged as of its arrival, or else of now, however long it waits for its batch."""
        task = (game_id, command, arrived or self._node.clock())
        return self._node.writer.submit(self._batch, task)

    async def transact(self, work: Callable[[Ledger], T]) -> T:
        """For changes to several games at once. `work` may be run again, and is all or nothing."""

        def alone(connection: Connection, _: object) -> Done:
            ledger = Ledger(connection, self._shelf)
            return self._close(ledger, [work(ledger)])

        outcome: T = await self._node.writer.submit(alone, None)
        return outcome

    def _batch(self, connection: Connection, tasks: Sequence[tuple[str, Command, int]]) -> Done:
        ledger = Ledger(connection, self._shelf)
        ledger.lock(game_id for game_id, _, _ in tasks)
        outcomes: list[object] = []
        for task in tasks:
            try:
                outcomes.append(ledger.play(*task))
            except SQLAlchemyError:
                raise
            except Exception as error:
                # One bad command never fails its batch.
                outcomes.append(error)
        return self._close(ledger, outcomes)

    def _close(self, ledger: Ledger, outcomes: Sequence[object]) -> Done:
        bus = self._node.bus
        noticed = [notice for steps in ledger.steps.values() for notice in notices_of(steps)]

        def announce() -> None:
            for game_id, steps in ledger.steps.items():
                bus.wake_others("game", game_id)
                for listener in self._listeners:
                    listener(steps)
            if noticed:
                bus.wake_others("notices")
                for notice_listener in self._notice_listeners:
                    notice_listener(noticed)

        ledger.flush()
        if noticed:
            notices.add(ledger.connection, bus.node_id, self._node.clock(), noticed)
        return Done(outcomes, ledger.shelve, announce)
