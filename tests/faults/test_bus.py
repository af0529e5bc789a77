"""Wake-ups on a Redis server that is shared, or in trouble."""

import asyncio
import re
import signal

import pytest
from redis import Redis

from tests.support.servers import PATIENCE, eventually
from wordtrail.failure import Failure
from wordtrail.runtime.bus import RedisBus
from wordtrail.runtime.timing import BackgroundTasks


def test_a_node_hears_its_own_site_and_nothing_else(redis, caplog):
    async def first_wake_up():
        tasks, heard, elsewhere = BackgroundTasks(), asyncio.Queue(), asyncio.Queue()
        buses = node, peer, stranger, its_peer = [RedisBus(f"{redis.url}/{n}") for n in "1122"]
        node.listen("game", heard.put_nowait)
        its_peer.listen("game", elsewhere.put_nowait)
        for bus in buses:
            bus.start(tasks)
        while not all(bus.connected for bus in buses):  # noqa: ASYNC110
            await asyncio.sleep(0.01)
        stranger.wake("game", "theirs")
        await elsewhere.get()
        with Redis.from_url(redis.url) as other_program:
            assert other_program.publish("wordtrail:1", b"\xff no wake-up") == 2
        peer.wake("game", "ours")
        try:
            return await heard.get()
        finally:
            await tasks.close()

    assert asyncio.run(asyncio.wait_for(first_wake_up(), PATIENCE)) == "ours"
    assert "Traceback" not in caplog.text


def test_a_redis_that_freezes_is_given_up_and_taken_back(start_site, redis, monkeypatch, caplog):
    monkeypatch.setattr("wordtrail.runtime.bus.PATIENCE_SECONDS", 0.2)
    start_site(bus=(bus := RedisBus(redis.url)))
    eventually(lambda: bus.connected)
    redis.process.send_signal(signal.SIGSTOP)
    eventually(lambda: not bus.connected)
    assert re.search(r"Redis is away.*: \w", caplog.text)
    redis.process.send_signal(signal.SIGCONT)
    eventually(lambda: bus.connected)


@pytest.mark.parametrize("url", ["redis://127.0.0.1:1?colour=green", "redis://127.0.0.1:port"])
def test_a_url_that_can_never_work_is_refused_at_once(url):
    with pytest.raises(Failure, match="--redis"):
        RedisBus(url)
