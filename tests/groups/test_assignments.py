import csv
import io
import json
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime, timedelta, timezone

import pytest

from tests.support.groups import BOARD, DAY_MS, Group, do
from tests.support.servers import eventually
from wordtrail.groups import closing
from wordtrail.runtime.timing import wall_clock
from wordtrail.store.database import StoreError

RACE = {
    "mode": "search",
    "size": 8,
    "race": True,
    "seconds": 0,
    "words": ["otter", "heron", "newt"],
}


@pytest.mark.storage
def test_homework_from_monday_to_friday(site):
    group = Group(site, "=1+1", "Zoë; @home", "Absent", "Slow")
    first, second, absent, slow = group.pupils
    saved = group.leader.post("/me/lists", name="Ponds", words=RACE["words"])
    assignment = group.assign(
        RACE | {"words": None}, list_id=saved["id"], tries=2, title='"Ponds"/1'
    )
    (due,) = absent.get("/me/assignments")["items"]
    assert (due["title"], due["tries_used"], due["closed"]) == ('"Ponds"/1', 0, False)

    tries = [do(first, assignment, "otter", "newt"), do(first, assignment, "heron")]
    assert first.post(f"{assignment}/play")["id"] == tries[1]["id"]
    assert first.get(assignment)["game_id"] == tries[0]["id"]
    assert do(second, assignment, "otter", "newt")["board"] == tries[0]["board"]
    do(group.leader, assignment, "otter", "newt", "heron")
    begun = slow.post(f"{assignment}/play")
    slow.play(begun, "otter")
    slow.act(begun, "leave")
    site.clock.skip(3 * 86_400)
    assert slow.post(f"{assignment}/play")["status"] == "active"
    before = group.leader.get(f"{assignment}/report")
    assert group.points() == {}

    site.clock.skip(2 * 86_400)
    assert group.points() == {"=1+1": 10, "Zoë; @home": 10, "Slow": 6}
    assert slow.game(begun)["status"] == "finished"
    assert absent.refused(f"{assignment}/play")["code"] == "not_open"
    assert absent.get("/me/assignments")["items"] == []
    for report in (before, group.leader.get(f"{assignment}/report")):
        assert [(m["name"], m["played"], m["score"]) for m in report["members"]] == [
            ("=1+1", True, 18),
            ("Absent", False, None),
            ("Slow", True, 10),
            ("Zoë; @home", True, 18),
        ]
        assert [(w["word"], w["found_by"]) for w in report["words"]] == [
            ("heron", 0),
            ("newt", 2),
            ("otter", 3),
        ]

    answer = group.leader.http.get(f"{assignment}/report.csv")
    assert answer.content.startswith(b"\xef\xbb\xbf")
    assert answer.headers["content-disposition"].endswith("''%22Ponds%22%2F1.csv")
    rows = list(csv.reader(io.StringIO(answer.content.decode("utf-8-sig"))))
    assert [row[:3] for row in rows] == [
        ["name", "played", "score"],
        ["'=1+1", "yes", "18"],
        ["Absent", "no", ""],
        ["Slow", "yes", "10"],
        ["Zoë; @home", "yes", "18"],
        [],
        ["word", "found_by"],
        ["heron", "0"],
        ["newt", "2"],
        ["otter", "3"],
    ]


def test_a_classic_board_gives_nothing_away_until_it_closes(site, connect):
    group = Group(site, "Sam", "Tia")
    sam, tia = group.pupils
    assignment = group.assign({"mode": "classic", "seed": "oak", "seconds": 0})
    game = sam.post(f"{assignment}/play")
    path, word = f"/games/{game['id']}", sam.best_word(game)
    wire = connect(sam)
    news = wire.watch(game)
    sam.play(game, word)
    for action in ("hint", "pause"):
        sam.refused(f"{path}/{action}")
    ended = sam.act(game, "pass")
    assert do(tia, assignment, word)["results"][0]["score"] == ended["results"][0]["score"] > 0
    for seen in (ended, wire.until(news, "finished")["game"]):
        assert (seen["sealed"], seen["solution"], seen["seed"]) == (True, None, None)
    assert sam.refused(f"{path}/review", "GET")["code"] == "sealed"
    assert sam.refused(f"{path}/challenge")["code"] == "sealed"
    assert sam.refused("/practice")["code"] == "no_misses"
    assert sam.get("/me/misses")["items"] == []
    assert sam.stats()["longest_word"] is None
    assert "oak" not in json.dumps(
        [sam.get(assignment)["settings"], sam.get("/me/export")["games"]]
    )
    assert tia.get(f"/players/{sam.id}/games")["items"] == []
    assert connect(tia).watch(game)[0]["type"] == "not_found"
    assert connect(group.leader).watch(game)[0]["game"]["seed"] == "oak"
    assert group.leader.get(f"{path}/review", player=sam.id)

    assert group.leader.post(f"{assignment}/close")["closed"]
    assert wire.until(news, "unsealed")["game"]["solution"]
    assert tia.game(game)["seed"] == "oak"
    assert sam.get(f"{path}/review") and sam.get("/me/misses")["items"]


