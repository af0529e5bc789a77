"""What every service of one server process stands on."""

from dataclasses import dataclass

from wordtrail.bus import Bus
from wordtrail.limits import Limits
from wordtrail.metrics import Metrics
from wordtrail.store.database import Database
from wordtrail.store.writer import Writer
from wordtrail.timing import Chores, Clock


@dataclass(frozen=True, slots=True)
class Node:
    database: Database
    writer: Writer
    bus: Bus
    chores: Chores
    clock: Clock
    limits: Limits
    metrics: Metrics
    family: bool
