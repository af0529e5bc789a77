"""A game played straight against the rules, with the time in the test's hands."""

from tests.support.api import BOARD_A
from wordtrail.rules.actions import commands as cmd
from wordtrail.rules.actions.clock import due_at
from wordtrail.rules.actions.decide import decide
from wordtrail.rules.actions.rematch import next_round
from wordtrail.rules.model.events import FORMAT, Opened
from wordtrail.rules.model.evolve import evolve
from wordtrail.rules.model.refusals import Refusal
from wordtrail.rules.model.room import Room
from wordtrail.rules.model.settings import GameRequest
from wordtrail.rules.model.source import InRoom, Quick, Solo
from wordtrail.rules.modes.modes import MODES
from wordtrail.rules.views.view import view
from wordtrail.words.dictionary.lexicon import Lexicon


class Names(dict):
    def __missing__(self, player):
        return player.upper()


class Table:
    def __init__(self, opening):
        self.now = opening.at
        self.game = evolve(None, opening)
        self.steps = [(opening, self.game)]

    @classmethod
    def opened(cls, *players, host=None, quick=False, source=None, fallback_seed="luck", **asked):
        asked = {"mode": "classic", "max_players": len(players)} | asked
        if asked["mode"] == "classic" and not {"seed", "size"} & asked.keys():
            asked.setdefault("board", BOARD_A)
        request = GameRequest(**asked)
        settings = MODES[request.mode].settings_for(request)
        puzzle = MODES[request.mode].deal(
            settings, request, fallback_seed, Lexicon.default(settings.language)
        )
        usual = InRoom() if host or settings.max_players > 1 else Solo()
        source = Quick() if quick else source or usual
        host = None if quick else host or players[0]
        room = Room("room", "BCDFG", owner=host)
        table = cls(Opened(FORMAT, "g", settings, puzzle, room, host, source=source, at=1_000_000))
        for player in players:
            table.do(cmd.Join, player)
        return table

    @classmethod
    def started(cls, *players, **asked):
        table = cls.opened(*players, **asked)
        if table.game.status == "starting":
            table.run_clock()
        return table

    def next_round(self, asker, **options):
        game = self.game
        return Table(
            next_round(
                game.room, game, asker, game_id="next", puzzle=game.puzzle, now=self.now, **options
            )
        )

    def rematch(self, asker):
        table = self.next_round(asker)
        table.do(cmd.Join, asker)
        return table

    def apply(self, command):
        draft = decide(self.game, command, self.now)
        self.game = draft.game
        self.steps += draft.steps
        return draft

    def do(self, kind, player, **fields):
        return self.apply(kind(player=player, **fields))

    def refused(self, kind, player, **fields):
        try:
            self.do(kind, player, **fields)
        except Refusal as refusal:
            return refusal.code
        raise AssertionError("it was not refused")

    def play(self, player, *words, request_id=None):
        """The verdict on the last word."""
        for word in words:
            verdict = self.do(cmd.PlayWord, player, word=word, request_id=request_id).verdict
        return verdict

    def wait(self, seconds):
        self.now += int(seconds * 1000)
        self.apply(cmd.Tick())

    def run_clock(self):
        """Go on to the next thing that happens by itself."""
        self.now = max(self.now, due_at(self.game))
        self.apply(cmd.Tick())

    def play_out(self):
        while not self.game.over:
            self.run_clock()

    def view(self, viewer=None):
        return view(self.game, viewer, Names(), self.now)

    def ranks(self):
        return [(row["player"], row["rank"], row["score"]) for row in self.view()["results"]]