@pytest.mark.parametrize("race", [True, False])
def test_a_hidden_list_is_not_given_away_by_any_way_round(site, race):
    group = Group(site, "Sam")
    (sam,) = group.pupils
    assignment = group.assign(RACE | {"race": race})
    game = do(sam, assignment, "otter")
    path = f"/games/{game['id']}"
    said = [
        game,
        sam.get(assignment),
        sam.get("/me/export"),
        sam.refused(f"{path}/report", "GET"),
        sam.refused(f"{path}/rematch"),
        sam.refused(f"{path}/next"),
        sam.refused(
            f"{path}/settings", "PUT", mode="search", max_players=1, min_length=6, custom_words=True
        ),
    ]
    assert len(game["unfound"]) == 2
    assert not any(word in json.dumps(said).lower() for word in ("heron", "newt"))


@pytest.mark.storage
def test_taps_at_the_same_moment_begin_one_try_and_close_once(start_site):
    nodes = [start_site(), start_site()]
    group = Group(nodes[0], "Sam")
    assignment = group.assign(tries=3)

    def at_once(client, path):
        urls = [f"{node.url}/api/v1{path}" for node in nodes] * 3
        with ThreadPoolExecutor(6) as pool:
            return list(pool.map(client.post, urls))

    tries = at_once(group.pupils[0], f"{assignment}/play")
    assert len({game["id"] for game in tries}) == 1
    group.pupils[0].play(tries[0], "cat")
    assert all(answer["closed"] for answer in at_once(group.leader, f"{assignment}/close"))
    assert group.points() == {"Sam": 10}


def test_a_closing_that_was_cut_short_is_finished_by_the_next_server(start_site, monkeypatch):
    def fail(*_):
        raise StoreError("the database has gone")

    site = start_site()
    group = Group(site, "Sam")
    assignment = group.assign()
    game = do(group.pupils[0], assignment, "cat")
    with monkeypatch.context() as outage:
        outage.setattr(closing, "_give_points", fail)
        assert group.leader.http.post(f"{assignment}/close").status_code == 503
        site.stop()
    group.leader.http.base_url = f"{start_site().url}/api/v1"
    assert group.points() == {"Sam": 10}
    assert group.leader.game(game)["solution"]


def test_an_assignment_closes_with_nobody_asking_after_its_server_was_killed(start_server):
    server = start_server()
    group = Group(server, "Sam")
    (sam,) = group.pupils
    assignment = group.assign({"mode": "classic", "board": BOARD, "seconds": 0})
    game = sam.post(f"{assignment}/play")
    sam.play(game, "cat")
    group.leader.call("PATCH", assignment, closes_at=wall_clock() + 2000)
    server.kill()
    server.start()
    eventually(lambda: sam.game(game)["solution"])
    assert group.points() == {"Sam": 10}


def test_a_mistake_in_an_assignment_is_named_and_can_be_put_right(site):
    group = Group(site, "Sam")
    now, game = site.clock(), {"mode": "classic"}
    for change, cause in (
        ({"closes_at": now // 1000 + 600}, "milliseconds"),
        ({"closes_at": now + 401 * DAY_MS}, "400 days"),
        ({"closes_at": "2027-01-08 15:00"}, "with its zone"),
        ({"title": " "}, "title"),
        ({"tries": 0}, "tries"),
        ({"game": game | {"max_players": 2}}, "max_players"),
        ({"game": game | {"size": 9}}, "size"),
        ({"list_id": "none"}, "no such list"),
    ):
        body = {"title": "A", "closes_at": now + DAY_MS, "game": game} | change
        assert cause in group.leader.refused(f"{group.path}/assignments", **body)["detail"]
    assignment = group.assign(request_id="1")
    assert group.assign(request_id="1") == assignment
    tried = do(group.pupils[0], assignment, "cat")
    later = (now // 1000 + 9 * 86_400) * 1000
    in_paris = datetime.fromtimestamp(later / 1000, timezone(timedelta(hours=1))).isoformat()
    assert group.leader.call("PATCH", assignment, closes_at=in_paris)["closes_at"] == later
    group.leader.call("DELETE", assignment)
    assert group.points() == {}
    assert group.leader.get(f"{group.path}/assignments")["items"] == []
    assert group.pupils[0].game(tried)["solution"]


def test_deleting_a_club_ends_and_unseals_its_members_tries(site):
    group = Group(site)
    cy = group.join("Cy")
    game = cy.post(group.assign({"mode": "classic", "board": BOARD, "seconds": 0}) + "/play")
    group.leader.call("DELETE", group.path)
    assert cy.game(game)["solution"]
