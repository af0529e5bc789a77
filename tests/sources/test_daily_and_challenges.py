import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.api import BOARD_A, Client, start_together
from tests.support.servers import eventually

DAY = 86_400


def finish_daily(player):
    game = player.post("/daily")
    word = player.best_word(game)
    player.play(game, word)
    return player.act(game, "pass"), word


@pytest.mark.storage
def test_everyone_gets_one_try_at_the_same_board(ann, bob):
    with ThreadPoolExecutor() as pool:
        first, again, others = pool.map(lambda player: player.post("/daily"), [ann, ann, bob])
    assert (again["id"], others["board"], first["practice"]) == (first["id"], first["board"], False)
    bob.sign_up("Bob")
    game, _ = finish_daily(bob)
    ann.act(first, "pass")
    assert ann.post("/daily")["status"] == "finished"
    assert [ann.get("/daily")[name] for name in ("score", "rank", "player_count")] == [0, 2, 2]
    (leader,) = ann.get("/daily/leaderboard")["items"]
    assert (leader["name"], leader["value"]) == ("Bob", game["results"][0]["score"])
    assert (bob.stats()["games_played"], bob.stats()["highest_score"]) == (1, None)


def test_a_streak_grows_each_day_and_ends_with_a_day_missed(site, ann):
    boards = []
    for streak in (1, 2):
        boards.append(finish_daily(ann)[0]["board"])
        site.clock.skip(DAY)
        assert (ann.get("/daily")["streak"], ann.get("/daily")["game_id"]) == (streak, None)
    site.clock.skip(DAY)
    assert ann.get("/daily")["streak"] == 0
    assert boards[0] != boards[1]


def test_nothing_gives_the_daily_away_to_somebody_who_has_not_finished_it(site, ann, bob, connect):
    wire = connect(bob)
    live = wire.watch(ann.post("/daily"))
    daily, word = finish_daily(ann)
    wire.until(live, "finished")
    challenge = ann.act(daily, "challenge")
    cy = Client(site.url)
    finish_daily(cy)
    answer = cy.act(cy.post(f"/challenges/{challenge['id']}/answer"), "pass")
    practice = ann.act(ann.post("/practice"), "pass")
    bobs_own = bob.post("/daily")

    seen = [live, bob.get(f"/players/{ann.id}"), bob.get(f"/players/{ann.id}/games")]
    seen += [bob.get(f"/challenges/{challenge['id']}"), bob.get(f"/rooms/{daily['room']['code']}")]
    for game, player in ((daily, ann), (answer, cy), (practice, ann)):
        seen += [bob.game(game), connect().watch(game), wire.ask(f"/app/games/{game['id']}/info")]
        review = f"/games/{game['id']}/review?player={player.id}"
        assert bob.refused(review, "GET")["code"] == "daily_first"
    assert bob.refused(f"/challenges/{challenge['id']}/answer")["code"] == "daily_first"
    for secret in (f'"{word}"', daily["seed"], '"board": [', '"path"'):
        assert secret not in json.dumps(seen)

    bob.act(bobs_own, "pass")
    assert bob.game(daily)["words"][0]["word"] == word
    assert connect(bob).watch(daily)[0]["game"]["seed"] == daily["seed"]
    assert Client(site.url, None).game(daily)["veiled"]
    site.clock.skip(DAY / 2)
    assert Client(site.url, None).game(daily)["board"] == daily["board"]


