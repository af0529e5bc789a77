import statistics

import pytest
from msgspec.structs import replace

from tests.support.table import Table
from wordtrail.rules.actions.commands import Pass
from wordtrail.rules.model.game import Seat
from wordtrail.rules.model.refusals import Refusal
from wordtrail.rules.modes.bots import SKILLS, scripts
from wordtrail.rules.stats.records import HighScores, Record, credits_of

RICH = "pers/latg/sine/ters"


def test_sprint_has_its_own_table_and_cancels_nothing():
    table = Table.started("ann", "bob", board=RICH, values="sprint")
    words = ["pet", "rate", "plant", "planet", "planets", "planters"]
    assert [table.play("ann", w)["points"] for w in words] == [100, 400, 800, 1400, 1800, 2200]
    table.play("bob", "pet")
    assert table.view()["ms_left"] == 80_000
    table.play_out()
    assert table.ranks() == [("ann", 1, 6700), ("bob", 2, 100)]


@pytest.mark.parametrize(
    ("asked", "fewest"),
    [
        ({"size": 4}, 80),
        ({"size": 6}, 80),
        ({"size": 4, "min_length": 5}, 47),
        ({"size": 4, "paths": "straight"}, 9),
    ],
)
def test_a_sprint_board_has_eighty_common_words_or_as_many_as_a_rich_one(asked, fewest):
    for seed in "abcdef":
        game = Table.opened("ann", values="sprint", seed=seed, **asked).game
        assert len(game.common_words()) >= game.settings.min_words == fewest


def test_a_sprint_seed_keeps_its_board():
    assert (
        str(Table.opened("ann", values="sprint", seed="oak").game.puzzle.board)
        == "ynlt/beaw/ydir/stwp"
    )


def test_a_word_search_has_no_sprint():
    with pytest.raises(Refusal, match="a search game cannot be scored as sprint"):
        Table.opened("ann", mode="search", values="sprint")


@pytest.mark.parametrize(
    ("asked", "kept"),
    [
        ({}, "score"),
        ({"values": "sprint"}, "sprint"),
        ({"values": "sprint", "seconds": 81}, None),
        ({"values": "sprint", "min_words": 120}, None),
    ],
)
def test_a_sprint_sets_its_own_record_and_never_the_highest_score(asked, kept):
    table = Table.started("ann", size=4, **asked)
    points = table.play("ann", table.game.common_words()[0])["points"]
    table.do(Pass, "ann")
    record = Record().plus(credits_of(table.game, {"ann": Record()}, ())["ann"])
    for name in ("score", "sprint"):
        best = record.high_scores.get("en", HighScores())
        assert getattr(best, name) == (points if name == kept else None)


@pytest.mark.parametrize(
    "asked", [{"size": 4}, {"size": 4, "values": "sprint"}, {"size": 5, "seconds": 600}]
)
def test_par_is_what_the_bots_score_on_average(asked):
    table = Table.started("ann", **asked)
    for level, par in zip(SKILLS, table.view("ann")["par"], strict=True):
        bot, game = f"bot-{level}-1", table.game
        runs = [replace(game, id=str(n), seats={bot: Seat(bot)}) for n in range(100)]
        played = [scripts(run, [bot], game.settings.seconds * 1000)[bot] for run in runs]
        mean = statistics.mean(
            sum(game.puzzle.answers[word].points for _, word in words) for words in played
        )
        assert par == pytest.approx(mean, rel=0.15)


@pytest.mark.parametrize(
    "asked", [{"seconds": 5}, {"board": "cat/zzz/zzz"}, {"board": "qua/zzz/zzz"}]
)
def test_par_always_rises_and_does_not_move_in_play(asked):
    table = Table.started("ann", **asked)
    easy, medium, hard = before = table.view("ann")["par"]
    assert 0 < easy < medium < hard
    table.play_out()
    assert table.view("ann")["par"] == before


def test_only_a_timed_solo_round_has_par():
    for players, asked in (
        (["ann"], {"seconds": 0}),
        (["ann", "bob"], {}),
        (["ann"], {"mode": "search"}),
    ):
        assert Table.started(*players, **asked).view("ann")["par"] is None
