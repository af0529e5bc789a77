import pytest

from tests.support.api import Client
from tests.support.groups import Group, do, play_round
from wordtrail.rules.stats.league import league_points


def podium(game):
    return [(row["rank"], row["name"], row["total"]) for row in game["room"]["series"]["standings"]]


def test_points_go_by_rank_and_equals_get_the_same():
    scores = dict(zip("abcdefghij", [9, 9, 7, 6, 5, 4, 3, 2, 2, 0], strict=True))
    assert list(league_points(scores).values()) == [10, 10, 6, 5, 4, 3, 2, 1, 1, 0]
    assert league_points({"a": 0, "b": 0}) == {"a": 0, "b": 0}


@pytest.mark.storage
def test_a_club_has_a_table_for_each_season(site):
    group = Group(site, leader="Ada")
    ada, cy, di = group.leader, group.join("Cy"), group.join("Di")
    for weekly in ({ada: ["cat"], cy: ["cat", "sat"], di: []}, {ada: ["cat"], cy: []}):
        assignment = group.assign()
        for member, words in weekly.items():
            do(member, assignment, *words)
        site.clock.skip(7 * 86_400)
    first = {"Ada": 18, "Cy": 18, "Di": 6}
    assert group.points() == first
    assert [(r["rank"], r["played"]) for r in di.get(f"{group.path}/table")["items"]] == [
        (1, 2),
        (1, 2),
        (3, 1),
    ]
    assert [ada.post(f"{group.path}/seasons")["season"] for _ in "12"] == [2, 2]
    di.call("DELETE", f"{group.path}/members/{di.id}")
    assert (group.points(), group.points(season=1)) == ({}, first)
    assert ada.refused(f"{group.path}/table?season=3", "GET")["status"] == 404
    ada.call("PATCH", group.path, table_shown=False)
    assert cy.refused(f"{group.path}/table?season=1", "GET")["code"] == "not_leader"


@pytest.mark.storage
def test_each_evening_in_a_clubs_room_gives_points_once(site):
    group = Group(site, leader="Ada")
    ada, cy = group.leader, group.join("Cy")
    assert cy.post(f"{group.path}/room")["host"] == cy.id
    game = ada.post(f"{group.path}/room")
    assert (game["host"], len(game["players"])) == (ada.id, 2)
    play_round(site, ada, game, {ada: "cat", cy: ""})
    assert group.points() == {"Ada": 10, "Cy": 8}
    play_round(site, ada, ada.act(game, "next"), {ada: "", cy: "cat sat"})
    assert group.points() == {"Cy": 10, "Ada": 8}

    site.clock.skip(7 * 86_400)
    late = group.join("Late")
    game = [member.post(f"{group.path}/room") for member in (late, ada)][-1]
    assert (game["status"], game["room"]["round"], game["host"]) == ("open", 3, ada.id)
    play_round(site, ada, game, {ada: "cat", late: ""})
    assert group.points() == {"Ada": 18, "Cy": 10, "Late": 8}

    game = ada.act(game, "next")
    ada.call("PUT", f"/games/{game['id']}/series", rounds=2)
    play_round(site, ada, game, {ada: "", late: "cat"})
    assert group.points() == {"Ada": 26, "Late": 18, "Cy": 10}


def test_a_class_room_waits_for_whichever_teacher_comes(site):
    group = Group(site)
    deputy = group.join("Deputy", account=True)
    group.leader.call("PATCH", f"{group.path}/members/{deputy.id}", leader=True)
    sam = group.sign_in(*group.add("Sam"))
    game = sam.post(f"{group.path}/room")
    assert sam.refused(f"/games/{game['id']}/start")["code"] == "not_host"
    assert deputy.post(f"{group.path}/room")["host"] == deputy.id
    seen = group.leader.post(f"{group.path}/room")
    assert (seen["host"], [row["name"] for row in seen["players"]]) == (deputy.id, ["Sam"])
    play_round(site, deputy, game, {sam: "cat"})
    assert group.points() == {"Sam": 10}

    site.clock.skip(86_400)
    game = group.leader.post(f"{group.path}/room")
    assert (game["host"], game["status"], game["players"]) == (group.leader.id, "open", [])
    group.leader.act(game, "close")
    assert sam.post(f"{group.path}/room")["room"]["round"] == 1


def test_any_room_plays_a_series_to_a_podium(site, ann, bob, connect):
    cy = Client(site.url, "Cy")
    game = ann.create(max_players=9)
    bob.act(game, "join")
    play_round(site, ann, game, {ann: "cat sat sea", bob: ""})
    first = ann.act(game, "next")
    path = f"/games/{first['id']}/series"
    assert bob.refused(path, "PUT", rounds=2)["code"] == "not_host"
    ann.call("PUT", path, rounds=5)
    play_round(site, ann, first, {ann: "cat", bob: "cat tse"})
    bob.act(first, "leave")

    second = ann.act(first, "next")
    ann.call("PUT", path, rounds=2)
    cy.act(second, "join")
    wire = connect()
    big_screen = wire.watch(second)
    ended = play_round(site, ann, second, {ann: "", cy: "cat sat sea"})
    assert ended["room"]["series"]["finished"]
    assert podium(ended) == podium(wire.until(big_screen, "finished")["game"])
    assert podium(ended) == [(1, "Cy", 3), (2, "Ann", 1), (2, "Bob", 1)]
    ann.act(first, "allow", word="tse")
    assert podium(cy.game(second)) == [(1, "Cy", 3), (2, "Bob", 2), (3, "Ann", 1)]
    assert ann.act(second, "next")["room"]["series"] is None
    assert ann.create(max_players=2, series=3)["room"]["series"]["rounds"] == 3


def test_a_series_in_a_new_room_does_not_join_the_old_rooms(site):
    group = Group(site, leader="Ada")
    ada, cy = group.leader, group.join("Cy")
    for _ in range(2):
        game = [member.post(f"{group.path}/room") for member in (ada, cy)][-1]
        ada.call("PUT", f"/games/{game['id']}/series", rounds=2)
        play_round(site, ada, game, {ada: "cat", cy: ""})
        ada.act(play_round(site, ada, ada.act(game, "next"), {ada: "", cy: ""}), "close")
        site.clock.skip(7 * 86_400)
    assert group.points() == {"Ada": 20, "Cy": 16}


def test_playing_alone_in_the_room_is_no_evening(site):
    group = Group(site)
    cy = group.join("Cy")
    play_round(site, cy, cy.post(f"{group.path}/room"), {cy: "cat"})
    assert group.points() == {}
