import pytest

from tests.support.table import Table
from wordtrail.rules.actions.commands import End, Pass, PlayWord
from wordtrail.rules.model.game import KEPT_MISSES
from wordtrail.rules.model.refusals import Refusal
from wordtrail.words.grid.errors import BoardError

BOARD_B = "impr/isse/onga/teer"
BOARD_D = "fart/porn/seli/camd"


def test_each_word_gets_the_first_verdict_that_applies():
    table = Table.started("ann")
    words = ["it", "dog", "tat", "tsn", "cat", "cat", "qit"]
    assert [table.play("ann", word)["verdict"] for word in words] == [
        "too_short",
        "not_on_board",
        "not_on_board",
        "not_a_word",
        "accepted",
        "already_found",
        "not_on_board",
    ]


def test_qu_is_one_tile_and_two_letters():
    table = Table.started("ann")
    queue = table.play("ann", "queue")
    assert (queue["points"], queue["path"]) == (2, ((0, 0), (0, 1), (0, 2), (0, 3)))
    assert table.play("ann", "quit")["points"] == 1


def test_a_refused_word_has_no_points_and_no_path():
    verdict = Table.started("ann").play("ann", "tsn")
    assert verdict == {"verdict": "not_a_word", "word": "tsn", "points": 0, "path": None}


def test_a_long_word_scores_eleven_or_on_the_largest_board_two_a_letter():
    assert Table.started("ann", board=BOARD_B).play("ann", "impression")["points"] == 11
    large = "impres/xxnois/xxxxxx/xxxxxx/xxxxxx/xxxxxx"
    assert Table.started("ann", board=large).play("ann", "impression")["points"] == 20


@pytest.mark.parametrize(
    ("asked", "expected"),
    [
        ({"size": None}, (4, 3, 180)),
        ({"size": 5}, (5, 4, 180)),
        ({"size": 6}, (6, 4, 240)),
        ({"size": 6, "min_length": 3, "seconds": 0}, (6, 3, 0)),
        ({"board": "str/eae/dlp"}, (4, 3, 180)),
        ({"board": "ligdrs/manest/ietils/dsract/sepest"}, (5, 4, 180)),
    ],
)
def test_the_size_picks_the_shortest_word_and_the_clock(asked, expected):
    settings = Table.started("ann", **asked).game.settings
    assert (settings.size, settings.min_length, settings.seconds) == expected


@pytest.mark.parametrize(
    ("asked", "cause"),
    [
        ({"size": 7}, "size"),
        ({"size": 0}, "size"),
        ({"min_length": 2}, "min_length"),
        ({"board": "ab/cd"}, "2x2"),
        ({"board": "xxx/xxx/xxx"}, "no word"),
        ({"board": "str/eae/dlp", "seed": "x"}, "not both"),
    ],
)
def test_a_game_that_cannot_be_played_is_refused_with_the_cause(asked, cause):
    with pytest.raises(Refusal, match=cause):
        Table.opened("ann", **asked)


def test_with_straight_paths_a_bent_word_is_not_on_the_board():
    table = Table.started("ann", paths="straight")
    assert table.play("ann", "cat")["verdict"] == "not_on_board"
    assert table.play("ann", "its")["verdict"] == "accepted"
    assert table.play("ann", "sti")["verdict"] == "not_a_word"


def test_a_word_two_players_found_scores_for_neither():
    table = Table.started("ann", "bob", "cy")
    table.play("ann", "cat", "queue")
    table.play("bob", "cat")
    assert [player["score"] for player in table.view()["players"]] == [3, 1, 0]
    table.run_clock()
    assert table.ranks() == [("ann", 1, 2), ("bob", 2, 0), ("cy", 2, 0)]
    cats = [word for word in table.view()["words"] if word["word"] == "cat"]
    assert [(word["points"], word["cancelled"]) for word in cats] == [(0, True), (0, True)]


def test_with_scoring_all_shared_words_count_and_equal_scores_share_a_rank():
    table = Table.started("ann", "bob", "cy", scoring="all")
    table.play("bob", "cat")
    table.play("cy", "cat")
    table.run_clock()
    assert table.ranks() == [("bob", 1, 1), ("cy", 1, 1), ("ann", 3, 0)]


