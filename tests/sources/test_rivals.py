import json

import pytest

from tests.support.api import BOARD_A, PASSWORD, Client
from tests.support.releases import FOLDER, load_dump


def sprint(player, *words):
    game = player.create(board=BOARD_A, values="sprint")
    for word in words:
        player.play(game, word)
    return player.act(game, "pass")


def answer(player, challenge, *words):
    game = player.post(f"/challenges/{challenge}/answer")
    for word in words:
        player.play(game, word)
    return player.act(game, "pass")


def tally(rivals):
    return [(r["name"], r["won"], r["lost"], r["drawn"], r["waiting"]) for r in rivals]


@pytest.mark.storage
def test_two_friends_trade_sprints_and_see_their_running_tally(ann, bob):
    first = sprint(ann, "cat")
    assert ann.refused(f"/games/{first['id']}/challenge", to=bob.id)["field"] == "to"
    link = ann.act(first, "challenge")["id"]
    assert [row["score"] for row in answer(bob, link, "star")["results"]] == [400, 100]
    assert tally(bob.get(f"/challenges/{link}")["rivals"]) == [("Ann", 1, 0, 0, None)]

    second = sprint(bob, "cat")
    for _ in range(2):
        back = bob.act(second, "challenge", to=ann.id)["id"]
    assert tally(ann.get("/me/rivals")["items"]) == [("Bob", 0, 1, 0, back)]
    answer(ann, back, "rat")
    assert tally(ann.get("/me/rivals")["items"]) == [("Bob", 0, 1, 1, None)]
    assert tally(bob.get(f"/challenges/{back}")["rivals"]) == [("Ann", 1, 0, 1, None)]


def test_challenges_of_an_earlier_release_count_in_the_tally(database_url, start_site):
    load_dump((FOLDER / "0.1" / "dump.sql").read_text(encoding="utf-8"), database_url)
    known = json.loads((FOLDER / "0.1" / "known.json").read_text())
    site = start_site(now=known["now"])
    first, friend = Client(site.url, None), Client(site.url, "Friend")
    first.adopt(first.post("/tokens", name="Fïrst 🦊", password=PASSWORD))
    answer(friend, first.get("/me/challenges")["items"][0]["id"])
    assert tally(first.get("/me/rivals")["items"]) == [("Friend", 1, 0, 0, None)]


@pytest.mark.storage
def test_the_best_sprints_have_a_leaderboard(ann):
    ann.sign_up("Ann")
    game = ann.create(values="sprint")
    points = ann.play(game, ann.best_word(game))["points"]
    ann.act(game, "pass")
    assert (ann.stats()["highest_sprint"], ann.stats()["highest_score"]) == (points, None)
    (leader,) = ann.get("/leaderboards/classic/highest_sprint")["items"]
    assert (leader["value"], ann.get("/leaderboards/classic/highest_score")["items"]) == (
        points,
        [],
    )
