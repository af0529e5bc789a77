import base64

import pytest

from tests.support.api import BOARD_A, Client, start_together
from tests.support.forking import run_forked
from tests.support.servers import eventually
from wordtrail.cli.network import reachable_host


def test_thirty_players_enter_once_and_play_three_rounds_with_rate_limits_on(site, ann, connect):
    game = ann.create(max_players=40, plays=False, listed=False, scoring="all")
    code, pupils = game["room"]["code"], [Client(site.url) for _ in range(30)]
    wires = [connect(pupil) for pupil in pupils]
    for pupil in pupils[:-1]:
        pupil.act(pupil.get(f"/rooms/{code}"), "enter")
    for number in range(3):
        feeds = [wire.watch(game) for wire in wires]
        ann.act(game, "start")
        site.clock.skip(3)
        word = ann.best_word(ann.wait_for(game, "active"))
        if number == 0:
            assert pupils[-1].act(game, "enter")["room"]["awaited"] == [pupils[-1].id]
        replies = [wire.ask(f"/app/games/{game['id']}/words", word=word) for wire in wires]
        assert sum(reply["ok"] for reply in replies) == (30 if number else 29)
        site.clock.skip(181)
        ended = [
            wire.until(feed, "finished")["game"] for wire, feed in zip(wires, feeds, strict=True)
        ]
        game = ann.act(game, "next")
        assert wires[-1].until(feeds[-1], "rematch")["game"]["next_game_id"] == game["id"]
    assert (ended[0]["room"]["round"], len(ended[0]["room"]["totals"])) == (3, 30)


@pytest.mark.storage
def test_the_host_changes_the_game_between_rounds_and_an_allowed_word_reaches_the_totals(
    site, ann, bob
):
    game = start_together(site, ann, bob, size=4)
    for player in (ann, bob):
        player.act(game, "pass")
    typed = bob.act(game, "rematch")
    path = f"/games/{typed['id']}/settings"
    assert bob.refused(path, "PUT", mode="classic", max_players=2)["code"] == "not_host"
    assert "2 players" in ann.refused(path, "PUT", mode="classic", max_players=1)["detail"]
    ann.call("PUT", path, mode="classic", max_players=5, board=BOARD_A, listed=False)
    assert [item["id"] for item in ann.get("/games")["items"]] == [game["id"]]
    ann.act(typed, "start")
    site.clock.skip(3)
    bob.play(bob.wait_for(typed, "active"), "ratsn")
    for player in (ann, bob):
        player.act(typed, "pass")
    third, records = ann.act(typed, "next"), bob.stats()
    assert ann.act(typed, "allow", word="RATSN")["results"][0] == {
        "player": bob.id,
        "rank": 1,
        "score": 2,
    }
    assert (ann.game(third)["room"]["totals"][bob.id], bob.stats()) == (2, records)
    assert run_forked("words", "refused", "--database", site.database_url).stdout == "1\tratsn\n"


def test_a_private_room_is_entered_between_rounds_by_its_code_and_not_from_a_history(
    site, ann, bob
):
    game = ann.act(ann.create(max_players=5, listed=False), "start")
    site.clock.skip(3)
    ann.act(ann.wait_for(game, "active"), "pass")
    assert bob.refused(f"/games/{game['id']}/enter")["code"] == "not_open"
    assert bob.post(f"/rooms/{game['room']['code']}/enter")["room"]["awaited"] == [bob.id]


def test_the_next_round_outlasts_a_removal_and_a_repeated_change_of_settings(site, ann, bob):
    game = start_together(site, ann, bob)
    for player in (ann, bob):
        player.act(game, "pass")
    path = f"/games/{ann.act(game, 'next')['id']}"
    for size in (5, 6, 5):
        ann.call(
            "PUT",
            f"{path}/settings",
            mode="classic",
            max_players=3,
            size=size,
            request_id=str(size),
        )
    after = ann.call("DELETE", f"{path}/players/{bob.id}")
    assert (after["status"], after["settings"]["size"]) == ("open", 6)
    assert bob.refused(f"/games/{game['id']}/rematch")["code"] == "removed"


def test_a_family_server_covers_verdicts_the_solver_names_and_older_games(site, start_site):
    board, rude = "fart/porn/seli/camd", Client(site.url, "Fuckface")
    old = rude.create(board=board)
    rude.play(old, "porn")
    rude.act(old, "pass")
    ann = Client(start_site(family=True).url)
    assert ann.get("/site")["family"]
    assert ann.play(ann.create(board=board, family=False), "porn")["verdict"] == "not_a_word"
    shown = str([ann.game(old), ann.post("/solve", board=board), ann.get(f"/players/{rude.id}")])
    assert ("'pole'" in shown, "porn" in shown, "Fuck" in shown) == (True, False, False)
    assert ann.refused("/words/porn", "GET")["code"] == "not_found"
    assert "family" in ann.refused("/me", "PATCH", name="Fuckface")["detail"]


def test_an_uploaded_list_gives_a_sheet_and_a_live_game_on_the_same_grid(ann):
    file = base64.b64encode("1. Café\r\n2. ice cream\r\n".encode("utf-16")).decode()
    words = [entry["word"] for entry in ann.post("/word-lists", file=file)["words"]]
    settings = {"mode": "search", "max_players": 1, "words": words, "size": 10}
    sheet = ann.post("/sheets", **settings)
    assert [entry["word"] for entry in sheet["words"]] == ["cafe", "icecream"]
    assert ann.create(**settings, seed=sheet["seed"], race=True)["board"] == sheet["board"]
    assert (
        "plain text"
        in ann.refused("/word-lists", file=base64.b64encode(b"%PDF").decode())["detail"]
    )


def test_only_an_address_that_others_can_reach_is_offered():
    assert [reachable_host(host) for host in ("127.0.0.1", "localhost", "::1")] == [None] * 3
    assert reachable_host("192.168.1.20") == "192.168.1.20"
    assert not (reachable_host("0.0.0.0") or "").startswith(("0.", "127."))


def test_the_shared_address_is_printed_with_a_qr_code(start_server):
    server = start_server("--public-url", "http://Words.example:9000/", wait=False)
    eventually(lambda: "Games are kept" in server.output())
    assert "ready at http://words.example:9000\n" in server.output()
    assert "█" in server.output()


def test_a_host_who_only_hosts_and_leaves_the_next_round_still_hosts_it(site, ann, bob):
    game = ann.create(plays=False)
    bob.act(bob.act(game, "join"), "pass")
    assert ann.act(ann.act(game, "next"), "leave")["status"] == "cancelled"
    assert bob.act(game, "rematch")["host"] == ann.id


def test_a_change_of_settings_keeps_a_room_private_and_for_the_family(ann, visitor):
    game = ann.create(max_players=3, listed=False, family=True)
    path = f"/games/{game['id']}/settings"
    settings = ann.call("PUT", path, mode="search", max_players=5)["settings"]
    assert (settings["mode"], settings["listed"], settings["family"]) == ("search", False, True)
    assert visitor.game(game)["room"]["code"] is None
    assert not ann.call("PUT", path, mode="search", max_players=5, family=False)["settings"][
        "family"
    ]


def test_a_misspelt_handicap_is_refused_and_no_body_clears_one(ann):
    path = f"/games/{ann.create(max_players=3)['id']}/players/{ann.id}/handicap"
    assert ann.id in ann.call("PUT", path, min_length=5)["room"]["handicaps"]
    assert ann.refused(path, "PUT", minlength=4)["field"] == "minlength"
    assert ann.http.put(path).json()["room"]["handicaps"] == {}
