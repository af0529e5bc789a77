"""Wake-ups: "this has changed, look at the database". They carry no facts, so one may be lost."""

from collections.abc import Callable
from typing import Literal

Topic = Literal["player"]
Listener = Callable[[str], None]


class Bus:
    def __init__(self) -> None:
        self._listeners: dict[Topic, list[Listener]] = {}

    def listen(self, topic: Topic, listener: Listener) -> None:
        self._listeners.setdefault(topic, []).append(listener)

    def wake(self, topic: Topic, key: str = "") -> None:
        for listener in self._listeners.get(topic, ()):
            listener(key)
