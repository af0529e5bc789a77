"""Wires a node together."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any

from starlette.types import ASGIApp

from wordtrail.accounts.players import Players
from wordtrail.accounts.signing import Signing
from wordtrail.accounts.tokens import Tokens
from wordtrail.admin.backups import DailyBackups
from wordtrail.admin.faults import FaultLog
from wordtrail.groups.assignments import Assignments
from wordtrail.groups.closing import AssignmentCloser
from wordtrail.groups.room import GroupRooms
from wordtrail.play.cache import GameCache
from wordtrail.play.dealer import Dealer
from wordtrail.play.dictionary import Dictionary
from wordtrail.play.feed import Feed
from wordtrail.play.notices import NoticeBroadcaster
from wordtrail.play.runner import CommandRunner
from wordtrail.play.timekeeper import Timekeeper
from wordtrail.queries.listing import Listing
from wordtrail.queries.reader import Reader
from wordtrail.queries.rooms import RoomQueries
from wordtrail.rooms.absence import AbsenceSweep
from wordtrail.rooms.presence import Presence
from wordtrail.rooms.rematches import Rematches
from wordtrail.rooms.rounds import Rounds
from wordtrail.runtime.bus import Bus
from wordtrail.runtime.forward_clock import ForwardClock
from wordtrail.runtime.limits import Limits
from wordtrail.runtime.metrics import Metrics
from wordtrail.runtime.node import Node
from wordtrail.runtime.readiness import Readiness
from wordtrail.runtime.timing import BackgroundTasks, Clock, wall_clock
from wordtrail.sources.challenges import Challenges
from wordtrail.sources.daily import Daily
from wordtrail.sources.live import Live
from wordtrail.sources.live_standings import LiveStandings
from wordtrail.sources.practice import Practice
from wordtrail.sources.quick_match import QuickMatch
from wordtrail.store.database import Database
from wordtrail.store.writer import Writer
from wordtrail.web.api import build_site
from wordtrail.web.operations import Services
from wordtrail.web.sockets import Sockets
from wordtrail.words.languages.language import CODES

EVICT_SECONDS = 30


def create_app(
    database: Database,
    *,
    bus: Bus | None = None,
    public_url: str | None = None,
    address: str | None = None,
    family: bool = False,
    rate_limits: bool = True,
    backups: Path | None = None,
    clock: Clock = wall_clock,
) -> ASGIApp:
    """`database` must be migrated already."""
    clock = ForwardClock(clock)

    @asynccontextmanager
    async def lifespan(_: object) -> AsyncIterator[dict[str, Any]]:
        metrics, limits = Metrics(), Limits(clock, enabled=rate_limits)
        writer = Writer(database, metrics.commit_seconds.observe)
        node = Node(
            database, writer, bus or Bus(), BackgroundTasks(), clock, limits, metrics, family
        )
        fault_log = FaultLog(node)
        node.bus.start(node.tasks)
        node.tasks.every(60, limits.sweep)
        if backups:
            DailyBackups(node, backups)
        services = _wire(node, public_url or address)
        try:
            yield {"services": services, "sockets": Sockets(services)}
        finally:
            fault_log.close()
            await node.tasks.close()
            await node.writer.close()
            database.close()

    return build_site(lifespan, public_url)


def _wire(node: Node, address: str | None) -> Services:
    cache, dictionary = GameCache(family=node.family), Dictionary(node.database)
    node.metrics.games_in_memory.set_function(cache.__len__)
    node.tasks.every(EVICT_SECONDS, cache.evict)
    runner = CommandRunner(node, cache)
    Timekeeper(node, runner)
    feed = Feed(node, runner, cache)
    presence = Presence(node, runner, feed)
    AbsenceSweep(node, runner, cache, presence)
    reader = Reader(node, cache, presence)
    dealer = Dealer(node, dictionary)
    rematches, closer = Rematches(node, runner, dealer, presence), AssignmentCloser(node, runner)
    return Services(
        node=node,
        address=address,
        readiness=Readiness(node),
        dictionary=dictionary,
        tokens=Tokens(node),
        players=Players(node),
        runner=runner,
        cache=cache,
        dealer=dealer,
        rounds=Rounds(node, runner, dealer, cache, presence),
        rematches=rematches,
        signing=Signing(node),
        quick_match=QuickMatch(node, runner, dealer),
        daily=Daily(node, runner, dealer, cache),
        live={code: Live(node, runner, dealer, code) for code in CODES},
        live_standings={code: LiveStandings(node, code) for code in CODES},
        challenges=Challenges(node, runner, cache),
        practice=Practice(node, runner, dealer, cache),
        assignments=Assignments(node, runner, dealer, closer),
        closer=closer,
        group_rooms=GroupRooms(node, runner, dealer, rematches, presence),
        reader=reader,
        feed=feed,
        broadcaster=NoticeBroadcaster(node, runner),
        presence=presence,
        listing=Listing(node, reader, presence),
        rooms=RoomQueries(node, reader),
    )
