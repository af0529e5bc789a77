import json
from datetime import date, timedelta

import pytest

from tests.support.api import Client
from tests.support.releases import FOLDER, load_dump

DAY = 86_400


def words_of(player, game):
    """The board's common words and its rarer ones, as the solver has them."""
    solved = player.post("/solve", board=game["board"], grades=True, family=True)["words"]
    common = [word["word"] for word in solved if word["grade"] == "common"]
    return common, [word["word"] for word in solved if word["grade"] != "common"]


def days_ago(player, days):
    return str(date.fromisoformat(player.get("/daily")["date"]) - timedelta(days))


@pytest.mark.storage
def test_the_daily_is_cleared_after_its_timed_try_which_stands(site, ann, connect):
    assert ann.refused("/daily/clear")["code"] == "daily_first"
    timed = ann.post("/daily")
    common, rarer = words_of(ann, timed)
    points = ann.play(timed, common[0])["points"]
    assert ann.refused("/daily/clear")["code"] == "daily_first"
    ann.act(timed, "pass")

    game = ann.post("/daily/clear")
    assert (game["board"], game["ms_left"], game["par"]) == (timed["board"], None, None)
    assert [found["word"] for found in game["words"]] == common[:1]
    left = game["clear"]
    tiles = [tile for row in left["tiles"] for tile in row]
    assert left["left"] == len(common) - 1 == sum(tile["start"] for tile in tiles)
    assert left["by_length"]["3"] == sum(len(word) == 3 for word in common[1:])
    assert sum(tile["through"] for tile in tiles) == sum(
        len(word.replace("qu", "q")) for word in common[1:]
    )

    wire = connect(ann)
    messages = wire.watch(game)
    ann.play(game, rarer[0])
    assert wire.until(messages, "scores")["clear"] == left | {"bonus": 1}
    for word in common[1:-11]:
        ann.play(game, word)
    assert "last 10 words" in ann.refused(f"/games/{game['id']}/hint")["detail"]
    ann.play(game, common[-11])
    assert ann.act(game, "hint")["hint"]
    for word in common[-10:-1]:
        ann.play(game, word)
    assert ann.act(game, "hint")["hint"]["length"] == len(common[-1])
    ann.play(game, common[-1])
    done = ann.post("/daily/clear")
    assert (done["id"], done["status"], done["clear"]["left"]) == (game["id"], "finished", 0)
    today = ann.get("/daily")
    assert (today["score"], today["rank"], today["clear"]["left"]) == (points, 1, 0)
    assert ann.stats()["games_played"] == 1


def test_a_timed_try_that_found_every_common_word_is_a_clear_already(ann):
    timed = ann.post("/daily")
    for word in words_of(ann, timed)[0]:
        ann.play(timed, word)
    ann.act(timed, "pass")
    assert ann.post("/daily/clear")["status"] == "finished"


def test_a_clear_waits_for_its_player_and_is_hidden_as_the_daily_is(site, ann, bob, connect):
    timed = ann.act(ann.post("/daily"), "pass")
    game, day = ann.post("/daily/clear"), timed["daily"]
    wire = connect(bob)
    messages = wire.watch(game)
    word = words_of(ann, timed)[0][0]
    ann.play(game, word)
    wire.until(messages, "scores")
    seen = json.dumps([messages, bob.game(game)])
    assert [secret for secret in (f'"{word}"', '"through"', '"board": [') if secret in seen] == []
    assert ann.get("/me/misses", no_spoilers=True)["items"] == []

    assert ann.act(game, "leave")["status"] == "active"
    site.clock.skip(30 * DAY)
    again = ann.post("/daily/clear", day=day)
    assert (again["id"], again["status"], len(again["words"])) == (game["id"], "active", 1)
    assert ann.play(again, words_of(ann, timed)[0][1])["verdict"] == "accepted"


def test_any_past_day_has_one_board_of_a_size_that_can_be_cleared(ann, bob):
    days = [*(days_ago(ann, n) for n in range(1, 9)), "1970-01-01", "1931-05-04"]
    boards = []
    for day in days:
        game = ann.post("/daily/clear", day=day)
        assert (game["daily"], game["words"]) == (day, [])
        assert 40 <= game["clear"]["left"] == len(words_of(ann, game)[0]) <= 70
        assert bob.post(f"/daily/clear?day={day}")["board"] == game["board"] not in boards
        boards.append(game["board"])


@pytest.mark.parametrize(
    ("day", "cause"), [(-1, "not come yet"), ("17/12/2026", "2026-12-17"), ("2026-02-30", "date")]
)
def test_a_future_or_unreadable_day_is_refused(ann, day, cause):
    problem = ann.refused("/daily/clear", day=days_ago(ann, day) if day == -1 else day)
    assert (problem["field"], cause in problem["detail"]) == ("day", True)
    assert ann.refused("/daily/clear", day=days_ago(ann, 0))["code"] == "daily_first"


def test_the_calendar_has_the_days_played_and_cleared(ann):
    timed = ann.act(ann.post("/daily"), "pass")
    old = ann.act(ann.post("/daily/clear", day="2024-02-29"), "pass")
    (played,) = ann.get("/daily/calendar")["items"]
    assert played == {"date": timed["daily"], "game_id": timed["id"], "score": 0, "clear": None}
    (given_up,) = ann.get("/daily/calendar", month="2024-02")["items"]
    total = old["clear"]["total"]
    assert given_up["clear"] == {
        "game_id": old["id"],
        "finished": True,
        "left": total,
        "total": total,
    }
    assert ann.refused("/daily/calendar?month=May", "GET")["field"] == "month"


def test_a_day_that_was_played_before_boards_were_picked_keeps_its_board(database_url, start_site):
    load_dump((FOLDER / "0.1" / "dump.sql").read_text(encoding="utf-8"), database_url)
    known = json.loads((FOLDER / "0.1" / "known.json").read_text())
    then = known["shown"][f"/games/{known['games']['daily']}"]
    site = start_site(now=known["now"])
    assert Client(site.url).post("/daily")["board"] == then["board"]
    site.clock.skip(DAY)
    assert Client(site.url).post("/daily/clear", day=then["daily"])["board"] == then["board"]


def test_words_found_in_a_clear_that_is_still_open_are_no_longer_misses(ann):
    common, _ = words_of(ann, ann.act(ann.post("/daily"), "pass"))
    game = ann.post("/daily/clear")
    for word in common[3:]:
        ann.play(game, word)
    assert {item["word"] for item in ann.get("/me/misses")["items"]} <= set(common[:3])
