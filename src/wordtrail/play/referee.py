"""The only way to change a game: decide under its lock, commit, and then tell."""

import asyncio
from collections.abc import Callable, Sequence
from typing import TypeVar

from sqlalchemy import Connection
from sqlalchemy.exc import SQLAlchemyError

from wordtrail.node import Node
from wordtrail.play.ledger import Ledger
from wordtrail.play.shelf import Shelf
from wordtrail.rules.commands import Command
from wordtrail.rules.draft import Draft, Step
from wordtrail.store.writer import Done

T = TypeVar("T")

# Hears one game's new steps, on the event loop, after their commit.
Listener = Callable[[Sequence[Step]], None]


class Referee:
    def __init__(self, node: Node, shelf: Shelf) -> None:
        self._node = node
        self._shelf = shelf
        self._listeners: list[Listener] = []

    def listen(self, listener: Listener) -> None:
        self._listeners.append(listener)

    def command(self, game_id: str, command: Command) -> asyncio.Future[Draft]:
        """Judged as of now, however long it waits for its batch."""
        return self._node.writer.submit(self._batch, (game_id, command, self._node.clock()))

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
        def announce() -> None:
            for steps in ledger.steps.values():
                for listener in self._listeners:
                    listener(steps)

        ledger.flush()
        return Done(outcomes, ledger.shelve, announce)
