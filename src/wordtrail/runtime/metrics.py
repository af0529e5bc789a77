"""What a node measures about itself, for Prometheus."""

from prometheus_client import CollectorRegistry, Gauge, Histogram, ProcessCollector

_SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5)


class Metrics:
    def __init__(self) -> None:
        self.registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        self.games = Gauge(
            "wordtrail_games", "Games not yet over, on all nodes.", ["status"], registry=registry
        )
        self.games_in_memory = Gauge(
            "wordtrail_games_in_memory", "Games that this node holds.", registry=registry
        )
        self.connections = Gauge(
            "wordtrail_connections", "This node's open WebSockets.", registry=registry
        )
        self.commit_seconds = Histogram(
            "wordtrail_commit_seconds",
            "From the start of a transaction to its commit.",
            buckets=_SECONDS,
            registry=registry,
        )
        self.verdict_seconds = Histogram(
            "wordtrail_verdict_seconds",
            "From a word's arrival to its verdict.",
            buckets=_SECONDS,
            registry=registry,
        )
