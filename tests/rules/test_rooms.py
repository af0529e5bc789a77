import pytest

from tests.support.table import Table
from wordtrail.rules.actions import commands as cmd
from wordtrail.rules.model.room import MOST_MEMBERS, Handicap
from wordtrail.rules.stats.records import Record, credits_of


def played(*players, **asked):
    table = Table.opened(*players, **{"max_players": 12} | asked)
    table.do(cmd.Start, table.game.host)
    table.play_out()
    return table


def change_to(table, **asked):
    other = Table.opened("x", max_players=12, **asked).game
    table.do(cmd.ChangeSettings, table.game.host, settings=other.settings, puzzle=other.puzzle)


def numbers(table):
    return {person["id"]: person["number"] for person in table.view()["room"]["people"]}


def test_handicaps_rest_through_a_word_search_and_then_apply_again():
    first = Table.opened("ann", "bob", max_players=12)
    first.do(cmd.SetHandicap, "ann", target="bob", handicap=Handicap(min_length=5))
    change_to(first, mode="search", race=True)
    first.do(cmd.Start, "ann")
    first.play_out()
    assert (first.game.min_length("bob"), first.view()["practice"]) == (2, False)
    second = first.rematch("ann")
    change_to(second)
    assert second.game.min_length("bob") == 5


def test_a_player_keeps_their_number_whoever_sits_down_first_or_leaves():
    first = played("ann", "bob", "cy", host="teacher")
    first.do(cmd.Leave, "ann")
    second = first.rematch("cy")
    second.do(cmd.Join, "new")
    assert numbers(second) == {"cy": 3, "new": 4, "bob": 2, "teacher": None}


def test_somebody_who_arrives_in_the_countdown_has_a_seat_in_the_next_round():
    table = Table.opened("ann", "bob", max_players=4)
    table.do(cmd.Start, "ann")
    table.do(cmd.Enter, "late")
    table.play_out()
    assert table.next_round("ann").game.awaited == ["ann", "bob", "late"]


@pytest.mark.parametrize("seats", [2, 12], ids=["full", "all back"])
def test_a_round_that_the_host_set_up_starts_only_on_start(seats):
    first = Table.opened("ann", "bob", host="teacher", max_players=seats)
    if first.game.status == "open":
        first.do(cmd.Start, "teacher")
    first.play_out()
    second = first.next_round("teacher")
    second.do(cmd.Hold, "teacher")
    for player in ("ann", "bob"):
        second.do(cmd.Join, player)
    assert second.game.status == "open"
    second.do(cmd.Start, "teacher")
    assert second.game.status == "starting"


def test_a_held_round_does_not_start_when_the_last_one_awaited_leaves():
    second = played("ann", "bob", "cy").rematch("ann")
    second.do(cmd.Hold, "ann")
    second.do(cmd.Join, "bob")
    second.do(cmd.Leave, "cy")
    assert second.game.status == "open"


@pytest.mark.parametrize("done_first", [False, True])
def test_a_removed_player_cannot_win_and_cancels_nobodys_words(done_first):
    table = Table.started("ann", "bob", "cy", host="teacher", size=4, fallback_seed="oak")
    shared, *others = table.game.common_words()[:6]
    table.play("ann", shared)
    table.play("bob", shared, *others)
    if done_first:
        table.do(cmd.Pass, "bob")
    table.do(cmd.Remove, "teacher", target="bob")
    table.play_out()
    points = table.game.puzzle.answers[shared].points
    assert table.ranks() == [("ann", 1, points), ("cy", 2, 0), ("bob", 3, 0)]
    assert [(word["player"], word["cancelled"]) for word in table.view()["words"]] == [
        ("ann", False)
    ]
    credits = credits_of(table.game, dict.fromkeys(table.game.seats, Record()), ())
    assert (credits["ann"].won, Record().plus(credits["bob"])) == (True, Record())


@pytest.mark.parametrize("scoring", ["unique", "coop"])
def test_a_removed_player_is_not_first_even_alone(scoring):
    table = Table.opened("bob", host="teacher", scoring=scoring)
    table.play("bob", "cat")
    table.do(cmd.Remove, "teacher", target="bob")
    assert table.ranks() == [("bob", 2, 0)]


def test_a_removal_after_a_round_leaves_its_results_alone_when_a_word_is_allowed():
    table = Table.started("ann", "bob")
    table.play("bob", "cat", "ratsn")
    table.play_out()
    table.do(cmd.Remove, "ann", target="bob")
    table.do(cmd.AllowWord, "ann", word="ratsn")
    assert table.ranks()[0] == ("bob", 1, 3)


def test_beating_only_somebody_who_never_came_is_no_match():
    second = played("ann", "bob").rematch("ann")
    second.do(cmd.Start, "ann")
    second.run_clock()
    second.play("ann", "cat")
    second.play_out()
    assert second.game.took_part == ["ann"]
    assert not credits_of(second.game, {"ann": Record()}, ())["ann"].is_match


@pytest.mark.parametrize(
    ("asked", "in_a_crowd"),
    [
        ({"auto_scoring": True}, "all"),
        ({"scoring": "unique"}, "unique"),
        ({}, "unique"),
    ],
)
def test_above_eight_players_words_score_for_all_if_the_host_chose_nothing(asked, in_a_crowd):
    table = Table.opened(*"abcdefgh", max_players=12, **asked)
    assert table.game.settings.scoring == "unique"
    table.do(cmd.Join, "i")
    assert table.game.settings.scoring == in_a_crowd
    table.do(cmd.Leave, "b")
    assert table.game.settings.scoring == "unique"


def test_the_ninth_player_changes_the_scoring_even_if_they_fill_the_room():
    table = Table.opened(*"abcdefghi", auto_scoring=True)
    assert (table.game.status, table.game.settings.scoring) == ("starting", "all")


def test_an_owner_who_left_is_stood_in_for_until_they_come_back():
    first = played("ann", "bob")
    first.do(cmd.Leave, "ann")
    assert first.apply(cmd.Arrive(("ann",))).steps == []
    second = first.rematch("bob")
    assert (second.game.host, second.game.room.owner) == ("bob", "ann")
    second.do(cmd.Enter, "ann")
    assert second.game.host == "ann"


def test_a_room_forgets_its_earliest_member_at_the_limit_but_never_its_owner():
    table = Table.opened(host="teacher", max_players=3)
    for number in range(MOST_MEMBERS):
        table.do(cmd.Join, f"p{number}")
        table.do(cmd.StepOut, f"p{number}")
    members = table.game.room.members
    assert (len(members), members[:2]) == (MOST_MEMBERS, ("teacher", "p1"))
