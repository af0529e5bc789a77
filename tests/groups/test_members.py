import pytest
from sqlalchemy import select

from tests.support.api import PASSWORD, Client
from tests.support.groups import BOARD, Group, do
from tests.support.operating import new_operator
from tests.support.servers import eventually
from wordtrail.accounts import players
from wordtrail.runtime.limits import WRONG_PASSES
from wordtrail.store.tables import metadata


def everything_stored(site):
    with site.database.reading() as connection:
        return {t.name: str(connection.execute(select(t)).all()) for t in metadata.sorted_tables}


def card_refused(site, code, secret):
    return Client(site.url, None).refused("/groups/sign-in", code=code, **{"pass": secret})


@pytest.mark.storage
def test_a_card_signs_its_pupil_in_however_it_is_typed_until_it_is_replaced(site, ann):
    assert ann.refused("/groups", name="Mine")["code"] == "no_account"
    names = ["Sam", "Teacher", "Sam", "María de los Ángeles Fernández Gutiérrez"]
    group = Group(site, *names)
    assert [card["name"] for card in group.cards] == names
    assert [pupil.id for pupil in group.pupils] == [card["player"] for card in group.cards]
    secret = group.cards[0]["pass"]
    assert secret.lower() not in str(everything_stored(site)).lower()
    typed = {"code": f" {group.code.lower()} ", "pass": f"{secret[:4].lower()}- {secret[4:]}"}
    assert ann.post("/groups/sign-in", **typed)["player"]["id"] == group.pupils[0].id
    assert card_refused(site, Group(site, leader="Other").code, secret)["status"] == 401

    (card,) = group.leader.post(f"{group.path}/passes", players=[group.pupils[0].id])["items"]
    assert card_refused(site, group.code, secret)["status"] == 401
    assert group.pupils[0].refused("/me", "GET")["status"] == 401
    assert group.sign_in(card).get("/me")["roster_group"] == group.id
    assert group.pupils[2].get("/me")["name"] == "Sam"


def test_guessing_passes_is_soon_stopped(site, visitor):
    group = Group(site, "Sam")
    with site.clock.stopped():
        guesses = (
            visitor.refused("/groups/sign-in", code=group.code, **{"pass": f"BCDF{n}"})["code"]
            for n in range(WRONG_PASSES.burst + 1)
        )
        assert list(guesses) == ["unauthenticated"] * WRONG_PASSES.burst + ["rate_limited"]
        assert card_refused(site, group.code, group.cards[0]["pass"])["code"] == "rate_limited"


def test_a_roster_is_added_whole_and_once_or_not_at_all(site):
    group = Group(site)
    path = f"{group.path}/members"
    refusal = group.leader.refused(path, names=["Ann", " ", "Cy"])
    assert refusal["detail"] == "names: number 2: it needs 1 to 60 characters."
    names = [f"Pupil {n}" for n in range(600)]
    first, again = (group.leader.post(path, names=names, request_id="1")["items"] for _ in "12")
    assert [card["player"] for card in first] == [card["player"] for card in again]
    assert group.sign_in(again[-1]).get(group.path)["roster_count"] == 600
    assert "1,000" in group.leader.refused(path, names=names[:400])["detail"]
    assert len(group.leader.get(path)["items"]) == 601


def test_a_club_is_open_until_it_has_a_roster_or_its_leader_says(site, ann, bob):
    group = Group(site)
    assert ann.post("/groups/join", code=group.code.lower())["member_count"] == 2
    assert ann.refused("/groups/join", code="BCDFGHJ")["code"] == "not_found"
    group.leader.call("PATCH", group.path, open=True)
    (card,) = group.add("Sam")
    assert bob.refused("/groups/join", code=group.code)["code"] == "locked"
    assert ann.post("/groups/join", code=group.code)["member_count"] == 3
    group.leader.call("PATCH", group.path, open=True)
    group.add("Tia")
    assert bob.post("/groups/join", code=group.code)["member_count"] == 5
    other = Group(site, leader="Other")
    assert group.sign_in(card).refused("/groups/join", code=other.code)["code"] == "group_only"


