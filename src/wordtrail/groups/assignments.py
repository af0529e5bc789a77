"""Assignments: one board that each member plays alone, before it closes."""

from typing import NamedTuple

from sqlalchemy import Connection

from wordtrail.accounts.names import clean_label
from wordtrail.groups import assignment_views
from wordtrail.groups.assignment_views import AssignmentView
from wordtrail.groups.closing import AssignmentCloser
from wordtrail.groups.roles import as_leader, assignment_for, led_assignment
from wordtrail.play.dealer import Dealer, Dealt
from wordtrail.play.runner import CommandRunner
from wordtrail.play.transaction import GameTransaction
from wordtrail.rooms.opening import open_solo, request_hash
from wordtrail.rules.model.durations import DAY
from wordtrail.rules.model.game import Game
from wordtrail.rules.model.refusals import Refusal, invalid
from wordtrail.rules.model.settings import GameRequest
from wordtrail.rules.model.source import AssignmentTry
from wordtrail.rules.views.view import settings_view
from wordtrail.runtime.node import Node
from wordtrail.store import assignments, groups, league
from wordtrail.store.assignments import Assignment, Try
from wordtrail.store.ids import id_for

MAX_TITLE = 120
MOST_TRIES = 20
MOST_OPEN = 100
MOST_DAYS_AHEAD = 400


class AssignmentRequest(NamedTuple):
    title: str
    closes_at: int
    game: GameRequest
    tries: int
    request_id: str | None


class Assignments:
    def __init__(
        self, node: Node, runner: CommandRunner, dealer: Dealer, closer: AssignmentCloser
    ) -> None:
        self._node = node
        self._runner = runner
        self._dealer = dealer
        self._closer = closer

    async def create(self, group_id: str, leader: str, asked: AssignmentRequest) -> AssignmentView:
        node = self._node
        group = await node.database.read(as_leader, group_id, leader)
        title = clean_label(asked.title, "title", MAX_TITLE)
        _check_closing_time(asked.closes_at, node.clock())
        _, roster = await node.database.read(groups.head_count, group.id)
        request = asked.game.model_copy(update={"listed": False})
        settings, puzzle = await self._dealer.deal(request.within_group() if roster else request)
        assignment_id = id_for(leader, asked.request_id, group.id, title)

        def add(connection: Connection) -> None:
            as_leader(connection, group.id, leader, lock=True)
            if assignments.find(connection, assignment_id):
                return
            if assignments.count_open(connection, group.id) >= MOST_OPEN:
                raise Refusal(
                    "invalid_request",
                    f"{MOST_OPEN} are open. Close one first.",
                    "too_many_assignments",
                    most=MOST_OPEN,
                )
            new = Assignment(
                assignment_id,
                group.id,
                title,
                asked.tries,
                stage="open",
                created_at=node.clock(),
                closes_at=asked.closes_at,
                settings=settings_view(settings, puzzle),
            )
            assignments.add(connection, new, puzzle)

        await node.writer.write(add)
        return await self._view(assignment_id, leader)

    async def _view(self, assignment_id: str, leader: str) -> AssignmentView:
        now = self._node.clock()
        return await self._node.database.read(assignment_views.one, assignment_id, leader, now)

    async def change(
        self, assignment_id: str, leader: str, title: str | None, closes_at: int | None
    ) -> AssignmentView:
        def change(connection: Connection) -> None:
            found = led_assignment(connection, assignment_id, leader, lock=True)
            if title is not None:
                assignments.change(
                    connection, found.id, title=clean_label(title, "title", MAX_TITLE)
                )
            if closes_at is not None:
                _check_open(found, self._node.clock())
                _check_closing_time(closes_at, self._node.clock())
                assignments.change(connection, found.id, closes_at=closes_at)

        await self._node.writer.write(change)
        return await self._view(assignment_id, leader)

    async def close(self, assignment_id: str, leader: str) -> AssignmentView:
        def bring_forward(connection: Connection) -> None:
            found = led_assignment(connection, assignment_id, leader, lock=True)
            assignments.change(
                connection, found.id, closes_at=min(found.closes_at, self._node.clock())
            )

        await self._node.writer.write(bring_forward)
        await self._closer.close_due(id=assignment_id)
        return await self._view(assignment_id, leader)

    async def close_all(self, group_id: str, leader: str) -> None:
        """Call this before deleting a group, or its members' tries would stay sealed for good."""

        def bring_forward(connection: Connection) -> None:
            group, now = as_leader(connection, group_id, leader, lock=True), self._node.clock()
            for found in assignments.open_for(connection, leader, now):
                if found.group_id == group.id:
                    assignments.change(connection, found.id, closes_at=now)

        await self._node.writer.write(bring_forward)
        await self._closer.close_due(group_id=group_id)

    async def delete(self, assignment_id: str, leader: str) -> None:
        def delete(connection: Connection) -> None:
            found = led_assignment(connection, assignment_id, leader, lock=True)
            league.take_back(connection, found.id)
            assignments.drop(connection, found.id)

        # Its tries stay in their players' histories, so they must end and be unsealed.
        await self.close(assignment_id, leader)
        await self._node.writer.write(delete)

    async def play(self, assignment_id: str, player: str, request_id: str | None) -> Game:
        request_key = request_hash(player, request_id, ["assignment", assignment_id])

        def play(transaction: GameTransaction) -> Game:
            connection, now = transaction.connection, self._node.clock()
            found, _ = assignment_for(connection, assignment_id, player, lock=True)
            if earlier := transaction.opened_by(request_key):
                return earlier
            own = assignments.tries_at(connection, [found.id], player_id=player)
            if own and (own[-1].score is None or len(own) >= found.tries or not found.is_open(now)):
                return transaction.game(own[-1].game_id)
            _check_open(found, now)
            game = open_solo(
                transaction,
                Dealt(*assignments.board_of(connection, found.id)),
                AssignmentTry(found.id),
                player,
                now,
                request_key=request_key,
                group=found.group_id,
            )
            assignments.add_try(connection, Try(found.id, player, len(own) + 1, game.id))
            return game

        return await self._runner.transact(play)


def _check_open(assignment: Assignment, now: int) -> None:
    if not assignment.is_open(now):
        raise Refusal("not_open", "This assignment has closed.", "assignment_closed")


def _check_closing_time(closes_at: int, now: int) -> None:
    if not now < closes_at <= now + MOST_DAYS_AHEAD * DAY:
        unit = " A number is in milliseconds since 1970." if closes_at < now // 100 else ""
        raise invalid(
            "closes_at",
            f"it must be in the next {MOST_DAYS_AHEAD} days.{unit}",
            "closing_time",
            days=MOST_DAYS_AHEAD,
        )
