import json

import pytest
from msgspec.structs import replace

from tests.support.table import Names, Table
from wordtrail.rules.actions import commands as cmd
from wordtrail.rules.actions.rematch import check_rematch
from wordtrail.rules.model.events import decode, encode
from wordtrail.rules.model.evolve import replay
from wordtrail.rules.model.refusals import Refusal
from wordtrail.rules.model.room import Handicap
from wordtrail.rules.model.source import DailyTry
from wordtrail.rules.sources.days import DAILY_FINISHER
from wordtrail.rules.stats.review import review
from wordtrail.rules.views.view import view, view_key


def test_a_child_with_a_handicap_has_a_fair_game_against_an_adult():
    table = Table.opened("adult", "child", max_players=3, min_length=4)
    table.do(cmd.SetHandicap, "adult", target="child", handicap=Handicap(3, keeps_words=True))
    assert table.view()["room"]["handicaps"] == {"child": {"min_length": 3, "keeps_words": True}}
    table.do(cmd.Start, "adult")
    table.run_clock()
    assert [table.play(p, "star", "cat")["verdict"] for p in ("child", "adult")] == [
        "accepted",
        "too_short",
    ]
    table.run_clock()
    assert table.ranks() == [("child", 1, 2), ("adult", 2, 0)]
    stars = {w["player"]: w["cancelled"] for w in table.view()["words"] if w["word"] == "star"}
    assert stars == {"child": False, "adult": True}
    assert table.rematch("child").game.min_length("child") == 3


def test_a_handicap_makes_a_game_practice_until_it_is_cleared():
    table = Table.opened("ann", max_players=2, size=4)
    table.do(cmd.SetHandicap, "ann", target="ann", handicap=Handicap(5))
    assert table.game.practice
    table.do(cmd.SetHandicap, "ann", target="ann", handicap=None)
    assert not table.game.practice


@pytest.mark.parametrize("asked", [{}, {"mode": "search", "seconds": 180}])
def test_a_pause_hides_the_board_and_stops_the_clock_for_up_to_an_hour(asked):
    table = Table.started("ann", "bob", **asked)
    table.wait(30)
    assert table.refused(cmd.Pause, "bob") == "not_host"
    table.do(cmd.Pause, "ann")
    table.wait(600)
    seen = table.view("bob")
    assert (seen["paused"], seen["board"], seen["ms_left"]) == (True, None, 150_000)
    assert table.refused(cmd.PlayWord, "ann", word="cat") == "paused"
    table.do(cmd.Resume, "ann")
    table.wait(10)
    table.do(cmd.Pause, "ann")
    table.wait(3600)
    assert (table.view()["paused"], table.view()["ms_left"]) == (False, 140_000)


def test_a_word_after_a_pause_keeps_its_play_time():
    table = Table.started("ann")
    table.do(cmd.Pause, "ann")
    table.wait(500)
    table.do(cmd.Resume, "ann")
    table.wait(2)
    table.play("ann", "cat")
    assert table.view("ann")["words"][0]["elapsed_ms"] == 2000


def test_a_removed_player_stays_out_of_every_later_round():
    table = Table.started("ann", "bob", "cy")
    table.do(cmd.Remove, "ann", target="bob")
    assert table.refused(cmd.PlayWord, "bob", word="cat") == "not_active"
    assert (table.view("bob")["room"]["removed"], table.view("cy")["room"]["removed"]) == (
        True,
        False,
    )
    table.play_out()
    with pytest.raises(Refusal, match="removed you"):
        check_rematch(table.game, table.game, "bob")
    second = table.rematch("ann")
    assert (second.refused(cmd.Join, "bob"), second.game.awaited) == ("removed", ["cy"])


@pytest.mark.parametrize("begin", [Table.opened, Table.started], ids=["countdown", "round"])
def test_a_host_cannot_win_a_match_by_removing_their_last_rival(begin):
    table = begin("ann", "bob", "cy", size=4)
    table.do(cmd.Remove, "ann", target="cy")
    assert not table.view()["practice"]
    table.do(cmd.Remove, "ann", target="bob")
    table.play_out()
    assert table.view()["practice"]


def test_removing_a_rival_who_is_done_leaves_the_match_standing():
    table = Table.started("ann", "bob", size=4)
    table.do(cmd.Pass, "bob")
    table.do(cmd.Remove, "ann", target="bob")
    assert not table.view()["practice"]


def test_a_locked_room_keeps_newcomers_out_and_lets_its_people_back():
    table = Table.opened("ann", "bob", max_players=5)
    table.do(cmd.Lock, "ann", locked=True)
    assert table.refused(cmd.Join, "cy") == "locked"
    table.do(cmd.Start, "ann")
    assert table.refused(cmd.Enter, "cy") == "locked"
    table.play_out()
    second = table.rematch("bob")
    assert second.refused(cmd.Enter, "cy") == "locked"
    second.do(cmd.Lock, "ann", locked=False)
    second.do(cmd.Enter, "cy")
    assert list(second.game.seats) == ["bob", "cy"]


def test_somebody_who_comes_in_mid_round_watches_and_has_a_seat_in_the_next():
    table = Table.opened("ann", max_players=2, listed=False)
    table.do(cmd.Start, "ann")
    table.run_clock()
    table.do(cmd.Enter, "late")
    assert table.do(cmd.Enter, "late").steps == []
    assert table.refused(cmd.Enter, "later") == "not_open"
    assert table.refused(cmd.PlayWord, "late", word="cat") == "not_a_player"
    table.play_out()
    assert table.ranks() == [("ann", 1, 0)]
    second = table.rematch("ann")
    second.do(cmd.Start, "ann")
    assert list(second.game.seats) == ["ann", "late"]


