from tests.support.table import Table
from wordtrail.rules.actions.commands import AskHint, Pass
from wordtrail.rules.sources.practice import misses
from wordtrail.rules.stats.review import review

RICH = "pers/latg/sine/ters"


def finished(*words, **asked):
    table = Table.started("ann", **asked)
    for word in words:
        assert table.play("ann", word)["verdict"] == "accepted"
    table.do(Pass, "ann")
    return table


def test_near_misses_name_the_found_word_that_each_was_near():
    seen = review(finished("plant", "rate", board=RICH).game, "ann")
    near = {miss["word"]: (miss["near"], miss["kind"]) for miss in seen["near_misses"]}
    assert near["planter"] == ("plant", "ending")
    assert near["rating"] == ("rate", "ending")
    assert near["planet"] == ("plant", "letter_more")
    assert near["pant"] == ("plant", "letter_less")
    assert near["tear"] == ("rate", "same_tiles")
    assert not {"plant", "rate", "sine"} & near.keys()


def test_the_share_the_best_word_and_the_heat_count_only_common_words():
    table = finished("cat", board="cats/xxxx/xxxx")
    common = [w["word"] for w in table.view()["solution"] if w["grade"] == "common"]
    assert common == ["cat", "cats", "tax"]
    seen = review(table.game, "ann")
    assert (seen["common_found"], seen["common_total"], seen["best_missed"]) == (1, 3, "cats")
    assert (seen["heat"][0], sum(map(sum, seen["heat"]))) == ([1, 2, 2, 1], 7)


def test_words_missed_twice_come_first_and_leave_the_list_when_found():
    games = [
        finished(board=board).game for board in ("cats/xxxx/xxxx", "cat/zzz/zzz", "dog/zzz/zzz")
    ]
    assert misses(games, "ann", from_practice=False)[0] == ("cat", 2)
    games.append(finished("cat", board="cat/zzz/zzz").game)
    assert dict(misses(games, "ann", from_practice=False)) == {
        "dog": 1,
        "god": 1,
        "cats": 1,
        "tax": 1,
    }


def test_a_hint_shows_the_first_tile_and_the_length_and_then_one_more_tile():
    table = Table.started("ann", size=4, seconds=0)
    table.do(AskHint, "ann")
    word = table.game.seats["ann"].hint.word
    path = table.game.puzzle.path_of(word)
    assert table.view("ann")["hint"] == {"length": len(word), "path": path[:1]}
    table.do(AskHint, "ann")
    assert (table.view("ann")["hint"]["path"], table.view()["hint"]) == (path[:2], None)
    table.play("ann", word)
    assert (table.view("ann")["hint"], table.view()["practice"]) == (None, True)


def test_there_is_no_hint_against_a_clock_or_a_rival_and_never_a_rude_one():
    assert Table.started("ann").refused(AskHint, "ann") == "no_hint"
    assert Table.started("ann", "bob", seconds=0).refused(AskHint, "ann") == "no_hint"
    table = Table.started("ann", board="porn/zzzz/zzzz", min_length=4, seconds=0)
    assert table.refused(AskHint, "ann") == "no_hint"