@pytest.mark.storage
def test_a_friend_races_the_senders_ghost_and_the_sender_sees_who_answered(site, ann, bob):
    game = start_together(site, ann, rival := Client(site.url), board=BOARD_A)
    rival.play(game, "queue")
    site.clock.skip(30)
    ann.play(game, "queue")
    site.clock.skip(60)
    ann.play(game, "star")
    site.clock.skip(100)
    ann.wait_for(game, "finished")
    link = f"/challenges/{ann.act(game, 'challenge')['id']}"
    assert link.endswith(ann.act(game, "challenge")["id"])
    assert bob.refused(f"/games/{game['id']}/challenge")["code"] == "not_a_player"
    page = bob.get(link)
    assert (page["name"], page["score"]) == ("Ann", 3)
    assert game["id"] not in json.dumps(page)

    race = bob.post(f"{link}/answer")
    assert (race["board"], race["practice"], race["players"][0]["ghost"]) == (
        game["board"],
        True,
        True,
    )
    assert (race["players"][0]["name"], race["players"][0]["score"]) == ("Ann", 0)
    site.clock.skip(45)
    assert eventually(lambda: bob.game(race)["players"][0]["score"]) == 2
    assert bob.play(race, "queue")["points"] == 2
    assert [row["score"] for row in bob.act(race, "pass")["results"]] == [3, 2]
    assert bob.post(f"{link}/answer")["id"] == race["id"]
    (sent,) = ann.get("/me/challenges")["items"]
    assert sent["answers"] == [{"name": "Bob", "bot": False, "score": 2, "game_id": race["id"]}]
    assert [player["id"] for player in bob.act(race, "rematch")["players"]] == [bob.id]


@pytest.mark.storage
def test_a_challenge_on_the_daily_compares_the_two_real_tries(site, ann, bob):
    daily, word = finish_daily(ann)
    link = f"/challenges/{ann.act(daily, 'challenge')['id']}"
    assert bob.refused(f"{link}/compare")["code"] == "daily_first"
    own = bob.post("/daily")
    assert bob.get(link)["comparison"] is None
    bob.act(own, "pass")
    compared = bob.post(f"{link}/compare")["comparison"]
    assert [found["word"] for found in compared["sender"]["words"]] == [word]
    assert (compared["own"]["game_id"], compared["own"]["score"]) == (own["id"], 0)

    # A program may still race the ghost, but what it has learnt since counts for nothing.
    cy = Client(site.url, "Cy")
    real = cy.act(cy.post("/daily"), "pass")
    race = cy.post(f"{link}/answer")
    cy.play(race, word)
    cy.act(race, "pass")
    assert ann.get(link)["answers"] == [
        {"name": "Bob", "bot": False, "score": 0, "game_id": own["id"]},
        {"name": "Cy", "bot": False, "score": 0, "game_id": real["id"]},
    ]


def test_each_side_of_a_challenge_has_the_senders_shortest_word_and_its_own_share(site, ann, bob):
    game = ann.create(board=BOARD_A, max_players=2, min_length=4)
    ann.call("PUT", f"/games/{game['id']}/players/{ann.id}/handicap", min_length=3)
    ann.act(game, "start")
    site.clock.skip(3)
    ann.play(ann.wait_for(game, "active"), "cat")
    ann.play(game, "star")
    link = f"/challenges/{ann.act(ann.act(game, 'pass'), 'challenge')['id']}"
    race = bob.post(f"{link}/answer")
    bob.play(race, "rat")
    seen = ann.game(bob.act(race, "pass"))
    assert ([tally["found"] for tally in seen["tallies"].values()], seen["tally"]) == ([2, 1], None)


def test_the_daily_says_how_many_of_its_players_no_leaderboard_lists(ann, bob):
    bob.sign_up("Bob")
    finish_daily(ann)
    finish_daily(bob)
    today = ann.get("/daily")
    assert (today["player_count"], today["guest_count"]) == (2, 1)


def test_a_word_has_a_grade_and_definitions_also_when_inflected(visitor):
    geese = visitor.get("/words/GEESE")
    assert (geese["word"], geese["grade"], geese["definitions"][0]["base"]) == (
        "geese",
        "common",
        "goose",
    )
    assert visitor.refused("/words/tsn", "GET")["code"] == "not_found"
    graded = {
        w["word"]: w["grade"]
        for w in visitor.post("/solve", board="fart/porn/seli/camd", grades=True, family=True)[
            "words"
        ]
    }
    assert (graded["pole"], "porn" in graded) == ("common", False)


def test_a_challenge_link_has_a_title_in_which_a_name_stays_text(site):
    sender = Client(site.url, '<b>"Ann"</b>')
    challenge = sender.act(sender.act(sender.create(), "pass"), "challenge")
    page = sender.http.get(f"{site.url}/c/{challenge['id']}").text
    assert '<meta property="og:title" content="&lt;b&gt;&quot;Ann&quot;&lt;/b&gt; scored 0' in page
    assert page.count("<title>") == 1
