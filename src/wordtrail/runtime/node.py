"""What all the services of one server process share."""

from dataclasses import dataclass

from wordtrail.runtime.bus import Bus
from wordtrail.runtime.limits import Limits
from wordtrail.runtime.metrics import Metrics
from wordtrail.runtime.timing import BackgroundTasks, Clock
from wordtrail.store.database import Database
from wordtrail.store.writer import Writer


@dataclass(frozen=True, slots=True)
class Node:
    database: Database
    writer: Writer
    bus: Bus
    tasks: BackgroundTasks
    clock: Clock
    limits: Limits
    metrics: Metrics
    family: bool
