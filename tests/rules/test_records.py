from itertools import islice

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from tests.support.table import Table
from wordtrail.rules.actions.commands import Leave, Pass, Pause
from wordtrail.rules.stats.records import Credit, Record, credits_of, recount


def records_after(table, accounts=("ann", "bob", "cy")):
    table.play_out()
    before = dict.fromkeys(table.game.humans, Record())
    return {p: Record().plus(c) for p, c in credits_of(table.game, before, accounts).items()}


def with_winner(*players, **asked):
    table = Table.started(*players, **{"size": 4} | asked)
    answers = table.game.puzzle.answers
    table.play(players[0], max((w for w in answers if not answers[w].rude), key=len))
    return table


def test_sole_first_place_among_people_is_a_win_and_a_shared_one_is_a_draw():
    won = records_after(with_winner("ann", "bob"))
    assert [(r.matches_played, r.matches_won) for r in won.values()] == [(1, 1), (1, 0)]
    drawn = records_after(Table.started("ann", "bob", size=4))
    assert [(r.matches_played, r.matches_won) for r in drawn.values()] == [(1, 0), (1, 0)]


def test_a_game_alone_or_against_a_bot_is_no_match_but_may_set_a_highest_score():
    for players in (["ann"], ["ann", "bot-easy-1"]):
        record = records_after(with_winner(*players))["ann"]
        assert (record.games_played, record.matches_played) == (1, 0)
        assert record.high_scores["en"].score > 0
        assert len(record.longest_word) > 4


@pytest.mark.parametrize("asked", [{"seed": "x"}, {"board": "pers/latg/sine/ters"}])
def test_practice_counts_for_no_record(asked):
    assert records_after(with_winner("ann", "bob", **asked))["ann"] == Record()


@pytest.mark.parametrize(
    ("asked", "stands"),
    [
        ({"seconds": 60}, True),
        ({"seconds": 181}, False),
        ({"seconds": 0}, False),
        ({"size": 5}, False),
        ({"min_length": 4}, False),
        ({"scoring": "all"}, False),
        ({"mode": "search", "size": 15, "turns": 3}, True),
        ({"mode": "search", "size": 15, "show_words": True}, False),
    ],
)
def test_a_highest_score_needs_the_usual_settings(asked, stands):
    assert ("en" in records_after(with_winner("ann", **asked))["ann"].high_scores) == stands


def test_ratings_change_only_in_quick_matches_and_among_accounts():
    rated = records_after(with_winner("ann", "bob", "guest", quick=True))
    assert rated["bob"].strength.rating < 1500 == rated["guest"].strength.rating
    assert (rated["ann"].strength.rating > 1500, rated["ann"].rated_won) == (True, 1)
    assert records_after(with_winner("ann", "bob"))["ann"].rated_played == 0
    assert records_after(with_winner("ann", "guest", quick=True))["ann"].rated_played == 0


def test_walking_out_of_a_quick_match_ranks_last_but_leaving_when_done_does_not():
    table = with_winner("ann", "bob", quick=True)
    table.do(Leave, "ann")
    assert records_after(table)["ann"].strength.rating < 1500
    table = with_winner("ann", "bob", quick=True)
    table.do(Pass, "ann")
    table.do(Leave, "ann")
    assert records_after(table)["ann"].matches_won == 1


@pytest.mark.parametrize(("late", "rated"), [(9, 1), (11, 0)])
def test_a_match_settled_more_than_ten_seconds_late_is_not_rated(late, rated):
    table = with_winner("ann", "bob", quick=True)
    table.wait(180.5 + late)
    record = records_after(table)["ann"]
    assert (record.rated_played, record.matches_won) == (rated, 1)


def test_the_last_one_there_may_leave_and_still_win():
    table = with_winner("ann", "bob", quick=True)
    table.do(Leave, "bob")
    table.do(Leave, "ann")
    assert records_after(table)["ann"].rated_won == 1


def test_a_paused_round_sets_no_highest_score_and_teammates_do_not_beat_each_other():
    table = with_winner("ann")
    table.do(Pause, "ann")
    assert records_after(table)["ann"].high_scores == {}
    assert records_after(with_winner("ann", "bob", scoring="coop"))["ann"].matches_won == 0


def paced(*spurts, **asked):
    """Ann's credit for playing so many words after each wait."""
    table = Table.started("ann", size=4, min_words="rich", **asked)
    words = iter(word for word in table.game.puzzle.answers if len(word) > 2)
    for seconds, count in spurts:
        table.wait(seconds)
        table.play("ann", *islice(words, count))
    table.play_out()
    return credits_of(table.game, {"ann": Record()}, ())["ann"]


def test_a_game_is_flagged_for_forty_words_at_over_two_and_a_half_a_second():
    assert paced((15.999, 40)).flagged
    assert not paced((16, 40)).flagged
    assert not paced((0, 39)).flagged
    assert not paced((5, 3), (60, 70)).flagged
    assert not paced((0, 40), seed="practice").flagged
    record = Record().plus(paced((1, 40)))
    assert (record.games_played, record.high_scores) == (1, {})


@given(st.lists(st.floats(-3, 3), min_size=1, max_size=8), st.data())
def test_voiding_a_match_from_0_1_gives_back_its_change_and_undoing_restores_it(changes, data):
    credits, mu = [], Record().mu
    for number, change in enumerate(changes):
        mu += change
        credits.append(Credit(1, 5, False, True, change > 0, True, None, mu, 8 - number / 2))
    at = data.draw(st.integers(0, len(changes) - 1))

    def marked(credits, void):
        return recount(replace(it, void=void) if n == at else it for n, it in enumerate(credits))

    voided, record = marked(credits, True)
    assert (record.mu, record.rated_played) == (pytest.approx(mu - changes[at]), len(changes) - 1)
    restored, _ = marked(voided, False)
    assert [(it.mu, it.sigma) for it in restored] == [
        pytest.approx((it.mu, it.sigma)) for it in credits
    ]
