"""Rooms over REST and STOMP: found again, owned, and kept."""

import pytest

from tests.support.api import BOARD_A, Client, quick_match, start_together
from tests.support.servers import eventually
from wordtrail.accounts import players
from wordtrail.rooms import absence, codes

DAY = 86_400


@pytest.fixture
def quick_sweeps(monkeypatch):
    """List it before `site`, which reads these when it starts."""
    monkeypatch.setattr(absence, "SWEEP_SECONDS", 0.05)
    monkeypatch.setattr(players, "SWEEP_SECONDS", 0.05)


def play_round(site, host, game, *finds):
    """Start an open game, play each `(player, word)`, and let the time run out."""
    host.act(game, "start")
    site.clock.skip(3)
    host.wait_for(game, "active")
    for player, word in finds:
        assert player.play(game, word)["verdict"] == "accepted"
    site.clock.skip(181)
    return host.wait_for(game, "finished")


def a_class(teacher, *pupils, **settings):
    usual = {"max_players": 30, "plays": False, "listed": False, "board": BOARD_A}
    game = teacher.create(**usual | settings)
    for pupil in pupils:
        pupil.act(game, "join")
    return game


def my_rooms(player):
    return [(room["code"], room["rounds"]) for room in player.get("/me/rooms")["items"]]


@pytest.mark.storage
def test_a_teacher_finds_the_room_the_next_day_and_hosts_another_round(site, ann, bob):
    cy = Client(site.url, "Cy")
    first = play_round(site, ann, a_class(ann, bob, cy), (bob, "queue"), (cy, "cat"))
    assert ann.act(first, "leave")["host"] == ann.id
    site.clock.skip(DAY * 1.5)

    (room,) = ann.get("/me/rooms")["items"]
    code = room["code"]
    assert (room["id"], code, room["rounds"]) == (first["room"]["id"], first["room"]["code"], 1)
    assert my_rooms(bob) == [(code, 1)]
    totals = ann.get(f"/rooms/{code.lower()}/totals")["players"]
    assert [(row["name"], row["rank"], row["total"]) for row in totals] == [
        ("Bob", 1, 2),
        ("Cy", 2, 1),
    ]
    second = play_round(site, ann, ann.act({"id": room["game_id"]}, "next"))
    assert (second["host"], [row["id"] for row in second["players"]]) == (ann.id, [bob.id, cy.id])

    page = ann.get(f"/rooms/{code}/rounds", limit=1)
    rest = ann.get(f"/rooms/{code}/rounds", cursor=page["next"])
    listed = [(row["round"], row["id"]) for row in page["items"] + rest["items"]]
    assert listed == [(2, second["id"]), (1, first["id"])]
    history = f"/players/{ann.id}/games"
    assert [row["id"] for row in ann.get(history)["items"]] == [second["id"], first["id"]]
    assert bob.get(history)["items"] == []
    hosted = ann.get("/me/export")["hosted"]
    assert [(row["round"], row["results"][0]["name"]) for row in hosted] == [(1, "Bob"), (2, "Bob")]


def test_a_history_is_still_shown_to_a_caller_whose_token_has_ended(ann, visitor):
    visitor.http.headers["Authorization"] = "Bearer ended"
    assert visitor.get(f"/players/{ann.id}/games")["items"] == []


def test_a_room_and_its_guest_owner_last_180_days_from_its_last_use(quick_sweeps, site, visitor):
    owner, idle = Client(site.url), Client(site.url)
    game = a_class(owner)
    site.clock.skip(3601)
    visitor.wait_for(game, "cancelled")
    site.clock.skip(179 * DAY)
    eventually(lambda: visitor.http.get(f"/players/{idle.id}").status_code == 404)
    path = f"/rooms/{game['room']['code']}"
    assert visitor.get(f"{path}/totals")["room"]["owner_name"] == "Guest"
    site.clock.skip(DAY)
    for route in (path, f"{path}/rounds", f"{path}/totals"):
        assert visitor.refused(route, "GET")["code"] == "not_found"
    eventually(lambda: visitor.http.get(f"/players/{owner.id}").status_code == 404)


