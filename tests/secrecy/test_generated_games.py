"""Games of every source, played at random against the rules. Nobody is told a secret too early.

A long run, with its figures: `GAMES=2000 pytest -s tests/secrecy/test_generated_games.py`
"""

import os
import random
from collections import Counter
from contextlib import suppress

import msgspec
import pytest

from tests.secrecy.leaks import API_WORDS, BOARD, SEED, SOURCE_NAMES, may_know, secrets_in
from tests.support.table import Table
from wordtrail.rules.actions import commands as cmd
from wordtrail.rules.actions.clock import due_at
from wordtrail.rules.model import source as sources
from wordtrail.rules.model.durations import DAY
from wordtrail.rules.model.events import FORMAT, Ghost, Opened
from wordtrail.rules.model.live_clock import round_at
from wordtrail.rules.model.refusals import Refusal
from wordtrail.rules.model.room import Room
from wordtrail.rules.model.settings import GameRequest
from wordtrail.rules.modes.modes import MODES
from wordtrail.rules.sources.days import DAILY_FINISHER
from wordtrail.rules.sources.practice import deal_practice
from wordtrail.rules.sources.sealing import LEADER
from wordtrail.rules.views.changes import CROWD, LightNews, light_snapshot
from wordtrail.rules.views.news import can_wait, news_of, whole_game
from wordtrail.rules.views.notices import notices_of
from wordtrail.words.dictionary.lexicon import Lexicon
from wordtrail.words.languages.language import CODES

# Of each source, or one of each of its kinds if that is more.
GAMES = int(os.environ.get("GAMES", 2))
MOVES = 30
TODAY = 20_000
NOON = TODAY * DAY + DAY // 2
PEOPLE = ["player1", "player2", "player3", "player4"]
GUESTS = [f"guest{n}" for n in range(CROWD)]
BOTS = [*(f"bot-hard-{n}" for n in range(1, 5)), "ghost-player2"]
NAMES = {player: f"Sam {n}" for n, player in enumerate([*PEOPLE, *GUESTS, *BOTS])}

CLASSIC = {"mode": "classic"}
UNTIMED = CLASSIC | {"seconds": 0}
COOP = CLASSIC | {"scoring": "coop"}
TURNS = {"mode": "search", "size": 8}
RACE = TURNS | {"race": True}
LISTED = RACE | {"show_words": True}
CLUED = RACE | {
    "exact": True,
    "clues": True,
    "words": [{"word": "año", "clue": "365 days"}, {"word": "el clavo", "clue": "No. 2"}, "uña"],
}
ALONE = [CLASSIC, UNTIMED, COOP, TURNS, RACE, LISTED, CLUED]
# Each source's forms, with the settings that its games may have. A game has one seat unless given.
KINDS = {
    "solo": [(sources.Solo(), asked) for asked in ALONE],
    "room": [
        (sources.InRoom(), asked | {"max_players": seats})
        for seats, some in ((5, ALONE), (CROWD + 4, [CLASSIC, TURNS, RACE]))
        for asked in some
    ],
    "quick": [(sources.Quick(), asked | {"max_players": 3}) for asked in (CLASSIC, TURNS)],
    "quick_rematch": [(sources.QuickRematch(), it | {"max_players": 3}) for it in (CLASSIC, TURNS)],
    "daily": [(sources.DailyTry(TODAY), CLASSIC)],
    "daily_clear": [(sources.DailyClear(day), UNTIMED) for day in (TODAY, TODAY - 1)],
    "challenge": [(sources.ChallengeAnswer("c", veil), CLASSIC) for veil in (None, TODAY)],
    "practice": [(sources.PracticeRound(veil), UNTIMED) for veil in (None, TODAY)],
    "assignment": [(sources.AssignmentTry("a"), asked) for asked in ALONE],
    "live": [(sources.LiveRound(round_at(NOON)), CLASSIC | {"values": "sprint", "seconds": 120})],
}


@pytest.mark.parametrize("name", SOURCE_NAMES)
def test_no_view_or_message_holds_a_secret_too_early(name):
    kinds, checked = KINDS[name], Counter()
    count = max(GAMES, len(kinds))
    for n in range(count):
        source, asked = kinds[n % len(kinds)]
        assert source.name == name
        chance = random.Random(f"{name} {n}")
        checked += WatchedGame(source, asked | {"language": chance.choice(CODES)}, chance).play()
    assert checked["own words"], "nobody found a word"
    assert checked["patches"] or name != "room"
    print(f"\n{name}: {count} games, {dict(checked)}")


