from tests.support.table import Table
from wordtrail.rules.actions import commands as cmd
from wordtrail.rules.model.room import Handicap
from wordtrail.rules.stats.records import Record, credits_of
from wordtrail.rules.stats.review import review


def with_a_child(**asked):
    table = Table.opened("adult", "child", max_players=3, seed="oak", min_length=5, **asked)
    table.do(cmd.SetHandicap, "adult", target="child", handicap=Handicap(min_length=3))
    table.do(cmd.Start, "adult")
    table.run_clock()
    return table


def test_a_childs_short_words_count_towards_the_teams_goal():
    table = with_a_child(scoring="coop")
    short = [word for word in table.game.common_words("child") if len(word) == 3][:2]
    table.play("child", *short)
    goal = table.view()["goal"]
    assert (goal["found"], goal["total"]) == (2, len(table.game.common_words("child")))


def test_results_and_review_count_only_the_words_that_a_player_was_allowed():
    table = with_a_child(scoring="coop")
    common = {player: table.game.common_words(player) for player in ("adult", "child")}
    table.play("child", min(common["child"], key=len), common["adult"][0])
    table.play_out()
    for player, found in (("adult", 1), ("child", 2)):
        tally, seen = table.view()["tallies"][player], review(table.game, player)
        assert (tally["found"], tally["total"], tally["others"]) == (found, len(common[player]), 0)
        assert (seen["common_found"], seen["common_total"]) == (found, len(common[player]))
    assert len(common["adult"]) < len(common["child"])
    assert table.view()["tally"]["found"] == table.view()["goal"]["found"] == 2


def test_a_rude_common_word_counts_once_found_and_is_never_missed():
    table = Table.started("ann", "bob", board="fart/porn/seli/camd")
    answers = table.game.puzzle.answers
    rude = next(word for word, a in answers.items() if a.rude and a.grade == "common")
    table.play("ann", rude)
    table.play_out()
    ann, bob = table.view()["tallies"].values()
    assert (ann["found"], ann["total"] - bob["total"]) == (1, 1)
    assert review(table.game, "ann")["common_total"] == ann["total"]
    assert [entry["word"] for entry in table.view()["solution"] if entry["rude"]] == [rude]


def test_a_search_counts_planted_words_for_each_racer_or_for_the_table():
    for race, bobs in ((True, 0), (False, 1)):
        table = Table.started("ann", "bob", mode="search", race=race, words=["neon", "iron"])
        table.play("ann", "neon")
        assert table.view("ann")["tallies"] == {}
        table.play_out()
        ann, bob = table.view()["tallies"].values()
        assert (ann["counts"], ann["found"], ann["total"], bob["found"]) == ("planted", 1, 2, bobs)


def test_the_first_to_complete_a_level_race_is_its_winner_in_the_table_and_the_records():
    table = Table.started("ann", "bob", mode="search", race=True)
    for player in ("bob", "ann"):
        table.wait(10)
        table.play(player, *table.game.puzzle.planted)
    seen = table.view()
    assert (seen["winner"], [rank for _, rank, _ in table.ranks()]) == ("bob", [1, 2])
    assert [row["race_ms"] for row in seen["players"]] == [20_000, 10_000]
    credits = credits_of(table.game, {"ann": Record(), "bob": Record()}, ())
    assert [credit.won for credit in credits.values()] == [False, True]


def test_a_draw_a_team_and_a_solo_round_have_no_winner():
    for players, asked in (
        (["ann", "bob"], {}),
        (["ann", "bob"], {"scoring": "coop"}),
        (["ann"], {}),
    ):
        table = Table.started(*players, **asked)
        table.play_out()
        assert table.view()["winner"] is None
