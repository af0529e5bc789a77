"""A room of 200, as a client hears it that asks only for the changes."""

import json
import random

import msgspec

from tests.support.api import Client
from tests.support.table import Names, Table
from wordtrail.rules.actions import commands as cmd
from wordtrail.rules.model.room import Handicap
from wordtrail.rules.views.changes import CROWD, LightNews, Moment
from wordtrail.rules.views.news import news_of
from wordtrail.store.ids import new_id


def test_in_a_room_of_200_a_change_is_short_and_so_are_the_results():
    people, chance = [new_id() for _ in range(200)], random.Random(0)
    host, me = people[:2]
    table = Table.opened(*people[:-1], max_players=200, size=6)
    names = {player: f"Player {number}" for number, player in enumerate(people)}
    light = LightNews(table.game, names, table.now)

    def longest(act):
        told = len(table.steps)
        act()
        heard = (
            light.lighter(n, names, table.now)
            for n in news_of(table.steps[told:], names, table.now)
        )
        return max(len(msgspec.json.encode(news.message(me))) for news in heard)

    def play():
        words = table.game.common_words()
        for player in table.game.seats:
            for word in chance.sample(words, 25):
                table.do(cmd.PlayWord, player, word=word)

    for change in (
        lambda: table.do(cmd.Hold, host),
        lambda: table.do(cmd.Leave, people[50]),
        lambda: table.do(cmd.SetHandicap, host, target=me, handicap=Handicap(3)),
        lambda: table.do(cmd.Start, host),
        table.run_clock,
    ):
        assert longest(change) < 1000
    longest(play)
    for change in (
        lambda: table.do(cmd.Pause, host),
        lambda: table.do(cmd.Resume, host),
        lambda: table.do(cmd.Enter, people[-1]),
        lambda: table.do(cmd.Remove, host, target=people[70]),
    ):
        assert longest(change) < 1000
    assert longest(table.run_clock) < 50_000
    assert table.game.status == "finished"
    assert longest(lambda: table.do(cmd.Leave, people[90])) < 1000


def test_brief_results_still_show_that_handicaps_gave_different_words_to_find():
    people = [new_id() for _ in range(CROWD)]
    host, me, expert = people[:3]
    table = Table.opened(*people, max_players=50)
    table.do(cmd.SetHandicap, host, target=expert, handicap=Handicap(5))
    table.do(cmd.Start, host)
    while not table.game.over:
        table.run_clock()
    for viewer in (me, expert, None):
        seen = Moment(table.game, Names(), table.now).view(viewer)
        assert seen["brief"]
        assert {tally["min_length"] for tally in seen["tallies"].values()} == {3, 5}


def test_a_client_that_does_not_ask_still_gets_the_whole_game(site, ann, connect):
    game = ann.create(max_players=50)
    others = [Client(site.url) for _ in range(CROWD)]
    for other in others:
        other.act(game, "join")
    wire = connect(ann)
    whole, light = wire.watch(game), wire.subscribe(f"/topic/games/{game['id']}/changes")
    others[0].call("PATCH", "/me", name="Zed")
    assert wire.until(whole, "renamed")["game"] == ann.game(game)
    told = wire.until(light, "renamed")
    assert {"op": "replace", "path": "/players/1/name", "value": "Zed"} in told["changes"]
    assert len(json.dumps(told)) < 500
