from itertools import pairwise

import pytest

from tests.support.table import Table
from wordtrail.rules.actions.commands import AddBot, Join, Leave, Pass, Remove, Start
from wordtrail.rules.model.events import decode, encode
from wordtrail.rules.model.evolve import replay

BOT = "bot-medium-1"


def test_only_the_host_adds_and_removes_bots_which_are_marked_and_never_host():
    table = Table.opened("ann", max_players=5)
    for _ in range(2):
        table.do(AddBot, "ann", level="medium")
    table.do(Join, "bob")
    assert table.refused(AddBot, "bob", level="easy") == "not_host"
    table.do(Remove, "ann", target="bot-medium-2")
    assert [(p["id"], p["bot"]) for p in table.view()["players"]] == [
        ("ann", False),
        (BOT, True),
        ("bob", False),
    ]
    table.do(Leave, "ann")
    assert table.game.host == "bob"
    table.do(Leave, "bob")
    assert table.game.status == "cancelled"


def test_a_classic_bot_plays_mostly_short_common_words_at_an_uneven_pace():
    table = Table.started("ann", BOT, board="pers/latg/sine/ters")
    table.wait(60)
    so_far = table.view()["players"][1]["word_count"]
    table.play_out()
    finds = list(table.game.seats[BOT].finds.values())
    gaps = [b.elapsed_ms - a.elapsed_ms for a, b in pairwise(finds)]
    assert 0 < so_far < len(finds)
    assert max(gaps) > 3 * min(gaps) > 0
    assert sum(table.game.puzzle.answers[f.word].grade == "common" for f in finds) > 0.8 * len(
        finds
    )
    assert replay(decode(encode(event)) for event, _ in table.steps) == table.game


def test_being_done_early_neither_waits_for_a_bot_nor_robs_it():
    patient, hasty = Table.started("ann", BOT), Table.started("ann", BOT)
    patient.play_out()
    hasty.do(Pass, "ann")
    assert hasty.ranks() == patient.ranks()


def test_a_crowd_of_bots_gets_its_scripts_in_turns_and_plays_the_same_however_soon_it_ends():
    crowd = [f"bot-hard-{number}" for number in range(1, 61)]
    patient, hasty = Table.started("ann", *crowd), Table.started("ann", *crowd)
    assert len(hasty.game.scripts) == 25
    patient.run_clock()
    patient.run_clock()
    assert (len(patient.game.scripts), patient.now) == (60, hasty.now)
    patient.play_out()
    hasty.do(Pass, "ann")
    assert hasty.ranks() == patient.ranks()
    assert all(hasty.game.seats[bot].finds for bot in crowd)


RACE = {"mode": "search", "race": True, "words": ["neon", "iron"], "size": 8, "seconds": 1800}


@pytest.mark.parametrize("seed", "abcde")
def test_a_bot_that_completes_a_race_stops_as_a_person_does(seed):
    table = Table.started("ann", "bot-hard-1", seed=seed, **RACE)
    table.play_out()
    finds = list(table.game.seats["bot-hard-1"].finds)
    assert {"neon", "iron"} <= set(finds)
    assert finds[-1] in ("neon", "iron")


def test_completing_a_race_stops_the_bots_and_giving_up_does_not():
    quick, quitter = (Table.started("ann", "bot-hard-1", seed="a", **RACE) for _ in range(2))
    quick.wait(1)
    quick.play("ann", "neon", "iron")
    assert quick.ranks() == [("ann", 1, 16), ("bot-hard-1", 2, 0)]
    quitter.play("ann", "neon")
    quitter.do(Pass, "ann")
    assert quitter.ranks()[0][:2] == ("bot-hard-1", 1)


def test_a_bot_never_plays_a_rude_word():
    table = Table.started("ann", "bot-hard-1", board="fart/porn/seli/camd", seconds=1800)
    table.do(Pass, "ann")
    found = table.game.seats["bot-hard-1"].finds
    assert len(found) > 50
    assert not [word for word in found if table.game.puzzle.answers[word].rude]


@pytest.mark.parametrize("asked", [{"size": 4, "scoring": "all"}, {"mode": "search", "turns": 3}])
def test_harder_bots_score_more(asked):
    levels = ["bot-easy-1", BOT, "bot-hard-1"]
    totals = dict.fromkeys(levels, 0)
    for seed in range(12):
        table = Table.started("ann", *levels, seed=str(seed), **asked)
        table.play_out()
        totals = {bot: total + table.game.seats[bot].score for bot, total in totals.items()}
    assert totals["bot-easy-1"] < totals[BOT] < totals["bot-hard-1"]


def test_a_search_bot_takes_its_turn_within_the_shortest_clock_and_sometimes_misses():
    missed = 0
    for seed in range(10):
        table = Table.started("bot-easy-1", "ann", mode="search", size=8, seconds=5, seed=str(seed))
        table.wait(4.9)
        seat = table.game.seats["bot-easy-1"]
        assert (table.game.turn, len(seat.finds) + len(seat.misses)) == ("ann", 1)
        missed += len(seat.misses)
    assert 0 < missed < 10


def test_bots_come_along_to_a_rematch():
    table = Table.opened("ann", BOT, max_players=8)
    table.do(Start, "ann")
    table.play_out()
    second = table.rematch("ann")
    assert (second.game.status, list(second.game.seats)) == ("starting", ["ann", BOT])
