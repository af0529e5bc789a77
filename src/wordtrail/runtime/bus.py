"""Wake-ups: "this has changed, look at the database". They carry no facts, so one may be lost."""

import asyncio
import logging
from collections.abc import Callable
from typing import Literal

import msgspec

from wordtrail.failure import Failure, missing_extra
from wordtrail.runtime.timing import BackgroundTasks, BatchQueue
from wordtrail.store.ids import new_id

log = logging.getLogger(__name__)

Topic = Literal["game", "player", "group", "notices"]
Listener = Callable[[str], None]

RETRY_SECONDS = 1
PATIENCE_SECONDS = 2

_decoder = msgspec.json.Decoder(tuple[str, list[tuple[str, str]]])


class Bus:
    """The bus of a site with one node, which has nobody else to wake."""

    def __init__(self) -> None:
        self.node_id = new_id()
        self._listeners: dict[str, list[Listener]] = {}

    def listen(self, topic: Topic, listener: Listener) -> None:
        self._listeners.setdefault(topic, []).append(listener)

    def wake(self, topic: Topic, key: str = "") -> None:
        """Wake every node, this one included."""
        self._hear(topic, key)
        self.wake_others(topic, key)

    def wake_others(self, topic: Topic, key: str = "") -> None:
        pass

    def start(self, tasks: BackgroundTasks) -> None:
        pass

    def _hear(self, topic: str, key: str) -> None:
        for listener in self._listeners.get(topic, ()):
            listener(key)


class RedisBus(Bus):
    """While Redis is away, wake-ups are dropped, and nodes find changes by polling."""

    def __init__(self, url: str) -> None:
        super().__init__()
        try:
            from redis import RedisError
            from redis.asyncio import Redis
        except ImportError:
            raise missing_extra("Redis", "redis") from None
        try:
            self._redis = Redis.from_url(url, socket_connect_timeout=PATIENCE_SECONDS)
            pool = self._redis.connection_pool
            # It opens nothing, but tries the URL's options.
            database = pool.connection_class(**pool.connection_kwargs).db
        except (ValueError, TypeError, RedisError):
            raise Failure("--redis must be a URL, such as redis://localhost:6379/0") from None
        # A channel is heard in all of a Redis server's databases, so its name keeps sites apart.
        self._channel = f"wordtrail:{database}"
        self._troubles = (RedisError, OSError)
        self._unsent: BatchQueue[tuple[str, str]] | None = None
        self.connected: bool | None = None

    def start(self, tasks: BackgroundTasks) -> None:
        self._unsent = BatchQueue(tasks, self._publish)
        tasks.every(RETRY_SECONDS, self._listen)

    def wake_others(self, topic: Topic, key: str = "") -> None:
        if self.connected and self._unsent:
            self._unsent.add((topic, key))

    async def _publish(self, wakes: list[tuple[str, str]]) -> None:
        message = msgspec.json.encode([self.node_id, list(dict.fromkeys(wakes))])
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                await self._redis.publish(self._channel, message)
        except self._troubles as error:
            log.debug("A wake-up was dropped: %s", error)

    async def _listen(self) -> None:
        try:
            async with self._redis.pubsub() as channel:
                await channel.subscribe(self._channel)
                while True:
                    # A connection that has died in silence answers no ping.
                    async with asyncio.timeout(3 * PATIENCE_SECONDS):
                        while not (message := await channel.get_message(timeout=PATIENCE_SECONDS)):
                            await channel.ping()
                    self._receive(message["type"], message["data"])
        except self._troubles as error:
            if self.connected is not False:
                cause = str(error) or "it does not answer"
                log.warning("Redis is away, so updates between nodes are slower: %s", cause)
            self.connected = False

    def _receive(self, kind: str, data: bytes) -> None:
        if kind == "subscribe":
            log.info("Connected to Redis")
            self.connected = True
        elif kind == "message":
            try:
                sender, wakes = _decoder.decode(data)
            except (msgspec.MsgspecError, UnicodeDecodeError):
                log.debug("A message on Redis was no wake-up")
                return
            for topic, key in wakes if sender != self.node_id else ():
                self._hear(topic, key)
