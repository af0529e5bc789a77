"""The events that one command has produced so far, and the game after them."""

from wordtrail.rules.model.events import Event
from wordtrail.rules.model.evolve import evolve
from wordtrail.rules.model.game import Game
from wordtrail.rules.model.shapes import VerdictView

# An event, and the game just after it.
Step = tuple[Event, Game]


class Draft:
    __slots__ = ("game", "now", "steps", "verdict")

    def __init__(self, game: Game, now: int) -> None:
        self.game = game
        self.now = now
        self.steps: list[Step] = []
        self.verdict: VerdictView | None = None

    def add(self, event: Event) -> None:
        self.game = evolve(self.game, event)
        self.steps.append((event, self.game))
