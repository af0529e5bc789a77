import json
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.table import Names, Table
from wordtrail.rules.actions.commands import Leave, Pass, PlayWord
from wordtrail.rules.model.events import decode, encode
from wordtrail.rules.model.evolve import replay
from wordtrail.rules.model.refusals import Refusal
from wordtrail.rules.views.news import news_of
from wordtrail.rules.views.notices import notices_of
from wordtrail.rules.views.view import view

ELEMENTS = ["Neon", "IRON", "gold", "zqzq"]


def search(*players, **asked):
    return Table.started(*players, **{"mode": "search", "words": ELEMENTS, "size": 8} | asked)


def test_the_defaults_are_a_15x15_grid_and_a_minute_a_turn_unless_alone():
    together = Table.started("ann", "bob", mode="search").view()
    assert (len(together["board"]), together["ms_left"], together["remaining"]) == (15, 60_000, 12)
    assert (together["turn"], together["practice"]) == ("ann", False)
    assert Table.started("ann", mode="search").view()["ms_left"] is None


def test_a_planted_word_scores_double_even_if_it_is_in_no_dictionary():
    table = search("ann", "bob")
    assert table.play("ann", "zqzq")["points"] == 8
    seen = table.view("stranger")
    assert (seen["words"][0]["word"], seen["remaining"], seen["turn"]) == ("zqzq", 3, "bob")
    assert seen["unfound"] == [{"length": 4, "word": None}] * 3


def test_a_word_inside_a_planted_word_counts_once_in_the_game():
    table = search("ann", "bob")
    assert table.play("ann", "on")["points"] == 2
    assert table.play("bob", "on")["verdict"] == "already_found"


@pytest.mark.parametrize(
    ("word", "verdict", "turn"),
    [("a", "too_short", "ann"), ("elephant", "not_on_board", "bob"), ("zqz", "not_a_word", "bob")],
)
def test_a_wrong_word_ends_the_turn_and_a_short_one_does_not(word, verdict, turn):
    table = search("ann", "bob")
    assert (table.play("ann", word)["verdict"], table.game.turn) == (verdict, turn)


def test_a_miss_sent_again_is_answered_again_and_costs_no_second_turn():
    table = search("ann", "bob")
    table.play("ann", "elephant", request_id="1")
    table.play("bob", "neon")
    assert table.play("ann", "elephant", request_id="1")["verdict"] == "not_on_board"
    assert table.game.turn == "ann"


def test_out_of_turn_a_player_may_only_leave():
    table = search("ann", "bob", "cy")
    assert table.refused(PlayWord, "bob", word="neon") == "not_your_turn"
    assert table.refused(Pass, "bob") == "not_your_turn"
    table.do(Leave, "bob")
    table.play("ann", "neon")
    assert table.game.turn == "cy"


def test_a_player_who_passes_is_out_and_the_last_one_plays_on():
    table = search("ann", "bob")
    table.play("ann", "neon")
    table.play("bob", "old")
    table.do(Pass, "ann")
    table.play("bob", "iron")
    assert table.refused(PlayWord, "ann", word="gold") == "not_active"
    table.do(Pass, "bob")
    assert table.ranks() == [("bob", 1, 11), ("ann", 2, 8)]
    planted = {word["word"] for word in table.view()["solution"] if word["planted"]}
    assert planted == {"neon", "iron", "gold", "zqzq"}


def test_the_game_ends_when_every_planted_word_is_found():
    table = search("ann")
    table.play("ann", "neon", "iron", "gold", "zqzq")
    assert (table.ranks(), table.view()["turn"]) == ([("ann", 1, 32)], None)


def test_running_out_of_time_loses_the_turn_and_three_dry_turns_are_a_pass():
    table = search("ann", "bob")
    table.wait(60.001)
    assert table.refused(PlayWord, "ann", word="neon") == "not_your_turn"
    table.run_clock()
    table.play("bob", "neon")
    table.play("ann", "elephant")
    table.play("bob", "iron")
    assert not table.game.seats["ann"].out
    table.run_clock()
    assert (table.game.seats["ann"].out, table.game.turn) == (True, "bob")


def test_a_lone_player_may_miss_often_but_an_hour_of_silence_ends_the_game():
    table = search("ann", seconds=600)
    table.play("ann", *["elephant"] * 5)
    for _ in range(5):
        table.run_clock()
    assert table.game.status == "active"
    table.run_clock()
    assert table.game.status == "finished"


def test_turns_limits_each_player():
    table = search("ann", "bob", turns=1)
    table.play("ann", "neon")
    table.play("bob", "iron")
    assert table.ranks() == [("ann", 1, 8), ("bob", 1, 8)]


def test_show_words_shows_them_once_the_game_has_started():
    table = Table.opened("ann", "bob", mode="search", words=["Ice cream", "café"], show_words=True)
    assert table.view("ann")["unfound"] is None
    table.run_clock()
    assert [entry["word"] for entry in table.view()["unfound"]] == ["cafe", "icecream"]


@pytest.mark.parametrize(
    ("asked", "cause"),
    [
        ({"size": 7}, "8 to 20"),
        ({"words": ["ox", "h2o"]}, "h2o"),
        ({"words": ["a"]}, "shorter"),
        ({"words": []}, "1 to 40"),
        ({"words": [a + b for a in "abcdefg" for b in "abcdef"]}, "has 42"),
        ({"board": "str/eae/dlp"}, "board"),
        ({"mode": "classic", "size": 4}, "words"),
    ],
)
def test_a_game_that_cannot_be_played_is_refused_with_the_cause(asked, cause):
    with pytest.raises(Refusal, match=cause):
        search("ann", **asked)


PLAYERS = ["ann", "bob", "cy"]
moves = st.tuples(
    st.sampled_from([*["planted", "other", "miss"] * 4, "wait", "wait", Pass, Leave]),
    st.sampled_from([None, None, None, *PLAYERS]),
)


@settings(max_examples=40)
@given(st.text(max_size=3), st.sampled_from([None, 2]), st.lists(moves, min_size=8, max_size=30))
def test_any_game_ends_passes_the_turn_fairly_and_keeps_its_secrets(seed, turns, moves):
    table = Table.started(*PLAYERS, mode="search", seed=seed, size=9, turns=turns)
    puzzle = table.game.puzzle
    words = {"planted": list(puzzle.planted), "other": list(puzzle.answers)}
    for move, player in moves:
        player = player or table.game.turn or "ann"
        with suppress(Refusal):
            if move == "wait":
                table.wait(61)
            elif isinstance(move, str):
                table.play(player, words[move].pop() if words.get(move) else "qqqq")
            else:
                table.do(move, player)
        assert table.game.over or not table.game.seats[table.game.turn].out
    for _ in range(3 * len(PLAYERS) + 1):
        table.wait(61)
    assert table.game.status == "finished"
    assert replay(decode(encode(event)) for event, _ in table.steps) == table.game

    for step in table.steps:
        game, names = step[1], Names()
        told = [news.message("ann") for news in news_of([step], names, 0)]
        told += [notice.message(names) for notice in notices_of([step])]
        shown = json.dumps([view(game, "ann", names, 0), told]).replace('"source": "room"', "")
        found = {word for seat in game.seats.values() for word in seat.finds}
        secret = [] if game.over else set(puzzle.planted) - found - {"active", "open", "search"}
        assert not [word for word in secret if f': "{word}"' in shown]


def test_a_turned_grid_still_holds_every_word_where_its_solution_says():
    puzzle = search("ann").game.puzzle.turned()
    for word in puzzle.answers:
        assert "".join(puzzle.rows[row][column] for row, column in puzzle.path_of(word)) == word
