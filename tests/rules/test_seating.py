from tests.support.table import Table
from wordtrail.rules.actions.commands import Join, Leave, Pass, PlayWord, ReplaceHost, Start


def test_a_one_player_game_is_active_at_once():
    assert Table.opened("ann").view()["status"] == "active"


def test_the_last_seat_starts_a_three_second_countdown_with_no_board():
    table = Table.opened("ann", max_players=2)
    assert (table.view("ann")["status"], table.view("ann")["board"]) == ("open", None)
    table.do(Join, "bob")
    table.wait(2.999)
    seen = table.view("ann")
    assert (seen["status"], seen["board"], seen["ms_left"]) == ("starting", None, 1)
    assert table.refused(PlayWord, "ann", word="cat") == "not_active"
    table.wait(0.001)
    assert (table.view()["status"], table.view()["ms_left"]) == ("active", 180_000)
    assert table.refused(Join, "cy") == "not_open"


def test_only_the_host_starts_and_may_start_alone():
    table = Table.opened("ann", max_players=4)
    assert table.refused(Start, "bob") == "not_host"
    table.do(Start, "ann")
    assert table.game.status == "starting"
    assert table.refused(Start, "ann") == "not_open"


def test_joining_again_keeps_the_one_seat_in_any_status():
    table = Table.started("ann", "bob")
    assert table.do(Join, "bob").steps == []
    table.run_clock()
    assert table.do(Join, "bob").steps == []


def test_a_command_sent_again_changes_nothing_more():
    table = Table.opened("ann", max_players=3)
    table.do(Join, "bob", request_id="1")
    table.do(Leave, "bob", request_id="2")
    assert table.do(Join, "bob", request_id="1").steps == []
    assert table.do(Leave, "bob", request_id="2").steps == []
    table.do(Join, "cy", request_id="1")
    assert list(table.game.seats) == ["ann", "cy"]


def test_when_the_host_leaves_the_next_player_is_host_and_an_empty_game_is_cancelled():
    table = Table.opened("ann", "bob", "cy", max_players=4)
    table.do(Leave, "ann")
    assert (table.game.host, list(table.game.seats)) == ("bob", ["bob", "cy"])
    table.do(Leave, "cy")
    table.do(Leave, "bob")
    assert table.game.status == "cancelled"
    assert table.refused(Join, "ann") == "not_open"


def test_an_open_game_is_cancelled_an_hour_after_it_was_last_touched():
    table = Table.opened("ann", max_players=3)
    table.wait(3000)
    table.do(Join, "bob")
    table.wait(3599)
    assert table.game.status == "open"
    table.wait(1)
    assert table.game.status == "cancelled"


def test_a_host_who_only_runs_the_game_keeps_it_open_while_it_is_empty():
    table = Table.opened("ann", host="teacher", max_players=3)
    table.do(Leave, "ann")
    assert table.game.status == "open"
    assert table.refused(Start, "teacher") == "no_players"
    table.do(Leave, "teacher")
    assert table.game.status == "cancelled"


def test_leaving_a_round_is_a_pass_that_keeps_the_words():
    table = Table.started("ann", "bob")
    table.play("ann", "cat")
    table.do(Leave, "ann")
    assert table.game.host == "bob"
    table.do(Pass, "bob")
    assert table.ranks() == [("ann", 1, 1), ("bob", 2, 0)]


def test_a_game_that_everyone_left_during_the_countdown_finishes_as_it_starts():
    table = Table.opened("ann", "bob")
    table.do(Leave, "ann")
    table.do(Leave, "bob")
    table.run_clock()
    assert table.game.status == "finished"


def test_a_spectator_changes_nothing():
    table = Table.started("ann", "bob")
    assert table.refused(PlayWord, "cy", word="cat") == "not_a_player"
    assert table.refused(Pass, "cy") == table.refused(Leave, "cy") == "not_a_player"


def test_a_host_who_is_away_gives_way_to_the_next_player_who_is_there():
    table = Table.opened("ann", "bob", "cy", max_players=4)
    table.apply(ReplaceHost("ann", frozenset({"cy"})))
    assert table.game.host == "cy"
    assert table.apply(ReplaceHost("ann", frozenset({"bob"}))).steps == []


def finished(*players, **asked):
    table = Table.opened(*players, **asked)
    if table.game.status == "open":
        table.do(Start, table.game.host)
    table.wait(3)
    table.play(players[0], "queue")
    table.run_clock()
    return table


def test_a_rematch_starts_when_all_the_earlier_players_have_asked():
    second = finished("ann", "bob", "cy", max_players=8).rematch("bob")
    second.do(Join, "ann")
    assert (second.game.status, second.game.host) == ("open", "ann")
    second.do(Join, "cy")
    assert second.game.status == "starting"


def test_the_host_starts_a_rematch_with_everyone_who_is_still_in_the_room():
    first = finished("ann", "bob", "cy", max_players=8)
    first.do(Leave, "cy")
    second = first.rematch("ann")
    second.do(Start, "ann")
    assert list(second.game.seats) == ["ann", "bob"]


def test_a_rematch_keeps_seats_for_the_earlier_players():
    second = finished("ann", "bob").rematch("ann")
    assert second.refused(Join, "cy") == "not_open"
    second.do(Leave, "bob")
    assert second.game.status == "open"
    second.do(Join, "cy")
    assert second.game.status == "starting"


def test_a_rematch_stops_waiting_for_somebody_who_leaves():
    second = finished("ann", "bob", "cy", max_players=8).rematch("ann")
    second.do(Join, "bob")
    second.do(Leave, "cy")
    assert second.game.status == "starting"


def test_totals_run_from_round_to_round():
    second = finished("ann", "bob").rematch("ann")
    second.do(Join, "bob")
    second.run_clock()
    second.play("ann", "cat")
    second.play("bob", "star")
    assert second.view()["room"]["totals"] == {"ann": 2, "bob": 0}
    second.run_clock()
    room = second.view()["room"]
    assert (room["round"], room["totals"]) == (2, {"ann": 3, "bob": 1})