def test_a_pupil_stays_inside_the_class(site, ann, visitor, connect):
    group = Group(site, "Sam", "Tia")
    sam, tia = group.pupils
    wire = connect()
    lobby = wire.subscribe("/topic/lobby")
    own = sam.create(max_players=4, listed=True, family=False)
    changed = {"mode": "classic", "max_players": 4, "listed": True, "family": False}
    for game in (
        own,
        sam.call("PUT", f"/games/{own['id']}/settings", **changed),
        sam.post("/daily"),
    ):
        assert (game["settings"]["listed"], game["settings"]["family"]) == (False, True)
    assert len(tia.post(f"/rooms/{own['room']['code']}/enter")["players"]) == 2

    outside = ann.create(max_players=4)
    challenge = ann.act(ann.act(ann.create(), "pass"), "challenge")["id"]
    for method, path, body in (
        ("POST", "/queue", {"mode": "classic"}),
        ("POST", "/queue", {"mode": "classic", "bot": True}),
        ("POST", f"/games/{outside['id']}/join", {}),
        ("POST", f"/rooms/{outside['room']['code']}/enter", {}),
        ("POST", f"/challenges/{challenge}/answer", {}),
        ("POST", f"/challenges/{challenge}/compare", {}),
        ("POST", "/accounts", {"name": "Sammy", "password": PASSWORD}),
        ("PATCH", "/me", {"name": "Sammy"}),
        ("DELETE", "/me", {}),
    ):
        assert sam.refused(path, method, **body)["code"] == "group_only", path
    assert wire.until(lobby, "created") == lobby[0]
    assert (
        [lobby[0]["game_id"]]
        == [game["id"] for game in visitor.get("/games")["items"]]
        == [outside["id"]]
    )

    daily = sam.post("/daily")
    assert sam.play(daily, sam.best_word(daily))["verdict"] == "accepted"
    sam.act(daily, "pass")
    ann.act(ann.post("/daily"), "pass")
    assert (sam.get("/daily")["rank"], ann.get("/daily")["rank"]) == (1, 2)
    assert visitor.get("/daily/leaderboard")["items"] == []
    assert ann.refused(f"/games/{daily['id']}", "GET")["status"] == 404


def test_a_pupil_who_never_signs_in_is_not_deleted_as_idle(start_site, monkeypatch):
    monkeypatch.setattr(players, "SWEEP_SECONDS", 0.05)
    site = start_site()
    group, idle = Group(site), Client(site.url)
    (card,) = group.add("Sam")
    site.clock.skip(80 * 86_400)
    eventually(lambda: group.leader.http.get(f"/players/{idle.id}").status_code == 404)
    assert group.sign_in(card).get("/me")["name"] == "Sam"


def test_a_leader_renames_removes_and_promotes(site):
    group = Group(site)
    deputy, guest = group.join("Deputy", account=True), group.join("Guest")
    sam = group.sign_in(*group.add("Sam"))

    def member(client):
        return f"{group.path}/members/{client.id}"

    group.leader.call("PATCH", member(sam), name="Samuel")
    assert sam.get("/me")["name"] == "Samuel"
    assert group.leader.refused(member(deputy), "PATCH", name="X")["field"] == "name"
    for client in (sam, guest):
        assert group.leader.refused(member(client), "PATCH", leader=True)["field"] == "leader"
    assert "needs a leader" in group.leader.refused(member(group.leader), "DELETE")["detail"]
    assert sam.refused(member(sam), "DELETE")["code"] == "not_leader"
    group.leader.call("PATCH", member(deputy), leader=True)
    for client in (group.leader, guest):
        client.call("DELETE", member(client))
        assert client.get("/me/groups")["items"] == []
    assert "needs a leader" in deputy.refused(member(deputy), "PATCH", leader=False)["detail"]
    deputy.call("DELETE", member(sam))
    assert sam.refused("/me", "GET")["status"] == 401
    assert deputy.get("/me/export")["groups"][0]["leader"]


