import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.api import BOARD_A, PASSWORD, Client
from tests.support.forking import run_forked
from tests.support.servers import eventually
from tests.support.wire import Wire
from wordtrail import app
from wordtrail.accounts import players
from wordtrail.runtime import limits


def first_refusal(request, most):
    """How many went through before one was refused, and its answer."""
    return next((n, answer) for n in range(most) if (answer := request()).status_code == 429)


def metric(client, name):
    text = client.http.get(f"{client.url}/metrics").text
    return float(re.search(rf"^{re.escape(name)} (\S+)", text, re.MULTILINE)[1])


def test_a_class_of_forty_behind_one_address_meets_no_limit(site, connect):
    pupils = [Client(site.url) for _ in range(40)]
    game = pupils[0].create(max_players=40, board="pers/latg/sine/ters", listed=False)
    wires = [connect(pupil) for pupil in pupils]
    for pupil in pupils:
        pupil.act(pupil.get(f"/rooms/{game['room']['code']}"), "join")
    site.clock.skip(3)
    pupils[0].wait_for(game, "active")
    words = [
        word["word"] for word in pupils[0].post("/solve", board="pers/latg/sine/ters")["words"]
    ]

    def type_fast(wire):
        return [wire.ask(f"/app/games/{game['id']}/words", word=word)["ok"] for word in words[:60]]

    with ThreadPoolExecutor(40) as pool:
        assert all(map(all, pool.map(type_fast, wires)))
    assert metric(pupils[0], "wordtrail_verdict_seconds_count") == 2400
    assert metric(pupils[0], "wordtrail_connections") == 40
    assert metric(pupils[0], 'wordtrail_games{status="active"}') == 1


def test_a_flood_of_words_is_refused_for_that_player_until_time_passes(site, ann, bob, connect):
    game, wire = ann.create(board=BOARD_A), connect(ann)
    replies = (wire.ask(f"/app/games/{game['id']}/words", word="1") for _ in range(2000))
    assert next(n for n, r in enumerate(replies) if r["error"]["code"] == "rate_limited") >= 200
    assert bob.play(bob.create(board=BOARD_A), "cat")["points"] == 1
    site.clock.skip(1)
    assert ann.play(game, "cat")["points"] == 1


@pytest.mark.parametrize(
    ("rate", "method", "path", "body"),
    [
        (limits.NEW_GUESTS, "POST", "/guests", {"name": ""}),
        (
            limits.GAMES_OF_PLAYER,
            "POST",
            "/games",
            {"mode": "classic", "max_players": 1, "size": 9},
        ),
        (limits.SOLVES, "POST", "/solve", {"board": "cat/xxx/xxx"}),
        (limits.WRONG_CODES, "GET", "/rooms/BCDFG", None),
        (limits.COMMANDS, "POST", "/games/none/join", {}),
    ],
    ids=lambda value: getattr(value, "what", ""),
)
def test_too_much_of_anything_is_refused_with_a_time_to_wait(site, ann, rate, method, path, body):
    # A slow machine could otherwise ask no faster than the allowance comes back.
    with site.clock.stopped():
        passed, answer = first_refusal(
            lambda: ann.http.request(method, path, json=body), rate.burst + 1
        )
    assert passed >= rate.burst - 1
    assert rate.what in answer.json()["detail"]
    assert int(answer.headers["retry-after"]) >= 1


def test_a_players_connections_are_capped_and_a_closed_one_is_given_back(site, ann, connect):
    wires = [connect(ann) for _ in range(limits.SOCKETS_OF_PLAYER.most)]
    extra = Wire(site.url)
    extra.send("CONNECT", {"passcode": ann.token})
    assert "Too many connections" in extra.frame()[2]
    wires[0].close()
    eventually(lambda: metric(ann, "wordtrail_connections") == len(wires) - 1)
    assert connect(ann).ask("/app/games/list")["ok"]


def test_no_rate_limits_lifts_them(server):
    ann = Client(server.url)
    wires = [
        Wire.connected(server.url, ann.token) for _ in range(limits.SOCKETS_OF_PLAYER.most + 1)
    ]
    assert all(
        wires[0].ask("/app/games/none/join")["error"]["code"] == "not_found" for _ in range(400)
    )
    for wire in wires:
        wire.close()


@pytest.mark.parametrize(
    ("options", "believed"), [([], False), (["--trusted-proxy=127.0.0.0/8"], True)]
)
def test_forwarded_headers_count_only_from_a_named_proxy(start_server, options, believed):
    visitor = Client(start_server(*options).url, None)

    def guess(address):
        return visitor.http.get("/rooms/BCDFG", headers={"x-forwarded-for": address})

    first_refusal(lambda: guess("192.0.2.1"), 2 * limits.WRONG_CODES.burst)
    assert ({guess("192.0.2.2").status_code for _ in range(5)} == {404}) == believed
    cookie = visitor.http.post("/guests", headers={"x-forwarded-proto": "https"}).headers[
        "set-cookie"
    ]
    assert ("; Secure" in cookie) == believed


def test_finished_games_leave_memory(start_site, monkeypatch):
    monkeypatch.setattr(app, "EVICT_SECONDS", 0.05)
    ann = Client(start_site().url)
    game = ann.act(ann.create(), "pass")
    eventually(lambda: metric(ann, "wordtrail_games_in_memory") == 0)
    assert ann.game(game) == game


@pytest.mark.storage
def test_guests_who_never_played_are_swept_after_a_week(start_site, monkeypatch):
    monkeypatch.setattr(players, "SWEEP_SECONDS", 0.05)
    site = start_site()
    idle, played, member, back = (Client(site.url) for _ in range(4))
    played.act(played.create(), "pass")
    member.sign_up("Member")
    site.clock.skip(4 * 86_400)
    back.get("/me")
    site.clock.skip(4 * 86_400)
    eventually(lambda: played.http.get(f"/players/{idle.id}").status_code == 404)
    assert all(kept.get("/me")["id"] == kept.id for kept in (played, member, back))


@pytest.mark.timeout(300)
def test_schemathesis_gets_no_server_error_and_the_log_holds_no_secret(start_server, tmp_path):
    server = start_server("--no-rate-limits")
    ann = Client(server.url, None)
    ann.sign_up("Ann")
    assert run_forked("players", "promote", "Ann", "--database", server.database).returncode == 0
    game = ann.create(max_players=50)
    (tmp_path / "schemathesis.toml").write_text(
        f'[[operations]]\ninclude-path-regex = "/games/"\nparameters = {{ id = "{game["id"]}" }}\n'
    )
    command = [sys.executable, "-m", "schemathesis.cli", "run", f"{server.url}/api/v1/openapi.json"]
    command += ["--checks=not_a_server_error,response_schema_conformance", "--seed=1"]
    command += ["--phases=examples,fuzzing", "--max-examples=15", "--exclude-operation-id=sign_out"]
    command += [f"--header=Authorization: Bearer {ann.token}"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    assert re.search(r"\d{3,} generated", done.stdout), done.stdout
    assert not [text for text in (ann.token, PASSWORD, "Traceback") if text in server.output()]
