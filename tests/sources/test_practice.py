import json

import pytest

from tests.support.api import BOARD_A, PASSWORD, Client
from tests.support.releases import FOLDER, load_dump
from wordtrail.rules.model.evolve import replay
from wordtrail.rules.sources.practice import misses
from wordtrail.store import games, results


def listed(player):
    return [item["word"] for item in player.get("/me/misses")["items"]]


def targets(finished):
    return {word["word"] for word in finished["solution"] if word["planted"]}


@pytest.mark.storage
def test_practice_deals_missed_words_which_leave_the_list_when_found(ann):
    assert ann.refused("/practice")["code"] == "no_misses"
    ann.act(ann.create(board=BOARD_A), "pass")
    missed = listed(ann)
    game = ann.post("/practice", request_id="1")
    assert ann.post("/practice", request_id="1")["id"] == game["id"]
    assert (game["ms_left"], game["practice"], game["remaining"] >= 3) == (None, True, True)
    assert len(ann.act(game, "hint")["hint"]["path"]) == 1
    found = {word for word in missed if ann.play(game, word)["verdict"] == "accepted"}
    finished = ann.act(game, "pass")
    assert (finished["remaining"], targets(finished) <= found) == (0, True)
    assert not found & set(listed(ann))


def test_every_deal_has_three_to_six_targets_and_the_latest_best_miss(server):
    ann = Client(server.url)
    for number in range(12):
        game = ann.act(ann.create(size=4 + number % 3, seed=f"practice {number}"), "pass")
        # The second review is of a practice round.
        for _ in range(2):
            best = ann.get(f"/games/{game['id']}/review")["best_missed"]
            game = ann.act(ann.post("/practice"), "pass")
            assert best in targets(game)
            assert 3 <= len(targets(game)) == game["remaining"] <= 6


def test_a_single_miss_is_made_up_to_three_targets(ann):
    ann.act(ann.create(board="cat/zzz/zzz"), "pass")
    dealt = targets(ann.act(ann.post("/practice"), "pass"))
    assert ("cat" in dealt, len(dealt)) == (True, 3)


def test_a_target_stays_listed_through_any_number_of_rounds(server):
    ann = Client(server.url)
    ann.act(ann.create(board=BOARD_A), "pass")
    before, dealt = listed(ann), set()
    for _ in range(22):
        dealt |= targets(ann.act(ann.post("/practice"), "pass"))
    assert set(listed(ann)) == set(before) | dealt
    for _ in range(21):
        ann.act(ann.create(board="dog/zzz/zzz"), "pass")
    assert set(listed(ann)) == dealt | {"dog", "god"}


@pytest.mark.parametrize("begun_by", ["today's try", "a past try", "a past clear"])
def test_no_spoilers_leaves_out_a_board_until_its_clear_has_ended(site, ann, bob, begun_by):
    def unspoiling():
        return {item["word"] for item in ann.get("/me/misses", no_spoilers=True)["items"]}

    ann.act(ann.create(board="pers/latg/sine/ters"), "pass")
    daily = bob.act(bob.post("/daily"), "pass")
    day, on_board = daily["daily"], {word["word"] for word in daily["solution"]}
    if begun_by != "a past clear":
        ann.act(ann.post("/daily"), "pass")
    if begun_by != "today's try":
        site.clock.skip(86_400)
    if begun_by == "a past clear":
        ann.post("/daily/clear", day=day)
    race = ann.act(ann.post(f"/challenges/{bob.act(daily, 'challenge')['id']}/answer"), "pass")
    assert (race["daily"], race["spoils_daily"]) == (None, day)

    assert on_board & set(listed(ann))
    assert len(unspoiling()) >= 60
    assert not on_board & unspoiling()
    practice = ann.act(ann.post("/practice?no_spoilers=true"), "pass")
    assert len(targets(practice)) >= 3
    assert (on_board & targets(practice), practice["spoils_daily"]) == (set(), None)

    ann.act(ann.post("/daily/clear", day=day), "pass")
    assert on_board & unspoiling()


def test_the_words_that_an_earlier_release_listed_stay_listed(database_url, start_site):
    load_dump((FOLDER / "0.1" / "dump.sql").read_text(encoding="utf-8"), database_url)
    now = json.loads((FOLDER / "0.1" / "known.json").read_text())["now"]
    site = start_site(now=now, rate_limits=False)
    first = Client(site.url, None)
    first.adopt(first.post("/tokens", name="Fïrst 🦊", password=PASSWORD))
    with site.database.reading() as connection:
        recent = results.history(connection, first.id, None, 20)
        played = [replay(games.log(connection, game_id)) for _, game_id in reversed(recent)]
    classic = [game for game in played if game.settings.mode == "classic"]
    then = {word for word, _ in misses(classic, first.id, from_practice=True)}
    for _ in range(21):
        first.act(first.create(board="dog/zzz/zzz"), "pass")
    assert len(then) == 60
    assert then <= set(listed(first))


def test_misses_come_in_pages_when_a_limit_is_given(ann):
    ann.act(ann.create(), "pass")
    first = ann.get("/me/misses", limit=3)
    rest = ann.get("/me/misses", cursor=first["next"])
    assert (len(first["items"]), rest["next"]) == (3, None)
    assert first["items"] + rest["items"] == ann.get("/me/misses")["items"]


def test_a_hidden_target_counts_qu_as_two_letters(ann):
    ann.act(ann.create(board="qit/zzz/zzz"), "pass")
    game = ann.post("/practice")
    dealt = targets(ann.act(game, "pass"))
    assert "quit" in dealt
    assert [row["length"] for row in game["unfound"]] == sorted(map(len, dealt))
