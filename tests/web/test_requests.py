"""Who may call, and with what."""

import json
from pathlib import Path

import pytest
from websockets.exceptions import InvalidStatus

from tests.support.api import BOARD_A, Client
from tests.support.wire import Wire
from wordtrail.accounts.tokens import RECHECK_SECONDS
from wordtrail.store import tokens


@pytest.fixture
def stranger(server):
    return Client(server.url, None)


def test_a_guest_is_known_by_an_http_only_cookie(stranger):
    response = stranger.http.post("/guests", json={"name": "  Zoë   🦊 "})
    assert "httponly" in response.headers["set-cookie"].lower()
    assert "samesite=lax" in response.headers["set-cookie"].lower()
    assert stranger.get("/me")["name"] == "Zoë 🦊"
    assert stranger.get("/session")["player"]["id"] == response.json()["player"]["id"]


def test_a_guest_who_gives_no_name_gets_one(stranger):
    assert stranger.http.post("/guests").json()["player"]["name"]


@pytest.mark.parametrize(
    "name", ["", "  ", "x" * 25, "a\0b", "a\u202eb", "\u3164", "\ud800"], ids=ascii
)
def test_a_name_that_cannot_be_shown_is_refused(stranger, name):
    response = stranger.http.post("/guests", content=json.dumps({"name": name}))
    assert response.json()["code"] == "invalid_request"


def test_changing_anything_needs_a_good_token(stranger):
    assert stranger.refused("/games", mode="classic", max_players=1)["code"] == "unauthenticated"
    stranger.http.headers["Authorization"] = "Bearer wrong"
    assert stranger.refused("/me", "GET")["code"] == "unauthenticated"


def test_a_token_lasts_while_it_is_used_and_expires_when_it_is_not(site, ann, bob):
    site.clock.skip(60 * 86_400)
    ann.call("PATCH", "/me", name="Ann")
    site.clock.skip(60 * 86_400)
    assert ann.get("/me")["id"] == ann.id
    assert bob.refused("/me", "GET")["code"] == "unauthenticated"


def test_a_ten_megabyte_body_is_refused_whether_or_not_it_states_its_size(stranger):
    body = b"x" * 10_000_000
    for content in (body, iter([body])):
        response = stranger.http.post("/guests", content=content)
        assert (response.status_code, response.json()["code"]) == (413, "too_large")


@pytest.mark.parametrize("body", [b"{", b"[]", b"\xff\xfe\xfd", b"[" * 50_000], ids=len)
def test_a_body_that_is_no_json_object_is_refused(stranger, body):
    response = stranger.http.post("/solve", content=body)
    assert (response.status_code // 100, response.json()["code"]) == (4, "invalid_request")


def test_json_is_read_whatever_its_content_type(stranger):
    form = {"content-type": "application/x-www-form-urlencoded"}
    response = stranger.http.post("/guests", content=b'{"name": "Curl"}', headers=form)
    assert response.json()["player"]["name"] == "Curl"


@pytest.mark.parametrize("origin", ["http://elsewhere.example", "null", "http://127.0.0.1:1"])
def test_another_site_can_neither_post_nor_open_a_socket(server, stranger, origin):
    response = stranger.http.post("/guests", headers={"origin": origin})
    assert (response.status_code, response.json()["code"]) == (403, "foreign_origin")
    with pytest.raises(InvalidStatus):
        Wire(server.url, origin=origin)
    assert stranger.http.post("/guests", headers={"origin": server.url}).is_success


def test_every_screen_is_the_client_and_comes_with_a_strict_policy(server, stranger):
    for path in ("/", "/g/abc", "/r/BCDFG"):
        page = stranger.http.get(server.url + path)
        assert 'id="root"' in page.text
        assert "default-src 'self'" in page.headers["content-security-policy"]
    assert stranger.http.get(f"{server.url}/assets/gone.js").status_code == 404
    assert stranger.http.get(f"{server.url}/healthz").json() == {"status": "ok"}


def test_the_committed_openapi_file_is_the_servers(stranger):
    committed = Path(__file__).parents[2] / "docs" / "openapi.json"
    served = stranger.get("/openapi.json")
    assert served == json.loads(committed.read_text()), "run scripts/write_schemas.py"


def test_the_openapi_file_says_which_routes_need_a_token(stranger):
    for path, methods in stranger.get("/openapi.json")["paths"].items():
        for method, route in methods.items():
            stranger.http.cookies.clear()
            answer = stranger.http.request(method, path.removeprefix("/api/v1"), json={})
            assert (answer.status_code == 401) == ({} not in route.get("security", [{}])), path


def test_a_token_that_has_ended_plays_no_more_words(site, ann, bob):
    games = {player: player.create(board=BOARD_A, seconds=0) for player in (ann, bob)}
    for player, game in games.items():
        assert player.play(game, "cat")["verdict"] == "accepted"
    ann.call("DELETE", "/tokens/current")
    assert ann.refused(f"/games/{games[ann]['id']}/words", word="star")["status"] == 401
    bob.play(games[bob], "star")
    # As the operator's commands do it, with no word to the server.
    with site.database.writing() as connection:
        tokens.drop_all_of(connection, bob.id)
    site.clock.skip(RECHECK_SECONDS)
    assert bob.refused(f"/games/{games[bob]['id']}/words", word="queue")["status"] == 401
