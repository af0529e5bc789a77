"""The queue for quick match. Every node pairs; players' row locks make each seating happen once."""

import random
from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import Connection
from typing_extensions import TypedDict

from wordtrail.accounts.privacy import refuse_pupil
from wordtrail.play.dealer import Dealer
from wordtrail.play.runner import CommandRunner
from wordtrail.play.transaction import GameTransaction
from wordtrail.rooms.opening import open_room
from wordtrail.rules.actions.commands import Join
from wordtrail.rules.model.durations import DAY, SECOND
from wordtrail.rules.model.settings import GameRequest, ModeName
from wordtrail.rules.model.source import Quick
from wordtrail.rules.modes.bots import new_bot
from wordtrail.rules.modes.modes import MODES
from wordtrail.rules.sources.pairing import BOT_MS, Pairing, Ticket, level_for, pair
from wordtrail.runtime.limits import COMMANDS, SOCKETS_OF_PLAYER
from wordtrail.runtime.node import Node
from wordtrail.runtime.timing import logging_errors
from wordtrail.store import accounts, players, records, tickets
from wordtrail.store.tickets import StoredTicket

PAIRING_SECONDS = 0.5
ASKED_MS = 15 * SECOND
# An open socket renews a ticket for this long, again and again.
SOCKET_MS = 3 * SECOND


class Queue(NamedTuple):
    """Players meet only within one."""

    mode: ModeName
    language: str


class QueueView(TypedDict):
    waiting: bool
    game_id: str | None
    mode: ModeName | None
    language: str | None
    waited_ms: int | None
    bot_in_ms: int | None


class QuickMatch:
    def __init__(self, node: Node, runner: CommandRunner, dealer: Dealer) -> None:
        self._node = node
        self._runner = runner
        self._dealer = dealer
        node.tasks.every(PAIRING_SECONDS, self._pair)
        node.tasks.every(3600, lambda: node.writer.write(tickets.sweep, node.clock() - DAY))

    async def ask(self, player: str, queue: Queue | None) -> QueueView:
        """Keep the player's ticket alive. With `queue`, take one if they have none for it."""
        if queue:
            self._node.limits.spend(COMMANDS, player)
            await self._node.database.read(
                refuse_pupil, player, "With a class card, you play only with your own class."
            )

        def ask(transaction: GameTransaction) -> StoredTicket | None:
            ticket, now = self._live_ticket(transaction, player), self._node.clock()
            if ticket and ticket.game_id:
                return ticket
            if queue and (ticket is None or _queue_of(ticket) != queue):
                mode, language = queue
                rating = records.of(transaction.connection, [player], mode)[player].strength.rating
                ticket = StoredTicket(player, mode, rating, now, now, None, language)
            if ticket:
                tickets.save(transaction.connection, ticket._replace(alive_until=now + ASKED_MS))
            return ticket

        return self._view(await self._runner.transact(ask))

    async def play_bot(self, player: str, queue: Queue) -> QueueView:
        """Take a ticket, and seat a bot with it at once unless a person has just been found."""
        if (await self.ask(player, queue))["waiting"]:
            ticket = await self._node.database.read(tickets.of, player)
            if ticket:
                await self._seat(queue, Pairing((player,), level_for(ticket.rating)))
        return await self.ask(player, None)

    async def cancel(self, player: str) -> QueueView:
        """A player who was seated a moment ago is told of their game instead."""

        def cancel(transaction: GameTransaction) -> StoredTicket | None:
            ticket = self._live_ticket(transaction, player)
            if ticket and ticket.game_id:
                return ticket
            tickets.drop(transaction.connection, player)
            return None

        return self._view(await self._runner.transact(cancel))

    def _live_ticket(self, transaction: GameTransaction, player: str) -> StoredTicket | None:
        """A ticket that is waiting, or whose game the player is still playing."""
        players.lock(transaction.connection, [player])
        ticket = tickets.of(transaction.connection, player)
        if ticket and ticket.game_id:
            game = transaction.game(ticket.game_id)
            return None if game.over or game.seats[player].out else ticket
        return ticket if ticket and ticket.alive_until >= self._node.clock() else None

    def _view(self, ticket: StoredTicket | None) -> QueueView:
        waiting = ticket is not None and ticket.game_id is None
        waited = self._node.clock() - ticket.since if ticket and waiting else None
        return {
            "waiting": waiting,
            "game_id": ticket.game_id if ticket else None,
            "mode": ticket.mode if ticket else None,
            "language": ticket.language if ticket else None,
            "waited_ms": waited,
            "bot_in_ms": None if waited is None else max(0, BOT_MS - waited),
        }

    async def _pair(self) -> None:
        node, now = self._node, self._node.clock()
        # Includes tickets that have only just lapsed, in case this node was slow to renew them.
        recent = await node.database.read(tickets.waiting, now - ASKED_MS)
        fading = [t.player_id for t in recent if t.alive_until < now + SOCKET_MS // 2]
        if renewed := [p for p in fading if node.limits.holds(SOCKETS_OF_PLAYER, p)]:
            await node.writer.write(tickets.keep_alive, renewed, now + SOCKET_MS)
        alive = [t for t in recent if t.alive_until >= now or t.player_id in renewed]
        for queue in sorted(set(map(_queue_of, alive))):
            waiting = [
                Ticket(t.player_id, t.rating, t.since) for t in alive if _queue_of(t) == queue
            ]
            for pairing in pair(waiting, now):
                await logging_errors(self._seat(queue, pairing))

    async def _seat(self, queue: Queue, pairing: Pairing) -> None:
        mode, language = queue
        seated = [*pairing.players, *([new_bot(pairing.bot, ())] if pairing.bot else [])]
        random.SystemRandom().shuffle(seated)
        request = GameRequest(
            mode=mode,
            language=language,
            max_players=len(seated),
            turns=MODES[mode].QUICK_MATCH_TURNS,
        )
        dealt = await self._dealer.deal(request)

        def seat(transaction: GameTransaction) -> None:
            now = self._node.clock()
            if _all_still_wait(transaction.connection, pairing, queue, now):
                source = Quick(_strengths(transaction.connection, pairing.players, mode))
                game = open_room(transaction, dealt, source, None, now)
                tickets.seat(transaction.connection, pairing.players, game.id)
                for player in seated:
                    transaction.play(game.id, Join(player=player), now)

        await self._runner.transact(seat)


def _queue_of(ticket: StoredTicket) -> Queue:
    return Queue(ticket.mode, ticket.language)


def _strengths(
    connection: Connection, seated: Collection[str], mode: ModeName
) -> dict[str, tuple[float, float]]:
    rateable = players.in_good_standing(connection, accounts.among(connection, seated))
    stored = records.of(connection, rateable, mode)
    return {player: (record.mu, record.sigma) for player, record in stored.items()}


def _all_still_wait(connection: Connection, pairing: Pairing, queue: Queue, now: int) -> bool:
    players.lock(connection, pairing.players)
    held = [tickets.of(connection, player) for player in pairing.players]
    return all(t and _queue_of(t) == queue and not t.game_id and t.alive_until >= now for t in held)
