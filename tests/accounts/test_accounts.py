from concurrent.futures import ThreadPoolExecutor

import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.api import PASSWORD, Client, start_together
from tests.support.forking import run_forked

NEW_PASSWORD = "a second long secret"


def signed_in(site, name, password=PASSWORD):
    client = Client(site.url, None)
    client.adopt(client.post("/tokens", name=name, password=password))
    return client


def assert_closed(wire):
    assert wire.frame()[0] == "ERROR"
    with pytest.raises(ConnectionClosed):
        wire.frame()


@pytest.mark.storage
def test_a_guest_who_signs_up_keeps_their_id_history_and_records(site, ann):
    guest_id, game = ann.id, ann.act(ann.create(), "pass")
    assert ann.sign_up("Annie")["player"] == {"id": guest_id, "name": "Annie", "guest": False}
    again = signed_in(site, "ANNIE ")
    assert again.stats()["games_played"] == 1
    assert [item["id"] for item in again.get(f"/players/{guest_id}/games")["items"]] == [game["id"]]


@pytest.mark.parametrize(
    ("name", "twin"),
    [("Zoë", "ZOE\u0308"), ("Straße", "STRASSE"), ("ann", "\uff21\u200dnn"), ("Ωμέγα", "ΩΜΈΓΑ")],
)
def test_a_name_is_taken_in_every_case_and_form_even_for_guests(ann, bob, visitor, name, twin):
    ann.sign_up(name)
    assert visitor.refused("/accounts", name=twin, password=PASSWORD)["code"] == "name_taken"
    assert visitor.refused("/guests", name=twin)["code"] == "name_taken"
    assert bob.refused("/me", "PATCH", name=twin)["code"] == "name_taken"
    assert ann.call("PATCH", "/me", name=twin)["id"] == ann.id


@pytest.mark.storage
def test_names_that_differ_by_an_accent_or_an_emoji_are_different(site):
    names = ["Zoe", "Zoë", "🦊", "🐺"]
    for name in names:
        Client(site.url, None).sign_up(name)
    assert [signed_in(site, name).get("/me")["name"] for name in names] == names


@pytest.mark.storage
def test_of_two_who_sign_up_at_once_one_gets_the_name(ann, bob):
    body = {"name": "Twin", "password": PASSWORD}
    with ThreadPoolExecutor() as pool:
        answers = pool.map(lambda client: client.http.post("/accounts", json=body), [ann, bob])
    assert sorted(answer.status_code for answer in answers) == [200, 409]


@pytest.mark.parametrize(
    "password", ["seven77", "x y" * 43, "Password123", "qqqqqqqqq", "my own name"]
)
def test_a_short_long_or_common_password_is_refused(server, password):
    problem = Client(server.url).refused("/accounts", name="My own name", password=password)
    assert problem["detail"].startswith("password:")


def test_the_database_holds_no_secret_in_the_clear(site, ann):
    signed_up = ann.sign_up("Ann")
    with site.database.reading() as connection:
        stored = repr(
            [connection.exec_driver_sql(f"SELECT * FROM {t}").all() for t in ("accounts", "tokens")]
        )
    assert "$argon2id$v=19$m=19456,t=2,p=1$" in stored
    assert not [s for s in (PASSWORD, ann.token, signed_up["recovery_code"]) if s in stored]


def test_a_wrong_name_and_a_wrong_password_get_one_message(ann, visitor):
    ann.sign_up("Ann")
    wrong_name = visitor.refused("/tokens", name="Nobody", password=PASSWORD)
    assert wrong_name == visitor.refused("/tokens", name="Ann", password="not the password")


def test_failed_sign_ins_are_slowed_for_that_account_only(site, ann, bob, visitor):
    ann.sign_up("Ann")
    bob.sign_up("Bob")
    codes = [visitor.refused("/tokens", name="ann", password="guess")["code"] for _ in range(9)]
    assert codes == ["unauthenticated"] * 8 + ["rate_limited"]
    assert visitor.refused("/tokens", name="Ann", password=PASSWORD)["code"] == "rate_limited"
    assert signed_in(site, "Bob").id == bob.id
    site.clock.skip(30)
    assert signed_in(site, "Ann").id == ann.id


