"""A group's own room, as its members and its leaders change over the weeks."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.api import PASSWORD, Client
from tests.support.groups import Group, play_round
from tests.support.servers import eventually
from wordtrail.rooms import absence

WEEK = 7 * 86_400


def seated(game):
    return [row["name"] for row in game["players"]]


def with_deputy(site):
    """A class, its second leader and its pupil."""
    group = Group(site)
    deputy = group.join("Deputy", account=True)
    group.leader.call("PATCH", f"{group.path}/members/{deputy.id}", leader=True)
    return group, deputy, group.sign_in(*group.add("Sam"))


@pytest.mark.parametrize("how", ["removed", "demoted", "deleted"])
def test_a_class_room_passes_to_a_leader_and_never_to_a_pupil(site, how):
    group, deputy, sam = with_deputy(site)
    deputy.post(f"{group.path}/room")
    game = sam.post(f"{group.path}/room")
    if how == "deleted":
        deputy.call("DELETE", "/me", password=PASSWORD)
        sam.post(f"{group.path}/room")
    else:
        method = "DELETE" if how == "removed" else "PATCH"
        group.leader.call(method, f"{group.path}/members/{deputy.id}", leader=False)
    seen = sam.game(game)
    assert (seen["room"]["owner"], seen["host"]) == (group.leader.id, group.leader.id)
    assert (seen["status"], seated(seen)) == ("open", ["Sam"])


@pytest.mark.parametrize("first", ["teacher", "pupil"])
def test_a_leader_who_played_only_hosts_once_there_is_a_roster(site, first):
    group = Group(site)
    teacher = group.leader
    play_round(site, teacher, teacher.post(f"{group.path}/room"), {teacher: "cat"})
    sam = group.sign_in(*group.add("Sam"))
    site.clock.skip(WEEK)
    for member in (teacher, sam) if first == "teacher" else (sam, teacher):
        game = member.post(f"{group.path}/room")
        assert game["host"] == teacher.id
    assert (seated(game), game["room"]["awaited"]) == (["Sam"], [])


@pytest.mark.parametrize("bar", ["lock", "seats"])
def test_a_member_cannot_keep_the_leader_out_of_a_clubs_room(site, bar):
    group = Group(site)
    cy, di = group.join("Cy"), group.join("Di")
    game = [member.post(f"{group.path}/room") for member in (cy, di)][-1]
    if bar == "lock":
        cy.call("PUT", f"/games/{game['id']}/lock", locked=True)
    else:
        cy.call("PUT", f"/games/{game['id']}/settings", mode="classic", max_players=2)
    seen = group.leader.post(f"{group.path}/room")
    assert seen["host"] == group.leader.id
    assert seated(seen) == (["Cy", "Di", "Teacher"] if bar == "lock" else ["Cy", "Di"])


def test_last_weeks_seats_lock_and_removals_keep_nobody_out(site):
    group = Group(site, "Sam", "Tia", "Rowdy", "Late")
    teacher, (sam, tia, rowdy, late) = group.leader, group.pupils
    game = [member.post(f"{group.path}/room") for member in (teacher, sam, tia, rowdy)][-1]
    teacher.call("DELETE", f"/games/{game['id']}/players/{rowdy.id}")
    teacher.call("PUT", f"/games/{game['id']}/lock", locked=True)
    play_round(site, teacher, game, {sam: "cat", tia: ""}, max_players=2)
    assert rowdy.refused(f"{group.path}/room")["code"] == "removed"
    assert late.refused(f"{group.path}/room")["code"] == "locked"
    site.clock.skip(WEEK)
    game = [member.post(f"{group.path}/room") for member in (rowdy, late)][-1]
    assert (game["status"], game["host"], seated(game)) == ("open", teacher.id, ["Rowdy", "Late"])


def test_somebody_who_has_left_gets_no_notice_that_names_a_pupil(site, connect):
    group, deputy, sam = with_deputy(site)
    game = sam.create(max_players=3)
    deputy.act(game, "join")
    play_round(site, sam, game, {sam: "cat", deputy: ""})
    sam.act(sam.act(game, "next"), "step-out")
    site.clock.skip(2 * 3600)
    sam.wait_for(sam.get(f"/games/{game['id']}/current"), "cancelled")
    group.leader.call("DELETE", f"{group.path}/members/{deputy.id}")
    wire = connect(deputy)
    notices = wire.subscribe("/user/queue/notifications")
    sam.act(game, "rematch")
    own = deputy.create(max_players=2)
    wire.until(notices, "created")
    assert {notice["game_id"] for notice in notices} == {own["id"]}


def test_the_sweep_gives_a_deleted_teachers_room_to_another(start_site, monkeypatch):
    monkeypatch.setattr(absence, "SWEEP_SECONDS", 0.05)
    group, deputy, sam = with_deputy(start_site())
    game = [member.post(f"{group.path}/room") for member in (deputy, sam)][-1]
    deputy.call("DELETE", "/me", password=PASSWORD)
    eventually(lambda: sam.game(game)["room"]["owner"] != deputy.id)
    assert sam.game(game)["room"]["owner"] == group.leader.id


@pytest.mark.storage
def test_a_class_that_taps_at_once_on_two_nodes_gets_one_round(start_site):
    nodes = [start_site(), start_site()]
    group = Group(nodes[0], *"ABCDEF")
    path, first = f"{group.path}/room", group.pupils[0]
    play_round(nodes[0], group.leader, first.post(path), {first: "cat"})
    for node in nodes:
        node.clock.skip(WEEK)
    urls = [f"{node.url}/api/v1{path}" for node in nodes] * 3
    with ThreadPoolExecutor(6) as pool:
        games = list(pool.map(Client.post, group.pupils, urls))
    assert len({game["id"] for game in games}) == 1
    assert sorted(seated(first.game(games[0]))) == list("ABCDEF")
