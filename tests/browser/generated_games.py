"""Rooms played at random against the rules, with what each viewer is told of them."""

import random
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from msgspec.structs import replace

from tests.support.table import Table
from wordtrail.rules.actions import commands as cmd
from wordtrail.rules.actions.clock import due_at
from wordtrail.rules.model.game import Game
from wordtrail.rules.model.refusals import Refusal
from wordtrail.rules.model.room import Handicap
from wordtrail.rules.model.source import AssignmentTry
from wordtrail.rules.views.changes import LightNews, Moment, light_snapshot
from wordtrail.rules.views.news import can_wait, news_of
from wordtrail.rules.views.view import view

PEOPLE = ["ann", "bob", "cy", "di", "ed"]
VIEWERS = ["ann", "bob", "ed", None]
NAMES = {name: name.upper() for name in [*PEOPLE, *(f"bot-hard-{n}" for n in range(1, 9))]}
ROUNDS = 3
MOVES = 45
SEARCH = {"mode": "search", "size": 8}
# Words of one length, two with one clue, and one whose accents are characters of their own.
CLUED = [
    {"word": "año", "clue": "year"},
    {"word": "uña", "clue": "nail"},
    {"word": "el clavo", "clue": "nail"},
    {"word": "una"},
    {"word": "किताब", "clue": "book"},
]
KINDS: dict[str, dict[str, Any]] = {
    "classic": {},
    "scores for all": {"scoring": "all", "seconds": 0},
    "co-op": {"scoring": "coop"},
    "turns": SEARCH,
    "race": SEARCH | {"race": True},
    "race with its words shown": SEARCH | {"race": True, "show_words": True},
    "exact race with clues": SEARCH | {"race": True, "exact": True, "clues": True, "words": CLUED},
    "alone with hints": {"max_players": 1, "seconds": 0},
    "a sealed try": SEARCH | {"max_players": 1, "race": True, "source": AssignmentTry("week")},
    "co-op alone with hints": {"max_players": 1, "seconds": 0, "scoring": "coop"},
}

Told = list[dict[str, Any]]


def generate(kind: str, seed: int) -> Iterator[Told]:
    """For each round and viewer: every message, with its time and the view that it should leave."""
    chance = random.Random(f"{kind} {seed}")
    asked = {"max_players": 6, "fallback_seed": str(seed)} | KINDS[kind]
    only_hosts = asked["max_players"] > 1 and seed % 2
    table = Table.opened(host="ann", **asked) if only_hosts else Table.opened("ann", **asked)
    for _ in range(ROUNDS):
        audience = _Audience(table)
        for _ in range(MOVES):
            _move(table, chance)
            audience.catch_up(may_wait=chance.random() < 0.5)
        while not table.game.over:
            table.run_clock()
            audience.catch_up()
        for _ in range(5):
            _move(table, chance)
        if table.game.room.owner == "bob" or chance.random() < 0.1:
            _try(table, cmd.Close(player=table.game.room.owner))
        table.do(cmd.OfferRematch, "ann", next_game="next")
        audience.catch_up()
        yield from audience.told.values()
        if table.game.room.closed:
            return
        table = table.next_round(chance.choice(table.game.room.members))


class _Audience:
    """Stands in for the feed, which also merges secret words and shares messages among viewers."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self.sent = len(table.steps)
        self.told: dict[str | None, Told] = {viewer: [] for viewer in VIEWERS}
        self.light = LightNews(table.game, NAMES, table.now)
        self._tell(light_snapshot(table.game, NAMES, table.now))

    def catch_up(self, *, may_wait: bool = False) -> None:
        steps = self.table.steps[self.sent :]
        if not (may_wait and all(map(can_wait, steps))):
            self.sent += len(steps)
            for news in news_of(steps, NAMES, self.table.now):
                self._tell(self.light.lighter(news, NAMES, self.table.now))

    def _tell(self, news: Any) -> None:
        shared: dict[Any, Any] = {}
        now = self.table.now
        for viewer, told in self.told.items():
            message = shared.setdefault(news.audience(viewer), news.message(viewer))
            moment = Moment(news.game, NAMES, now)
            seen = moment.view(viewer) if moment.is_brief else view(news.game, viewer, NAMES, now)
            told.append({"message": message, "now": now, "view": seen})


def _move(table: Table, chance: random.Random) -> None:
    game = table.game
    if game.under_way and due_at(game) - table.now < 20_000 and chance.random() < 0.3:
        table.run_clock()
    # Often no time passes, so that words tie.
    table.now += chance.choice([0, 0, 700, 4000])
    commands, weights = zip(*_choices(game, chance), strict=True)
    _try(table, chance.choices(commands, weights)[0])


def _try(table: Table, command: cmd.Command) -> None:
    with suppress(Refusal):
        table.apply(command)


def _choices(game: Game, chance: random.Random) -> Iterator[tuple[cmd.Command, float]]:
    host, anyone = game.host or "ann", chance.choice(PEOPLE)
    yield cmd.Enter(player=anyone), 12 if game.status == "open" else 1
    yield chance.choice([cmd.Leave, cmd.StepOut])(player=anyone), 0.6
    yield cmd.Remove(player=host, target=chance.choice([*game.people, anyone])), 0.4
    yield cmd.Lock(player=host, locked=chance.random() < 0.3), 0.3
    yield cmd.HandOver(player=host, target=anyone), 0.2
    yield cmd.ReplaceHost(host, frozenset(PEOPLE)), 0.2
    yield cmd.Tick(), 2
    if game.status == "open":
        yield cmd.Start(player=host), 3
        yield cmd.Hold(player=host), 1
        yield cmd.SetSeries(player=host, rounds=2), 1
        yield cmd.AddBot(player=host, level="hard"), 2
        yield cmd.SetHandicap(player=host, target=anyone, handicap=Handicap(4, True)), 1.5
        settings = replace(game.settings, auto_scoring=game.settings.scoring == "unique")
        yield cmd.ChangeSettings(player=host, settings=settings, puzzle=game.puzzle), 0.5
    elif game.status == "active":
        player = game.turn or chance.choice(list(game.seats))
        hint = game.seats[player].hint
        words = game.puzzle.planted if chance.random() < 0.5 else ()
        word = chance.choice(sorted(words or game.puzzle.answers))
        yield cmd.PlayWord(player=player, word=word, path=game.puzzle.path_of(word)), 14
        yield cmd.PlayWord(player=player, word=hint.word if hint else "tsn"), 3
        yield cmd.Pass(player=player), 0.5
        yield cmd.AskHint(player=player), 2
        yield cmd.Pause(player=host), 0.3
        yield cmd.Resume(player=host), 30 if game.paused_at else 0
        yield cmd.Arrive((player,)), 1
    else:
        yield cmd.AllowWord(player=host, word="tsn"), 2
        yield cmd.Unseal(), 3 if game.sealed else 0
        yield cmd.CorrectTotals({anyone: 1}, game.room.round), 0.5