def test_failed_sign_ins_are_slowed_for_an_address_whatever_the_name(visitor):
    tries = (
        visitor.refused("/accounts/recover", name=f"n{n}", recovery_code="x", password="x")
        for n in range(650)
    )
    assert next(n for n, problem in enumerate(tries) if problem["code"] == "rate_limited") >= 600


def test_signing_out_ends_that_token_and_closes_its_sockets(site, ann, connect):
    ann.sign_up("Ann")
    phone = signed_in(site, "Ann")
    closing, staying = connect(ann), connect(phone)
    ann.call("DELETE", "/tokens/current")
    assert_closed(closing)
    assert ann.refused("/me", "GET")["code"] == "unauthenticated"
    assert staying.ask("/app/games/list")["ok"]


def test_changing_the_password_ends_the_other_sign_ins(site, ann, connect):
    ann.sign_up("Ann")
    phone = signed_in(site, "Ann")
    wire = connect(phone)
    wrong = ann.refused("/me/password", "PUT", current_password="no", password=NEW_PASSWORD)
    assert wrong["code"] == "wrong_password"
    ann.call("PUT", "/me/password", current_password=PASSWORD, password=NEW_PASSWORD)
    assert_closed(wire)
    assert phone.refused("/me", "GET")["code"] == "unauthenticated"
    assert ann.get("/me")["id"] == signed_in(site, "Ann", NEW_PASSWORD).id


@pytest.mark.storage
def test_a_recovery_code_sets_a_new_password_once(site, ann, visitor):
    code = ann.sign_up("Ann")["recovery_code"]
    body = {
        "name": "ann",
        "recovery_code": code.lower().replace("-", " "),
        "password": NEW_PASSWORD,
    }
    assert visitor.post("/accounts/recover", **body)["recovery_code"] != code
    assert visitor.refused("/accounts/recover", **body)["code"] == "unauthenticated"
    assert ann.refused("/me", "GET")["code"] == "unauthenticated"
    assert signed_in(site, "Ann", NEW_PASSWORD).id == ann.id


@pytest.mark.storage
def test_a_deleted_account_leaves_others_histories_whole_without_its_name(site, ann, bob):
    ann.sign_up("Annabel")
    game = start_together(site, ann, bob, size=4)
    word = ann.best_word(game)
    ann.play(game, word)
    ann.act(game, "pass")
    bob.act(game, "pass")
    assert ann.get("/me/export")["games"][0]["words"] == [word]
    assert ann.refused("/me", "DELETE", password="wrong")["code"] == "wrong_password"
    ann.call("DELETE", "/me", password=PASSWORD)
    (remembered,) = bob.get(f"/players/{bob.id}/games")["items"]
    shown = [(player["name"], player["deleted"]) for player in remembered["players"]]
    assert shown == [("Former player", True), ("Bob", False)]
    assert bob.refused("/me", "PATCH", name="former PLAYER")["field"] == "name"
    assert bob.refused(f"/players/{ann.id}", "GET")["code"] == "not_found"
    assert bob.get("/leaderboards/classic/highest_score")["items"] == []
    assert bob.sign_up("Annabel")["player"]["id"] == bob.id


def test_a_game_finishes_although_one_of_its_players_has_been_deleted(site, ann, bob):
    game = start_together(site, ann, bob)
    ann.call("DELETE", "/me")
    site.clock.skip(181)
    assert len(bob.wait_for(game, "finished")["results"]) == 2


def test_the_operator_resets_a_password(site, ann, connect):
    ann.sign_up("Ann")
    wire = connect(ann)
    done = run_forked("players", "reset-password", "ANN", "--database", site.database_url)
    password = done.stdout.split()[2]
    assert signed_in(site, "Ann", password).id == ann.id
    assert_closed(wire)


def test_a_guests_token_does_not_open_the_account_that_they_become(site, ann):
    old = {"authorization": f"Bearer {ann.token}"}
    ann.sign_up("Ann")
    assert ann.http.get("/me", headers=old).status_code == 401