@pytest.mark.storage
def test_an_expired_code_goes_to_a_new_room_and_the_old_room_gets_another(site, ann, monkeypatch):
    monkeypatch.setattr(codes, "_LETTERS", "B")
    old = ann.act(ann.create(), "pass")
    site.clock.skip(DAY)
    new = a_class(ann)
    assert old["room"]["code"] == new["room"]["code"] == "BBBBB"
    assert ann.get(f"/games/{old['id']}/current")["room"]["code"] is None
    again = ann.act(old, "rematch")
    assert (again["room"]["code"], again["room"]["round"]) == ("BBBBBB", 2)
    assert [ann.get(f"/rooms/{c}")["id"] for c in ("BBBBB", "BBBBBB")] == [new["id"], again["id"]]


def test_only_rooms_with_something_to_come_back_to_are_listed(site, ann, bob):
    ann.create()
    quick_match(ann, bob)
    ann.act(ann.create(max_players=4), "leave")
    assert my_rooms(ann) == []
    game = a_class(ann, bob)
    bob.act(game, "step-out")
    assert my_rooms(ann) == my_rooms(bob) == [(game["room"]["code"], 0)]
    bob.act(game, "leave")
    assert my_rooms(bob) == []


def test_a_round_that_lapsed_is_opened_again_as_it_was_set_up(site, ann, bob):
    game = a_class(ann, seconds=77)
    site.clock.skip(DAY)
    ann.wait_for(game, "cancelled")
    assert bob.post(f"/rooms/{game['room']['code']}/enter")["room"]["awaited"] == [bob.id]
    again = ann.act(game, "next")
    assert bob.game(game)["next_game_id"] == again["id"]
    played = play_round(site, ann, again, (bob, "queue"))
    assert (played["room"]["round"], played["settings"]["seconds"]) == (1, 77)


def test_after_a_break_seats_can_be_kept_for_only_those_who_are_there(site, ann, bob, connect):
    cy = Client(site.url)
    first = play_round(site, ann, a_class(ann, bob, cy))
    second = ann.act(first, "next?keep_seats=false")
    assert second["room"]["awaited"] == [bob.id, cy.id]
    ann.call("PUT", f"/games/{second['id']}/lock", locked=True)
    play_round(site, ann, second)
    site.clock.skip(DAY)
    connect(bob).watch(second)
    third = ann.act(second, "next?keep_seats=false")
    assert third["room"]["awaited"] == [bob.id]
    assert [row["id"] for row in cy.act(third, "enter")["players"]] == [cy.id]
    assert Client(site.url).refused(f"/games/{third['id']}/enter")["code"] == "locked"


def test_a_room_that_was_full_yesterday_gives_away_the_seats_of_those_who_are_away(site, ann, bob):
    cy, di, ed = (Client(site.url) for _ in range(3))
    game = ann.act(start_together(site, ann, bob, cy, listed=False, seconds=0), "end")
    enter = f"/rooms/{game['room']['code']}/enter"
    assert di.refused(enter)["cause"] == "room_full"
    site.clock.skip(DAY)
    cy.game(game)
    assert di.post(enter)["room"]["awaited"] == [di.id]
    assert ed.refused(enter)["cause"] == "room_full"
    assert my_rooms(bob) == [(game["room"]["code"], 1)]

    site.clock.skip(DAY)
    di.game(game)
    again = bob.act(game, "rematch")
    assert ([row["id"] for row in again["players"]], again["room"]["awaited"]) == (
        [bob.id],
        [di.id],
    )


def test_a_host_who_only_hosts_is_not_replaced_when_away(quick_sweeps, site, ann, bob, connect):
    cy = Client(site.url)
    hosted, played = a_class(ann, bob), cy.create(max_players=3)
    bob.act(played, "join")
    for game in (hosted, played):
        connect(bob).watch(game)
    eventually(lambda: site.clock.skip(20) or bob.game(played)["host"] == bob.id)
    assert bob.game(hosted)["host"] == ann.id


def test_an_owner_who_plays_has_the_room_back_by_watching_it(quick_sweeps, site, ann, bob, connect):
    game = ann.create(max_players=3)
    bob.act(game, "join")
    wire = connect(bob)
    messages = wire.watch(game)
    eventually(lambda: site.clock.skip(20) or bob.game(game)["host"] == bob.id)
    path = f"/games/{game['id']}"
    assert "owner" in bob.refused(f"{path}/players/{ann.id}", "DELETE")["detail"]
    assert bob.refused(f"{path}/close")["code"] == "not_host"
    connect(ann).watch(game)
    wire.until(
        messages, lambda message: (message["type"], message.get("player")) == ("host", ann.id)
    )


