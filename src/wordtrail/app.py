"""Wires a node together."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

from starlette.types import ASGIApp

from wordtrail.accounts.players import Players
from wordtrail.accounts.signing import Signing
from wordtrail.accounts.tokens import Tokens
from wordtrail.play.cache import Shelf
from wordtrail.play.dealer import Dealer
from wordtrail.play.dictionary import Dictionary
from wordtrail.play.feed import Feed
from wordtrail.play.notices import Crier
from wordtrail.play.runner import Referee
from wordtrail.play.timekeeper import Timekeeper
from wordtrail.queries.listing import Listing
from wordtrail.queries.reader import Reader
from wordtrail.rooms.presence import Presence
from wordtrail.rooms.rounds import Rounds
from wordtrail.runtime.bus import Bus
from wordtrail.runtime.limits import Limits
from wordtrail.runtime.metrics import Metrics
from wordtrail.runtime.node import Node
from wordtrail.runtime.timing import Chores, Clock, wall_clock
from wordtrail.sources.challenges import Challenges
from wordtrail.sources.daily import Daily
from wordtrail.sources.practice import Coach
from wordtrail.sources.quick_match import QuickMatch
from wordtrail.store.database import Database
from wordtrail.store.writer import Writer
from wordtrail.web.api import build_site
from wordtrail.web.operations import Services
from wordtrail.web.sockets import Sockets

DUST_SECONDS = 30


def create_app(
    database: Database,
    *,
    bus: Bus | None = None,
    public_url: str | None = None,
    address: str | None = None,
    family: bool = False,
    rate_limits: bool = True,
    clock: Clock = wall_clock,
) -> ASGIApp:
    """`database` must be migrated already."""

    @asynccontextmanager
    async def lifespan(_: object) -> AsyncIterator[dict[str, Any]]:
        metrics, limits = Metrics(), Limits(clock, enabled=rate_limits)
        writer = Writer(database, metrics.commit_seconds.observe)
        node = Node(database, writer, bus or Bus(), Chores(), clock, limits, metrics, family)
        node.bus.start(node.chores)
        node.chores.every(60, limits.sweep)
        services = _wire(node, public_url or address)
        try:
            yield {"services": services, "sockets": Sockets(services)}
        finally:
            await node.chores.close()
            await node.writer.close()
            database.close()

    return build_site(lifespan, public_url)


def _wire(node: Node, address: str | None) -> Services:
    shelf, dictionary = Shelf(family=node.family), Dictionary(node.database)
    node.metrics.games_in_memory.set_function(shelf.__len__)
    node.chores.every(DUST_SECONDS, shelf.dust)
    referee = Referee(node, shelf)
    Timekeeper(node, referee)
    feed = Feed(node, referee, shelf)
    presence = Presence(node, referee, feed)
    reader = Reader(node, shelf, presence)
    dealer = Dealer(node, dictionary)
    return Services(
        node=node,
        address=address,
        dictionary=dictionary,
        tokens=Tokens(node),
        players=Players(node),
        referee=referee,
        dealer=dealer,
        rounds=Rounds(node, referee, dealer),
        signing=Signing(node),
        quick_match=QuickMatch(node, referee, dealer),
        daily=Daily(node, referee, dealer, shelf),
        challenges=Challenges(node, referee, shelf),
        coach=Coach(node, referee, dealer, shelf),
        reader=reader,
        feed=feed,
        crier=Crier(node, referee),
        presence=presence,
        listing=Listing(node, reader),
    )
