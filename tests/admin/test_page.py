import logging
import re

import pytest

from tests.support.api import BOARD_A, PASSWORD
from tests.support.servers import eventually


def test_every_admin_route_needs_the_role(site, operator, ann, visitor):
    routes = [
        (method.upper(), re.sub(r"\{\w+\}", ann.id, path.removeprefix("/api/v1")))
        for path, methods in visitor.get("/openapi.json")["paths"].items()
        for method in methods
        if path.startswith("/api/v1/admin")
    ]
    assert len(routes) > 10
    for caller, code in ((visitor, "unauthenticated"), (ann, "not_operator")):
        assert {caller.refused(path, method)["code"] for method, path in routes} == {code}
    seen = [it.get(f"/players/{operator.id}")["operator"] for it in (operator, ann)]
    assert seen == [True, False]


@pytest.mark.storage
def test_the_overview_counts_players_games_and_faults(site, operator, ann, bob):
    ann.act(ann.create(), "pass")
    site.clock.skip(86_400)
    for player in (ann, ann, bob):
        player.act(player.create(), "pass")
    bob.create()
    try:
        raise KeyError("what a player sent")
    except KeyError:
        logging.getLogger("wordtrail.play").exception("A request failed")
    seen = eventually(lambda: (it := operator.get("/admin/overview"))["faults"] and it)
    days = [(day["players"], day["new_players"], day["games"]) for day in seen["days"]]
    assert days == [(0, 0, 0)] * 12 + [(1, 3, 1), (2, 0, 3)]
    assert (seen["players_now"], seen["games_now"], seen["last_backup_at"]) == (1, 1, None)
    assert seen["database_bytes"] > 100_000
    fault = r"A request failed: KeyError in test_page.py, line \d+"
    assert re.fullmatch(fault, seen["faults"][0]["message"])


@pytest.mark.storage
def test_the_words_refused_most_are_ruled_on_and_a_ruling_is_undone(operator, ann, bob):
    for player, words in ((ann, ["tsn", "mgd"]), (bob, ["tsn"])):
        game = player.create(board=BOARD_A)
        for word in words:
            player.play(game, word)
    refused = operator.get("/admin/words")["items"]
    assert refused == [{"word": "tsn", "players": 2}, {"word": "mgd", "players": 1}]
    allowing = operator.call("PUT", "/admin/words/TSN", ruling="allowed")["action"]
    assert ann.play(ann.create(board=BOARD_A), "tsn")["verdict"] == "accepted"
    assert operator.get("/admin/words")["items"] == refused[1:]
    banning = operator.call("PUT", "/admin/words/tsn", ruling="banned")["action"]
    assert operator.refused(f"/admin/actions/{allowing['id']}/undo")["code"] == "changed_since"
    for action in (banning, allowing):
        operator.post(f"/admin/actions/{action['id']}/undo")
    assert operator.get("/admin/words")["items"] == refused


def test_nobody_newly_takes_a_staff_name_but_one_that_an_operator_gave_stays(operator, ann, bob):
    for name in ("Admin", "xXfuckerXx"):
        refusals = [
            ann.refused("/guests", name=name),
            ann.refused("/me", "PATCH", name=name),
            ann.refused("/accounts", name=name, password=PASSWORD),
        ]
        assert [refusal["field"] for refusal in refusals] == ["name"] * 3
    renaming = operator.call("PUT", f"/admin/players/{ann.id}/name", name="Moderator")["action"]
    assert [it["id"] for it in operator.get("/admin/players", q=" MODER")["items"]] == [ann.id]
    assert (
        ann.refused("/accounts", name="Moderator", password=PASSWORD, bot=True)["field"] == "name"
    )
    assert ann.sign_up("Moderator")["player"]["name"] == "Moderator"
    operator.post(f"/admin/actions/{renaming['id']}/undo")
    assert bob.post("/tokens", name="Ann", password=PASSWORD)["player"]["id"] == ann.id


def test_a_report_names_its_fault_and_has_a_limit(site, operator, ann, bob):
    own_game = ann.create()["id"]
    good = {"player": bob.id, "reason": "Rude name"}
    for wrong, field in (
        ({"player": ann.id}, "player"),
        ({"reason": " \n"}, "reason"),
        ({"reason": "x" * 1001}, "reason"),
        ({"game": own_game}, "game"),
    ):
        assert ann.refused("/reports", **good | wrong)["field"] == field
    for wrong in ({"player": "bot-easy-1"}, {"player": "\0"}, {"game": "nothing"}):
        assert ann.refused("/reports", **good | wrong)["code"] == "not_found"
    for number in range(3):
        ann.post("/reports", player=bob.id, reason=f"Reason {number}")
    assert ann.refused("/reports", **good)["code"] == "rate_limited"
    first = operator.get("/admin/reports", limit=2)
    items = first["items"] + operator.get("/admin/reports", cursor=first["next"])["items"]
    assert [it["reason"] for it in items] == ["Reason 2", "Reason 1", "Reason 0"]


def test_a_report_outlives_the_reported_player_and_goes_with_its_maker(site, operator, ann, bob):
    ann.post("/reports", player=bob.id, reason="Rude name")
    assert ann.get("/me/export")["reports"][0]["reason"] == "Rude name"
    bob.call("DELETE", "/me")
    (report,) = operator.get("/admin/reports")["items"]
    assert (report["player"]["name"], report["player"]["standing"]) == ("Former player", None)
    ann.call("DELETE", "/me")
    assert operator.get("/admin/reports")["items"] == []