def test_a_room_is_handed_to_a_member_who_is_not_in_its_round(site, ann, bob, connect):
    game = a_class(ann, bob)
    bob.act(game, "step-out")
    wire = connect(ann)
    messages = wire.watch(game)
    path = f"/games/{game['id']}/owner"
    assert ann.refused(path, "PUT", player=Client(site.url).id)["code"] == "not_found"
    ann.call("PUT", path, player=bob.id)
    shown = wire.until(messages, "host")["game"]
    assert (shown["room"]["owner"], shown["host_name"]) == (bob.id, "Bob")
    assert ann.refused(path, "PUT", player=ann.id)["code"] == "not_host"


def test_a_deleted_owners_room_goes_to_somebody_who_is_in_it(quick_sweeps, site, ann, bob):
    game = play_round(site, ann, a_class(ann, bob))
    ann.call("DELETE", "/me")
    eventually(lambda: bob.game(game)["room"]["owner"] == bob.id)
    assert bob.act(game, "next")["host"] == bob.id


def test_a_closed_room_leaves_the_lists_and_has_no_more_rounds(site, ann, bob):
    first = play_round(site, ann, a_class(ann, bob))
    second = ann.act(ann.act(first, "next"), "start")
    assert ann.refused(f"/games/{first['id']}/close")["code"] == "not_finished"
    site.clock.skip(3)
    bob.act(bob.wait_for(second, "active"), "pass")
    assert ann.act(first, "close")["room"]["closed"]
    assert my_rooms(ann) == my_rooms(bob) == []
    for path in (f"/games/{first['id']}/rematch", f"/rooms/{first['room']['code']}/enter"):
        assert "closed" in bob.refused(path)["detail"]
    assert len(bob.get(f"/players/{bob.id}/games")["items"]) == 2


def test_only_those_who_turn_up_get_a_record_from_a_round(site, ann, bob, connect):
    watcher, asker, gone = (Client(site.url) for _ in range(3))
    first = play_round(site, ann, a_class(ann, bob, watcher, asker, gone))
    second = ann.act(first, "next")
    bob.act(first, "rematch")
    connect(watcher).watch(second)
    ann.act(second, "start")
    asker.game(second)
    site.clock.skip(3)
    ann.wait_for(second, "active")
    site.clock.skip(181)
    rows = ann.wait_for(second, "finished")["players"]
    assert [row["id"] for row in rows if row["absent"]] == [gone.id]
    everyone = (bob, watcher, asker, gone)
    assert [p.stats()["games_played"] for p in everyone] == [1, 1, 1, 0]
    assert [len(p.get(f"/players/{p.id}/games")["items"]) for p in everyone] == [2, 2, 2, 1]


def test_a_quick_rematch_wins_nothing_from_a_rival_who_did_not_ask(site, ann, bob):
    match = quick_match(ann, bob)
    site.clock.skip(3)
    ann.play(match, ann.best_word(ann.wait_for(match, "active")))
    for player in (ann, bob):
        player.act(match, "pass")
    rematch = ann.act(ann.act(match, "rematch"), "start")
    assert (rematch["source"], len(rematch["players"])) == ("quick_rematch", 1)
    site.clock.skip(3)
    ann.act(ann.wait_for(rematch, "active"), "pass")
    assert [ann.stats()["matches_won"], bob.stats()["matches_played"]] == [1, 1]


def test_play_again_on_an_old_round_leads_to_the_current_one(site, ann, bob, visitor):
    first = start_together(site, ann, bob, listed=False)
    game = first
    for _ in range(3):
        for player in (ann, bob):
            player.act(game, "pass")
        game = ann.act(first, "rematch")
        assert game["status"] == "open"
        assert bob.act(first, "rematch")["id"] == game["id"]
        site.clock.skip(3)
        ann.wait_for(game, "active")
    assert bob.act(first, "rematch")["room"]["round"] == 4
    assert bob.get(f"/games/{first['id']}/current")["id"] == game["id"]
    assert visitor.refused(f"/games/{first['id']}/current", "GET")["code"] == "not_open"


