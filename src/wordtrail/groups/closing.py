"""Closes assignments whose time has come.

Each step can be done again, by any node and after any crash. Only the last gives points, and it
does so once, under the group's lock.
"""

import asyncio

from sqlalchemy import Connection

from wordtrail.play.runner import CommandRunner
from wordtrail.rules.actions.commands import Command, Stop, Unseal
from wordtrail.runtime.node import Node
from wordtrail.runtime.timing import logging_errors
from wordtrail.store import assignments, groups, league
from wordtrail.store.assignments import Assignment
from wordtrail.store.sql import chunks

SWEEP_SECONDS = 1
# Tries are ended a few at a time, so that other games' words go in between.
TRIES_AT_ONCE = 25


class AssignmentCloser:
    def __init__(self, node: Node, runner: CommandRunner) -> None:
        self._node = node
        self._runner = runner
        node.tasks.every(SWEEP_SECONDS, self._sweep)

    async def close_due(self, **key: str) -> None:
        """Close those of one `id` or `group_id` that are due, without waiting for the sweep."""
        node = self._node
        for assignment_id in await node.database.read(assignments.due, node.clock(), **key):
            await self._close(assignment_id)

    async def _sweep(self) -> None:
        for assignment_id in await self._node.database.read(assignments.due, self._node.clock()):
            await logging_errors(self._close(assignment_id))

    async def _close(self, assignment_id: str) -> None:
        node = self._node
        tries = await node.writer.write(_begin_closing, assignment_id, node.clock())
        if tries is not None:
            # Every try ends before any answer is shown.
            await self._tell([it.game_id for it in tries if it.score is None], Stop())
            await self._tell([it.game_id for it in tries], Unseal())
            await node.writer.write(_give_points, assignment_id)

    async def _tell(self, game_ids: list[str], command: Command) -> None:
        for some in chunks(game_ids, TRIES_AT_ONCE):
            await asyncio.gather(*(self._runner.command(game_id, command) for game_id in some))


def _begin_closing(
    connection: Connection, assignment_id: str, now: int
) -> list[assignments.Try] | None:
    """Let no new try begin, and return the tries so far. None if it is no longer due."""
    locked = _locked(connection, assignment_id)
    if locked is None or locked[1].is_open(now):
        return None
    assignments.change(connection, assignment_id, stage="closing")
    return assignments.tries_at(connection, [assignment_id])


def _give_points(connection: Connection, assignment_id: str) -> None:
    if locked := _locked(connection, assignment_id):
        group = locked[0]
        best = assignments.best_tries(assignments.tries_at(connection, [assignment_id]))
        counted = [member.player_id for member in groups.contestants(connection, group.id)]
        scores = {player: best[player].score or 0 for player in counted if player in best}
        league.award(connection, group, assignment_id, scores)
        assignments.change(connection, assignment_id, stage="closed")


def _locked(connection: Connection, assignment_id: str) -> tuple[groups.Group, Assignment] | None:
    """None if it has been closed or deleted meanwhile."""
    before = assignments.find(connection, assignment_id)
    group = groups.lock(connection, before.group_id) if before else None
    found = assignments.find(connection, assignment_id)
    return (group, found) if group and found and found.stage != "closed" else None