class WatchedGame:
    """One game, with everything that each viewer would be sent."""

    def __init__(self, source, asked, chance):
        self.chance, self.checked, self.closed = chance, Counter(), False
        self.request = GameRequest(**{"max_players": 1} | asked)
        settings, puzzle = self._deal(source)
        ghost = None
        if source.name == "challenge":
            words = chance.sample(sorted(puzzle.answers), 5)
            ghost = Ghost("ghost-player2", tuple(zip(range(0, 50_000, 10_000), words, strict=True)))
        host = None if source.name == "quick" else PEOPLE[0]
        room = Room("room1", "BCDFG", owner=host)
        opening = Opened(FORMAT, "game1", settings, puzzle, room, host, (), ghost, source, at=NOON)
        self.table = Table(opening)
        self.viewers = [*PEOPLE, "watcher", None]
        self.viewers += [LEADER] if source.name == "assignment" else [DAILY_FINISHER]
        # Only its player and the leaders may subscribe to a try, as the served games show.
        self.followers = [PEOPLE[0], LEADER] if source.name == "assignment" else self.viewers
        self.light = LightNews(self.table.game, NAMES, NOON)
        self.sent = 0

    def _deal(self, source):
        mode, seed = MODES[self.request.mode], f"{self.chance.getrandbits(64):x}"
        settings = mode.settings_for(self.request)
        lexicon = Lexicon.default(settings.language)
        puzzle = mode.deal(settings, self.request, seed, lexicon)
        if source.name == "practice":
            return deal_practice(settings, puzzle.common_words(3)[:4], seed, lexicon)
        return settings, puzzle

    def play(self):
        table, seats = self.table, self.request.max_players
        self._tell_news()
        for player in [*PEOPLE[: min(2, seats)], *(GUESTS if seats > CROWD else ())]:
            self._apply(cmd.Join(player=player))
        for _ in range(MOVES):
            table.now += self.chance.choice([0, 700, 4000])
            commands, weights = zip(*self._choices(table.game), strict=True)
            self._apply(self.chance.choices(commands, weights)[0])
        for player in table.game.humans:
            self._apply(cmd.Pass(player=player))
        while due := due_at(table.game):
            table.now = max(table.now, due)
            self._apply(cmd.Tick())
        if table.game.source.name == "assignment":
            self._apply(cmd.Stop())
            self.closed = True
            self._apply(cmd.Unseal())
        table.now += DAY
        self._tell_news()
        self._check_that_all_is_shown()
        return self.checked

    def _choices(self, game):
        chance = self.chance
        host, anyone = game.host or PEOPLE[0], chance.choice(PEOPLE)
        yield cmd.Tick(), 4
        yield cmd.Enter(player=anyone), 6 if game.status == "open" else 1
        yield chance.choice([cmd.Leave, cmd.StepOut])(player=anyone), 0.4
        yield cmd.Remove(player=host, target=anyone), 0.3
        yield cmd.Lock(player=host, locked=chance.random() < 0.3), 0.5
        if game.status == "open":
            yield cmd.Start(player=host), 6
            yield cmd.AddBot(player=host, level="hard"), 3
            settings, puzzle = self._deal(game.source)
            yield cmd.ChangeSettings(player=host, settings=settings, puzzle=puzzle), 1
        elif game.status == "active":
            player = game.turn or chance.choice([p for p in PEOPLE if p in game.seats] or PEOPLE)
            planted = game.puzzle.planted if chance.random() < 0.3 else ()
            word = chance.choice(sorted(planted or game.puzzle.answers))
            if (seat := game.seats.get(player)) and seat.hint and chance.random() < 0.3:
                word = seat.hint.word
            path = game.puzzle.path_of(word)
            yield cmd.PlayWord(player=player, word=word, path=path), 14
            yield cmd.PlayWord(player=player, word=word[::-1], path=path[:-1]), 2
            yield cmd.AskHint(player=player), 2
            yield cmd.Pass(player=player), 0.4
            yield cmd.Pause(player=host), 0.7
            yield cmd.Resume(player=host), 20 if game.paused_at else 0

    def _apply(self, command):
        with suppress(Refusal):
            self.table.apply(command)
        steps = self.table.steps[self.sent :]
        # Like the feed, it sometimes holds secret words back to merge them.
        if steps and not (all(map(can_wait, steps)) and self.chance.random() < 0.4):
            self._tell_news()

    def _tell_news(self):
        table = self.table
        steps, self.sent = table.steps[self.sent :], len(table.steps)
        self.checked["steps"] += len(steps)
        for step in steps:
            for notice in notices_of([step]):
                for viewer in [*notice.to, *([None] if notice.lobby else [])]:
                    self._check(notice.message(NAMES), step[1], viewer)
        for news in news_of(steps, NAMES, table.now):
            self._send(news, self.followers)
            if (lighter := self.light.lighter(news, NAMES, table.now)) is not news:
                self.checked["patches"] += 1
                self._send(lighter, self.followers)
        self._send(light_snapshot(table.game, NAMES, table.now), self.viewers)
        snapshots = self._send(whole_game("snapshot", table.game, NAMES, table.now), self.viewers)
        # The search is not blind: it finds what a player is meant to see.
        for player in set(PEOPLE) & table.game.seats.keys() if not table.game.over else ():
            own = table.game.seats[player].finds.keys() - API_WORDS
            assert own <= secrets_in(as_text(snapshots[player]), table.game)
            self.checked["own words"] += len(own)

    def _send(self, news, viewers):
        """Like the feed, it makes a message for the first of an audience, and all get that one."""
        made, sent = {}, {}
        for viewer in self.chance.sample(viewers, len(viewers)):
            audience = news.audience(viewer)
            if audience not in made:
                made[audience] = news.message(viewer)
            sent[viewer] = made[audience]
            self._check(sent[viewer], news.game, viewer)
        return sent

    def _check(self, message, game, viewer):
        roles = {"leads": viewer == LEADER, "finished_daily": viewer == DAILY_FINISHER}
        known = may_know(game, viewer, self.table.now, closed=self.closed, **roles)
        if known is not None:
            assert secrets_in(as_text(message), game) - known == set(), (viewer, message)
            self.checked["messages"] += 1

    def _check_that_all_is_shown(self):
        game = self.table.game
        if game.status == "finished":
            wanted = {BOARD, *game.puzzle.common_words(game.shortest_allowed), *game.puzzle.planted}
            wanted |= {SEED} if game.puzzle.seed else set()
            assert wanted - API_WORDS <= secrets_in(as_text(self.table.view()), game)


def as_text(message):
    return msgspec.json.encode(message).decode()
