from functools import reduce

import pytest

from tests.support.api import PASSWORD, Client, quick_match
from tests.support.servers import eventually
from wordtrail.rules.stats.records import Record
from wordtrail.store import records, results

pytestmark = pytest.mark.storage


def test_two_accounts_meet_play_and_find_the_match_in_their_records(site, ann, bob, connect):
    ann.sign_up("Ann")
    bob.sign_up("Bob")
    wire = connect(bob)
    inbox = wire.subscribe("/user/queue/notifications")
    game = quick_match(ann, bob)
    assert wire.until(inbox, "match_found")["game_id"] == game["id"]
    site.clock.skip(3)
    game = ann.wait_for(game, "active")
    assert (game["host"], game["quick_match"]) == (None, True)
    assert ann.post("/queue", mode="search")["game_id"] == game["id"]
    points = ann.play(game, ann.best_word(game))["points"]
    ann.act(game, "pass")
    bob.act(game, "pass")

    won, lost = ann.stats(), bob.stats()
    assert (won["win_rate"], won["highest_score"], won["provisional"]) == (1, points, True)
    assert (lost["win_rate"], lost["matches_played"]) == (0, 1)
    assert lost["rating"] < ann.stats("search")["rating"] < won["rating"]
    assert ann.stats("search")["win_rate"] is None
    (point,) = ann.get(f"/players/{ann.id}/ratings/classic")["items"]
    assert (point["game_id"], point["change"]) == (game["id"], won["rating"] - 1500)
    assert bob.get(f"/players/{bob.id}/games")["items"][0]["results"][0]["player"] == ann.id
    first = bob.get("/leaderboards/classic/rating", limit=1)
    second = bob.get("/leaderboards/classic/rating", limit=1, cursor=first["next"])
    assert [(r["rank"], r["name"]) for r in first["items"] + second["items"]] == [
        (1, "Ann"),
        (2, "Bob"),
    ]
    assert [row["value"] for row in bob.get("/leaderboards/classic/wins")["items"]] == [1]
    assert ann.get("/queue")["game_id"] is None

    rematch = ann.act(game, "rematch")
    bob.act(game, "rematch")
    site.clock.skip(3)
    ann.wait_for(rematch, "active")
    ann.act(rematch, "leave")
    bob.act(rematch, "pass")
    assert (ann.stats()["rating"], ann.stats()["win_rate"]) == (won["rating"], 0.5)
    with site.database.reading() as connection:
        credits = [result.credit for result in results.find(connection, player_id=ann.id)]
        assert records.of(connection, [ann.id], "classic")[ann.id] == reduce(
            Record.plus, credits, Record()
        )


def test_somebody_alone_gets_a_bot_while_a_socket_keeps_their_ticket(site, ann, connect):
    wire = connect(ann)
    lobby = wire.subscribe("/topic/lobby")
    with site.clock.stopped():
        assert ann.post("/queue", mode="search")["bot_in_ms"] == 15_000
    site.clock.skip(16)
    (game,) = eventually(lambda: ann.get("/games")["items"])
    assert sorted(player["bot"] for player in game["players"]) == [False, True]
    assert game["settings"]["turns"] == 10
    wire.until(lobby, "starting")
    joined = {notice["name"]: notice["bot"] for notice in lobby if notice["type"] == "joined"}
    assert joined == {"Ann": False, "Scout": True}


def test_somebody_who_cancelled_or_has_gone_is_not_paired(site, ann, bob):
    gone = Client(site.url)
    gone.post("/queue", mode="classic")
    site.clock.skip(40)
    bob.post("/queue", mode="classic")
    assert bob.call("DELETE", "/queue")["waiting"] is False
    ann.post("/queue", mode="classic")
    game_id = eventually(lambda: site.clock.skip(2) or ann.get("/queue")["game_id"])
    assert [p["id"] for p in ann.game({"id": game_id})["players"] if not p["bot"]] == [ann.id]
    assert gone.get("/queue")["waiting"] is False


def test_a_guests_highest_score_reaches_the_leaderboard_when_they_sign_up(ann):
    game = ann.create()
    points = ann.play(game, ann.best_word(game))["points"]
    ann.act(game, "pass")
    assert ann.get("/leaderboards/classic/highest_score")["items"] == []
    ann.sign_up("Ann")
    assert ann.get("/leaderboards/classic/highest_score")["items"][0]["value"] == points


def test_a_host_adds_a_bot_that_plays_while_the_clock_runs(site, ann):
    game = ann.act(ann.create(max_players=2), "bots", level="hard")
    assert game["players"][1]["name"] == "Sage"
    site.clock.skip(3)
    ann.wait_for(game, "active")
    site.clock.skip(60)
    assert eventually(lambda: ann.game(game)["players"][1]["score"])
    assert ann.game(game)["words"] == []


@pytest.mark.storage
def test_a_loser_who_deletes_their_account_does_not_cost_the_winner_a_rating(site, ann, bob):
    ann.sign_up("Ann")
    bob.sign_up("Bob")
    match = quick_match(ann, bob)
    site.clock.skip(3)
    ann.play(match, ann.best_word(ann.wait_for(match, "active")))
    bob.call("DELETE", "/me", password=PASSWORD)
    site.clock.skip(181)
    ann.wait_for(match, "finished")
    assert (ann.stats()["rating"] > 1500, ann.stats()["matches_won"]) == (True, 1)
    (point,) = ann.get("/me/export")["ratings"]["classic"]
    assert [point] == ann.get(f"/players/{ann.id}/ratings/classic")["items"]


def test_a_player_who_will_not_wait_gets_a_bot_at_once(ann):
    ann.post("/queue", mode="classic")
    seated = ann.post("/queue", mode="classic", bot=True)
    assert ann.post("/queue", mode="classic", bot=True) == seated
    players = ann.game({"id": seated["game_id"]})["players"]
    assert sorted(row["bot"] for row in players) == [False, True]