def test_a_word_counts_until_the_deadline_and_not_after():
    table = Table.started("ann")
    table.wait(180)
    assert table.play("ann", "cat")["verdict"] == "accepted"
    table.wait(0.001)
    assert table.refused(PlayWord, "ann", word="star") == "not_active"
    assert (table.view()["status"], table.view()["ms_left"]) == ("active", 0)
    table.wait(0.499)
    assert table.ranks() == [("ann", 1, 1)]


def test_a_word_sent_again_is_accepted_again_even_after_the_end():
    table = Table.started("ann")
    first = table.play("ann", "cat", request_id="1")
    assert table.play("ann", "cat", request_id="2")["verdict"] == "already_found"
    table.run_clock()
    assert table.play("ann", "cat", request_id="1") == first
    assert table.ranks() == [("ann", 1, 1)]


def test_a_request_id_used_again_for_another_word_loses_nothing():
    table = Table.started("ann")
    table.play("ann", "cat", "star", request_id="1")
    assert table.view()["players"][0]["word_count"] == 2


def test_the_round_ends_when_everyone_is_done():
    table = Table.started("ann", "bob")
    table.play("ann", "cat")
    table.do(Pass, "ann")
    assert table.refused(PlayWord, "ann", word="star") == "not_active"
    assert table.game.status == "active"
    table.do(Pass, "bob")
    assert table.ranks() == [("ann", 1, 1), ("bob", 2, 0)]


def test_only_the_host_ends_a_game_and_only_one_with_no_clock():
    assert Table.started("ann").refused(End, "ann") == "has_clock"
    table = Table.started("ann", "bob", seconds=0, size=4)
    assert table.refused(End, "bob") == "not_host"
    assert (table.view()["ms_left"], table.view()["practice"]) == (None, False)
    table.do(End, "ann")
    assert (table.view()["status"], table.view()["practice"]) == ("finished", True)


def test_an_untimed_game_finishes_a_day_after_it_was_last_touched():
    table = Table.started("ann", seconds=0)
    table.wait(86_000)
    table.play("ann", "cat")
    table.wait(86_399)
    assert table.game.status == "active"
    table.wait(1)
    assert table.game.status == "finished"


def test_a_seed_gives_its_board_whatever_its_case_and_the_other_settings():
    first = Table.started("ann", seed="Tea Time")
    again = Table.started("ann", "bob", seed=" tea time ", seconds=20, scoring="all")
    assert first.view()["board"] == again.view()["board"]
    assert first.view()["practice"]


def test_a_rude_word_scores_but_is_never_listed_as_missed():
    table = Table.started("ann", board=BOARD_D)
    assert table.play("ann", "fart")["verdict"] == "accepted"
    table.run_clock()
    listed = {word["word"] for word in table.view()["solution"]}
    assert {"fart", "pole"} <= listed
    assert "porn" not in listed


def test_the_solution_leaves_out_words_that_were_too_short():
    table = Table.started("ann", min_length=5)
    table.run_clock()
    assert min(len(word["word"]) for word in table.view()["solution"]) == 5


def test_only_so_many_tries_are_kept():
    table = Table.started("ann", board="bcdf/ghjk/lmnp/catz")
    rows = ["bcdf", "ghjk", "lmnp"]
    for column in range(4):
        for first in rows[0][max(0, column - 1) : column + 2]:
            for last in rows[2][max(0, column - 1) : column + 2]:
                word = first + rows[1][column] + last
                table.play("ann", word, word, word[::-1])
    assert len({miss.word for miss in table.game.seats["ann"].misses}) == KEPT_MISSES


def test_min_words_asks_for_a_richer_board_and_a_number_out_of_reach_is_refused():
    assert len(Table.started("ann", seed="x", min_words=130).game.common_words()) >= 130
    assert Table.started("ann", seed="x", min_words="rich").game.settings.min_words > 100
    with pytest.raises(BoardError):
        Table.opened("ann", seed="x", min_words=5000)
