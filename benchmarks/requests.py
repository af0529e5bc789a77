"""Timing REST requests."""

import statistics
import time

from tests.support.api import Client


def median_ms(client: Client, method: str, paths: list[str]) -> float:
    times = []
    for path in paths:
        began = time.perf_counter()
        client.call(method, path)
        times.append(time.perf_counter() - began)
    return statistics.median(times) * 1000