def test_a_word_allowed_in_an_old_round_reaches_the_totals_of_a_lapsed_one(site, ann, bob):
    first = a_class(ann, bob)
    ann.act(first, "start")
    site.clock.skip(3)
    bob.play(bob.wait_for(first, "active"), "ratsn")
    bob.act(first, "pass")
    ann.act(ann.act(first, "next"), "leave")
    ann.act(first, "allow", word="ratsn")
    assert ann.get(f"/rooms/{first['room']['code']}/totals")["players"][0]["total"] == 2


@pytest.mark.storage
def test_a_deserted_game_leaves_the_lobby_and_can_still_be_joined(site, ann, bob, visitor, connect):
    def listed():
        return [game["id"] for game in visitor.get("/games", status="open")["items"]]

    watched, asked, deserted = (ann.create(max_players=3) for _ in range(3))
    connect(ann).watch(watched)
    connect().watch(deserted)
    assert listed() == [deserted["id"], asked["id"], watched["id"]]
    for _ in range(2):
        site.clock.skip(25)
        ann.game(asked)
        visitor.game(deserted)
    assert listed() == [asked["id"], watched["id"]]
    assert bob.act(deserted, "join")["status"] == "open"
    assert deserted["id"] in listed()


def test_a_quick_rematch_wins_nothing_from_a_rival_who_asked_and_then_went(site, ann, bob):
    match = quick_match(ann, bob)
    site.clock.skip(3)
    for player in (ann, bob):
        player.act(player.wait_for(match, "active"), "pass")
    withdrawn = ann.act(match, "rematch")
    ann.act(match, "leave")
    assert bob.game(withdrawn)["status"] == "cancelled"

    ann.act(match, "rematch")
    rematch = bob.act(match, "rematch")
    site.clock.skip(3)
    bob.play(rematch, bob.best_word(bob.wait_for(rematch, "active")))
    site.clock.skip(181)
    bob.wait_for(rematch, "finished")
    assert [bob.stats()["matches_won"], ann.stats()["games_played"]] == [0, 1]


def test_only_the_rooms_present_host_allows_a_word_in_an_old_round(site, ann, bob):
    first = a_class(ann, bob)
    ann.act(first, "start")
    site.clock.skip(3)
    bob.play(bob.wait_for(first, "active"), "ratsn")
    ann.act(bob.act(first, "pass"), "next")
    ann.call("PUT", f"/games/{first['id']}/owner", player=bob.id)
    assert ann.refused(f"/games/{first['id']}/allow", word="ratsn")["code"] == "not_host"
    assert bob.act(first, "allow", word="ratsn")["results"][0]["score"] == 2


def test_a_class_is_handed_to_a_colleague_who_only_hosts(site, ann, bob):
    colleague = Client(site.url)
    game = a_class(ann, bob, colleague)
    ann.call("PUT", f"/games/{game['id']}/owner", player=colleague.id, plays=False)
    for action in ("enter", "step-out"):
        seen = colleague.act(game, action)
        assert (seen["host"], [row["id"] for row in seen["players"]]) == (colleague.id, [bob.id])


def test_a_class_does_not_start_a_round_by_itself_on_another_day(site, ann, bob):
    cy = Client(site.url)
    first = play_round(site, ann, a_class(ann, bob, cy))
    site.clock.skip(DAY)
    bob.act(first, "rematch")
    assert cy.act(first, "rematch")["status"] == "open"


def test_leaving_by_any_old_round_leaves_the_room(site, ann, bob):
    first = play_round(site, ann, a_class(ann, bob))
    third = ann.act(play_round(site, ann, ann.act(first, "next")), "next")
    bob.act(first, "leave")
    assert (my_rooms(bob), ann.game(third)["room"]["awaited"]) == ([], [])


def test_a_room_that_has_become_private_is_not_followed_from_its_listed_past(site, ann, bob):
    first = play_round(site, ann, a_class(ann, bob, listed=True))
    path = f"/games/{ann.act(first, 'next')['id']}/settings"
    ann.call("PUT", path, mode="classic", max_players=9, listed=False)
    assert Client(site.url).refused(f"/games/{first['id']}/current", "GET")["code"] == "not_open"