def test_in_coop_a_word_is_found_once_for_all_and_counts_towards_the_goal():
    table = Table.started("ann", "bob", scoring="coop")
    table.play("ann", "cat")
    assert table.play("bob", "cat")["verdict"] == "already_found"
    seen, total = table.view("bob"), len(table.game.common_words())
    assert [word["word"] for word in seen["words"]] == ["cat"]
    assert seen["goal"] == {"found": 1, "target": (total + 1) // 2, "total": total}
    table.play_out()
    assert review(table.game, "bob")["common_found"] == 1


def test_bots_in_coop_never_repeat_a_word():
    table = Table.started("ann", "bot-hard-1", "bot-hard-2", scoring="coop")
    table.play("ann", table.game.scripts["bot-hard-1"][0][1])
    table.do(cmd.Pass, "ann")
    words = [word["word"] for word in table.view()["words"]]
    assert len(words) == len(set(words)) > 20


def test_the_host_allows_a_word_and_the_round_is_scored_again_for_all_who_tried_it():
    table = Table.started("ann", "bob", "cy")
    table.play("bob", "tsn", "ratsn")
    table.play("cy", "tsn")
    assert table.refused(cmd.AllowWord, "ann", word="tsn") == "not_finished"
    table.play_out()
    assert table.view("cy")["tries"][0] == {"word": "tsn", "players": ["bob", "cy"]}
    assert table.refused(cmd.AllowWord, "bob", word="tsn") == "not_host"
    assert table.refused(cmd.AllowWord, "ann", word="dog") == "not_found"
    for word in ("tsn", "ratsn", "ratsn"):
        table.do(cmd.AllowWord, "ann", word=word)
    assert table.ranks() == [("bob", 1, 2), ("ann", 2, 0), ("cy", 2, 0)]
    assert (table.view("ann")["tries"], table.view()["room"]["totals"]["bob"]) == ([], 2)
    assert replay(decode(encode(event)) for event, _ in table.steps) == table.game


def test_with_family_a_rude_word_is_refused_neutrally_and_shows_nowhere():
    table = Table.started("ann", "fuckface", board="fart/porn/seli/camd", family=True)
    assert table.play("ann", "porn")["verdict"] == "not_a_word"
    assert table.play("ann", "pole")["points"] == 1
    table.play_out()
    shown = json.dumps([table.view("ann"), review(table.game, "ann")])
    assert "porn" not in shown
    assert "FUCK" not in shown
    with pytest.raises(Refusal, match="family"):
        Table.opened("ann", mode="search", words=["porn"], family=True)


def test_in_a_race_everyone_has_their_own_list_and_one_clock():
    table = Table.started("ann", "bob", mode="search", race=True, words=["neon", "iron"])
    assert (table.view()["turn"], table.view()["ms_left"]) == (None, 300_000)
    assert [table.play(player, "neon")["points"] for player in ("bob", "ann")] == [8, 8]
    table.play("bob", "iron")
    assert [table.view(viewer)["remaining"] for viewer in ("ann", "bob", None)] == [1, 0, 2]
    assert (table.view()["words"], table.game.seats["bob"].out) == ([], True)
    table.run_clock()
    assert table.ranks() == [("bob", 1, 16), ("ann", 2, 8)]


def test_a_race_is_ranked_by_score_and_then_by_who_completed_it_first():
    table = Table.started(
        "ann", "bob", "cy", "di", mode="search", race=True, words=["neon", "iron"]
    )
    table.play("di", "neon", "on", "eon")
    table.play("ann", "on")
    for player in ("cy", "bob", "ann"):
        table.wait(1)
        table.play(player, "neon", "iron")
    table.run_clock()
    assert table.ranks() == [("ann", 1, 18), ("cy", 2, 16), ("bob", 3, 16), ("di", 4, 13)]


def test_a_room_never_starts_with_only_bots():
    first = Table.opened("ann", "bot-easy-1", "bot-easy-2", host="teacher", max_players=5)
    first.do(cmd.Start, "teacher")
    first.play_out()
    second = first.next_round("teacher")
    second.do(cmd.AddBot, "teacher", level="hard")
    second.do(cmd.AddBot, "teacher", level="hard")
    second.do(cmd.Leave, "ann")
    assert second.game.status == "open"


def test_viewers_who_share_a_message_would_each_be_shown_the_same():
    table = Table.opened("ann", "bob", "cy", host="teacher", max_players=5, listed=False)
    table.do(cmd.Remove, "teacher", target="cy")
    table.do(cmd.Start, "teacher")
    table.do(cmd.Enter, "late")
    table.run_clock()
    table.play("ann", "cat", "tsn")
    table.play_out()
    for _, plain in table.steps:
        for game in (plain, replace(plain, source=DailyTry(1))):
            shared = {}
            for viewer in ("ann", "bob", "cy", "teacher", "late", "stranger", DAILY_FINISHER, None):
                own = view(game, viewer, Names(), 0)
                assert shared.setdefault(view_key(game, viewer), own) == own


def test_a_family_game_refuses_a_rude_seed():
    with pytest.raises(Refusal, match="seed"):
        Table.opened("ann", seed="fuck you", family=True)