def test_somebody_who_is_removed_in_mid_round_hears_no_more(site, connect):
    group = Group(site)
    guest = group.join("Guest")
    sam = group.sign_in(*group.add("Sam"))
    for client in (group.leader, guest, sam):
        game = client.post(f"{group.path}/room")
    group.leader.act(game, "start")
    site.clock.skip(3)
    sam.wait_for(game, "active")
    wire = connect(guest)
    news = wire.watch(game)
    group.leader.call("DELETE", f"{group.path}/members/{guest.id}")
    wire.until(news, "not_found")
    assert guest.refused(f"/games/{game['id']}/words", word="cat")["code"] == "not_active"
    # The last player goes too, which ends the round.
    group.leader.call("DELETE", f"{group.path}/members/{sam.id}")
    assert group.leader.game(game)["status"] == "finished"
    assert wire.ask("/app/games/list")["ok"] and news[-1]["type"] == "not_found"
    assert guest.get(f"/players/{guest.id}/games")["items"] == guest.get("/me/rooms")["items"] == []
    assert [
        name
        for name, rows in everything_stored(site).items()
        if sam.id in rows and name not in ("events", "rooms", "notices", "presence")
    ] == []


@pytest.mark.storage
@pytest.mark.parametrize("deleted", ["group", "last leader"])
def test_a_class_is_deleted_with_its_pupils(site, deleted):
    group = Group(site, "Samuel")
    (sam,) = group.pupils
    group.leader.call("PATCH", group.path, open=True)
    helper = group.join("Helper", account=True)
    assignment = group.assign()
    do(sam, assignment, "cat")
    own = do(helper, assignment)
    group.leader.post(f"{assignment}/close")
    solo = sam.act(sam.create(board=BOARD), "pass")
    group.leader.call("DELETE", group.path if deleted == "group" else "/me", password=PASSWORD)
    stored = everything_stored(site)
    assert not any("Samuel" in rows or "Week 1" in rows for rows in stored.values())
    assert {name for name, rows in stored.items() if sam.id in rows or group.id in rows} == {
        "events",
        "rooms",
    }
    assert helper.get("/me/groups")["items"] == []
    assert helper.refused(f"/games/{solo['id']}", "GET")["status"] == 404
    assert helper.game(own)["solution"]


def test_a_club_passes_to_its_longest_standing_account_that_can_sign_in(site):
    group = Group(site)
    standing = f"/admin/players/{group.join('Spammer', account=True).id}/standing"
    new_operator(site).call("PUT", standing, standing="suspended")
    members = [group.join("Guest"), *(group.join(name, account=True) for name in ("Cy", "Di"))]
    group.leader.call("DELETE", "/me", password=PASSWORD)
    assert [member.get(group.path)["leader"] for member in members] == [False, True, False]


def test_a_class_stays_shut_between_one_roster_and_the_next(site, ann):
    group = Group(site, "Sam")
    group.leader.call("DELETE", f"{group.path}/members/{group.pupils[0].id}")
    assert ann.refused("/groups/join", code=group.code)["code"] == "locked"


def test_no_challenge_reaches_a_pupil_from_outside_the_class(site):
    group = Group(site)
    helper = group.join("Helper")
    sam = group.sign_in(*group.add("Sam"))
    first = sam.act(sam.act(sam.create(board=BOARD), "pass"), "challenge")
    helper.act(helper.post(f"/challenges/{first['id']}/answer"), "pass")
    assert [rival["name"] for rival in sam.get("/me/rivals")["items"]] == ["Helper"]
    inside, outside = do(helper, assignment := group.assign()), helper.act(helper.create(), "pass")
    group.leader.post(f"{assignment}/close")
    assert helper.refused(f"/games/{outside['id']}/challenge", to=sam.id)["field"] == "to"
    helper.act(inside, "challenge", to=sam.id)

    group.leader.call("DELETE", f"{group.path}/members/{helper.id}")
    assert sam.get("/me/rivals")["items"] == helper.get("/me/rivals")["items"] == []
