import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.api import PASSWORD, Client
from tests.support.operating import new_account, play_solved, rated_match
from tests.support.servers import PATIENCE, eventually


def leaders(player, board="/leaderboards/classic/rating", **query):
    return [row["name"] for row in player.get(board, **query)["items"]]


def set_standing(operator, player, standing, **more):
    path = f"/admin/players/{player.id}/standing"
    return operator.call("PUT", path, standing=standing, **more)["action"]


def undo(operator, action):
    return operator.post(f"/admin/actions/{action['id']}/undo")["action"]


def ratings(player):
    return [p["rating"] for p in player.get(f"/players/{player.id}/ratings/classic")["items"]]


@pytest.mark.storage
def test_a_cheat_is_reported_and_hidden_and_the_victim_gets_the_rating_back(site, operator):
    cheat, victim, third = (new_account(site, name) for name in ("Cheat", "Victim", "Third"))
    game = rated_match(site, cheat, victim)
    lost = 1500 - victim.stats()["rating"]
    rated_match(site, victim, third)
    stats, points, thirds = victim.stats(), ratings(victim), third.stats()
    reason = "<b>Every</b> long word\nat once"
    sent = {"player": cheat.id, "reason": f" {reason}\0 ", "game": game["id"]}
    assert victim.post("/reports", **sent) == victim.post("/reports", **sent)

    (report,) = operator.get("/admin/reports")["items"]
    assert (report["reason"], report["reporter"]["name"]) == (reason, "Victim")
    assert [word["word"] for word in report["game"]["words"]] == [cheat.best_word(game)]
    assert sorted(part["rating_change"] for part in report["game"]["parts"]) == [-lost, lost]
    hiding = set_standing(operator, cheat, "hidden")
    assert leaders(victim) == ["Victim", "Third"]
    voiding = operator.post(f"/admin/games/{game['id']}/void")["action"]
    assert operator.post(f"/admin/games/{game['id']}/void") == {"action": None}
    assert ratings(victim) == [victim.stats()["rating"]]
    assert victim.stats()["rating"] == pytest.approx(stats["rating"] + lost, abs=1)
    assert (victim.stats()["win_rate"], third.stats()) == (1, thirds)
    assert cheat.stats() == cheat.stats("search")
    assert cheat.get(f"/players/{cheat.id}/games")["items"] == []
    assert operator.get(f"/admin/players/{cheat.id}/games")["items"][0]["void"]
    closing = operator.post("/admin/reports/close", ids=[report["id"]])["action"]
    assert operator.get("/admin/reports")["items"] == []

    for action in (hiding, voiding, closing):
        assert undo(operator, action) == undo(operator, action)
    assert (victim.stats(), ratings(victim), leaders(victim)[0]) == (stats, points, "Cheat")
    assert operator.get("/admin/reports")["items"] == [report]
    log = operator.get("/admin/actions")["items"]
    assert [(it["after"], it["undone"]) for it in reversed(log)] == [
        *((after, True) for after in ("hidden", "void", "closed")),
        *((after, False) for after in ("good", "counts", "open")),
    ]
    assert {it["operator"]["name"] for it in log} == {"Olga"}


@pytest.mark.storage
def test_a_challenge_is_in_no_tally_while_either_of_its_games_is_void(operator, ann, bob):
    sent = ann.create()
    ann.act(sent, "pass")
    link = f"/challenges/{ann.act(sent, 'challenge')['id']}"
    answer = bob.post(f"{link}/answer")
    bob.act(answer, "pass")
    for game, answers in ((sent, 1), (answer, 0)):
        voiding = operator.post(f"/admin/games/{game['id']}/void")["action"]
        assert ann.get("/me/rivals")["items"] == bob.get("/me/rivals")["items"] == []
        assert len(ann.get(link)["answers"]) == answers
        undo(operator, voiding)
        assert len(ann.get("/me/rivals")["items"]) == 1


def test_a_report_from_live_has_the_reported_players_own_game_as_evidence(operator, ann, bob):
    own, theirs = ann.post("/live"), bob.post("/live")
    for player, expected in ((bob, theirs["id"]), (operator, None)):
        made = ann.post("/reports", player=player.id, reason="Too good", game=own["id"])
        assert operator.get(f"/admin/reports/{made['id']}")["game_id"] == expected


def test_a_hidden_player_is_never_rated_and_nor_is_their_only_rival(site, operator):
    cheat, rival = new_account(site, "Cheat"), new_account(site, "Rival")
    set_standing(operator, cheat, "hidden")
    rated_match(site, cheat, rival)
    assert (ratings(cheat), ratings(rival), rival.stats()["matches_played"]) == ([], [], 1)
    assert leaders(rival, "/leaderboards/classic/highest_score") == []


@pytest.mark.storage
def test_suspension_ends_sign_ins_and_says_why_and_can_be_undone(site, operator, ann, bob, connect):
    code = ann.sign_up("Ann")["recovery_code"]
    wire = connect(ann)
    actions = [set_standing(operator, it, "suspended", reason="Spam.") for it in (ann, bob)]
    assert [it.refused("/me", "GET")["status"] for it in (ann, bob)] == [401, 401]
    assert wire.frame()[0] == "ERROR"
    assert bob.refused("/me", "GET")["values"] == {"reason": "Spam."}
    visitor, browser = Client(site.url, None), Client(site.url, None)
    browser.http.cookies["wordtrail"] = bob.token
    assert browser.get("/session")["player"] is None
    for refusal in (
        browser.refused("/guests"),
        visitor.refused("/tokens", name="Ann", password=PASSWORD),
        visitor.refused("/accounts/recover", name="Ann", password="a new one", recovery_code=code),
    ):
        assert (refusal["code"], refusal["detail"][-7:]) == ("suspended", ": Spam.")
    assert "Spam" not in visitor.refused("/tokens", name="Ann", password="a wrong one")["detail"]
    own = f"/admin/players/{operator.id}/standing"
    assert operator.refused(own, "PUT", standing="suspended")["field"] == "standing"

    for action in actions:
        undo(operator, action)
    assert (ann.refused("/me", "GET")["status"], bob.get("/me")["name"]) == (401, "Bob")
    assert browser.get("/session")["player"]["id"] == bob.id
    assert visitor.post("/tokens", name="Ann", password=PASSWORD)["player"]["id"] == ann.id


@pytest.mark.storage
def test_a_script_stays_off_every_table_until_it_is_cleared(site, operator):
    script, person = new_account(site, "Script"), new_account(site, "Person")
    site.clock.skip(60)
    with site.clock.stopped():
        games = {
            player: [player.create(values="sprint"), player.post("/daily"), player.post("/live")]
            for player in (script, person)
        }
        for player, count in ((script, 40), (person, 1)):
            for game in games[player]:
                play_solved(player, game, count)
                player.act(game, "pass")

    def tables():
        site.clock.skip(1)
        live = [row["name"] for row in person.get("/live")["top"] if not row["bot"]]
        sprint = leaders(person, "/leaderboards/classic/highest_sprint")
        return [sprint, leaders(person, "/daily/leaderboard"), live, person.get("/daily")["rank"]]

    assert tables() == [["Person"]] * 3 + [1]
    assert script.get("/live")["me"]["rank"] == 1
    flags = {it["game"]["source"]: it for it in operator.get("/admin/reports")["items"]}
    solo, daily, live = (flags[it]["game"]["words"] for it in ("solo", "daily", "live"))
    assert (len(solo), len(daily), live) == (40, 40, None)
    assert {(it["player"]["id"], it["reporter"]) for it in flags.values()} == {(script.id, None)}
    clearings = [
        operator.post(f"/admin/games/{game['id']}/clear", player=script.id)["action"]
        for game in games[script]
    ]
    assert tables() == [["Script", "Person"]] * 3 + [2]
    assert operator.get("/admin/reports")["items"] == []
    hiding = set_standing(operator, script, "hidden")
    assert tables() == [["Person"]] * 3 + [1]
    for action in (hiding, *clearings):
        undo(operator, action)
    assert tables() == [["Person"]] * 3 + [1]
    assert len(operator.get("/admin/reports")["items"]) == 3


def test_a_bot_account_is_marked_everywhere_never_flagged_and_has_its_own_tables(site, operator):
    bot = new_account(site, "Solver", bot=True)
    with site.clock.stopped():
        for game in (bot.create(values="sprint"), bot.post("/daily"), bot.post("/live")):
            play_solved(bot, game, 40)
            shown = bot.act(game, "pass")
    signed_in = operator.post("/tokens", name="Solver", password=PASSWORD)
    rows = [signed_in["player"], bot.get("/me"), *shown["players"], *shown["room"]["people"]]
    assert [row["bot"] for row in rows] == [True] * 4
    assert operator.get("/admin/reports")["items"] == []
    for board in ("/leaderboards/classic/highest_sprint", "/daily/leaderboard"):
        assert (leaders(bot, board), leaders(bot, board, bots=True)) == ([], ["Solver"])
    assert "Solver" not in [row["name"] for row in bot.get("/live")["top"]]


def test_a_bot_account_is_marked_in_groups_and_challenges(site):
    one, two = (new_account(site, name, bot=True) for name in ("One", "Two"))
    group = f"/groups/{one.post('/groups', name='Club')['id']}"
    sent, _ = (bot.act(bot.post("/daily"), "pass") for bot in (one, two))
    link = f"/challenges/{one.act(sent, 'challenge')['id']}"
    two.act(two.post(f"{link}/answer"), "pass")
    shown, compared = one.get(link), two.get(link)["comparison"]
    week = {"title": "Week 1", "closes_at": site.clock() + 60_000, "game": {"mode": "classic"}}
    report = one.get(f"/assignments/{one.post(f'{group}/assignments', **week)['id']}/report")
    rows = [shown, *shown["answers"], *shown["rivals"], compared["own"], compared["sender"]]
    rows += [*one.get(f"{group}/members")["items"], *report["members"]]
    assert [row["bot"] for row in rows] == [True] * 7


def test_two_example_bots_meet_each_other_and_not_the_person_who_waits(site, ann):
    script = Path(__file__).parents[2] / "examples" / "classic_bot.py"
    new_account(site, "Two", bot=True)
    ann.post("/queue", mode="classic")
    bots = [
        subprocess.Popen(
            [sys.executable, script, name, site.url],
            stdout=subprocess.PIPE,
            text=True,
            env=os.environ | {"BOT_PASSWORD": PASSWORD},
        )
        for name in ("One", "Two")
    ]
    try:
        printed = [bot.communicate(timeout=2 * PATIENCE)[0] for bot in bots]
    finally:
        for bot in bots:
            bot.kill()
    assert printed[0] == printed[1]
    assert sorted(printed[0].splitlines()) == ["1. 'One': 0", "1. 'Two': 0"]
    assert sorted(eventually(lambda: leaders(ann, bots=True))) == ["One", "Two"]
    assert leaders(ann) == []
