"""A teacher's own list: played exactly, and kept."""

import json
import unicodedata

import pytest

from tests.support.api import PASSWORD, Client

WORDS = [
    {"word": "AÑO", "clue": "year"},
    "uña",
    "una",
    {"word": "larana", "entry": "La rana", "clue": "frog"},
]
EXACT = {"mode": "search", "size": 8, "exact": True, "race": True, "seed": "pond", "words": WORDS}


def paths_of(player, **settings):
    sheet = player.post("/sheets", **EXACT | {"max_players": 1} | settings)
    return {word["word"]: word["path"] for word in sheet["words"]}


def begin(site, host, *players, **settings):
    game = host.create(**EXACT | {"max_players": 9, "plays": False} | settings)
    for player in players:
        player.act(game, "join")
    host.act(game, "start")
    site.clock.skip(3)
    return host.wait_for(game, "active")


def test_only_a_listed_word_that_is_traced_counts(ann, connect):
    game, paths = ann.create(**EXACT, show_words=True), paths_of(ann)
    assert sorted(row.get("entry", row["word"]) for row in game["unfound"]) == [
        "año",
        "la rana",
        "una",
        "uña",
    ]
    assert ann.refused(f"/games/{game['id']}/words", word="año")["field"] == "path"
    for word, path, verdict in (
        ("uña", paths["una"], "not_on_board"),
        ("ano", paths["año"], "not_on_board"),
        ("año", [[0, 0], [5, 5], [99, -1]], "not_on_board"),
        ("año", [], "not_on_board"),
        ("ran", paths["larana"][2:5], "not_a_word"),
        (unicodedata.normalize("NFD", "AÑO"), paths["año"], "accepted"),
        ("oña", paths["año"][::-1], "already_found"),
        ("la rana", paths["larana"], "accepted"),
    ):
        assert ann.play(game, word, path=path)["verdict"] == verdict, word
    reply = connect(ann).ask(f"/app/games/{game['id']}/words", word="uña", path=paths["uña"])
    assert (reply["data"]["points"], ann.game(game)["remaining"]) == (1, 1)


@pytest.mark.parametrize(
    ("written", "listed"),
    [
        ("Monday, rain, der Hund, said, USA", "Monday, rain, der Hund, said, usa"),
        ("Rain, Said, Ice cream, play", "rain, said, ice cream, play"),
    ],
)
def test_a_word_keeps_its_capital_in_a_list_that_is_mostly_in_lower_case(ann, written, listed):
    sheet = ann.post("/sheets", **EXACT | {"words": written.split(", "), "max_players": 1})
    assert {word.get("entry", word["word"]) for word in sheet["words"]} == set(listed.split(", "))


@pytest.mark.storage
def test_a_class_races_and_the_teacher_learns_which_words_were_hard(site, ann, bob):
    cy, di = Client(site.url), Client(site.url)
    game, paths = begin(site, ann, bob, cy, di, directions="easy"), paths_of(ann, directions="easy")
    for player, words in ((cy, ["año", "una"]), (di, ["larana"]), (bob, ["año", "larana"])):
        site.clock.skip(5)
        for word in words:
            player.play(game, word, path=paths[word])
    assert ann.refused(f"/games/{game['id']}/report", "GET")["code"] == "not_finished"
    site.clock.skip(300)
    results = ann.wait_for(game, "finished")["results"]
    assert [(r["player"], r["rank"]) for r in results] == [(cy.id, 1), (bob.id, 2), (di.id, 3)]
    assert bob.refused(f"/games/{game['id']}/report", "GET")["code"] == "not_host"
    assert ann.refused(f"/games/{game['id']}/allow", word="ran")["code"] == "not_found"
    report = ann.get(f"/games/{game['id']}/report")
    assert [(row["word"], row["found_by"], row["missed_by"]) for row in report["words"]] == [
        ("uña", 0, [bob.id, cy.id, di.id]),
        ("una", 1, [bob.id, di.id]),
        ("año", 2, [di.id]),
        ("larana", 2, [cy.id]),
    ]


def test_clues_stand_in_for_their_words_also_in_the_next_round(site, ann, bob):
    game = begin(site, ann, bob, clues=True, show_words=True, lower_case=True)
    for _ in range(2):
        seen = bob.game(game)
        shown = [row.get("clue") or row["word"] for row in seen["unfound"]]
        assert (shown, seen["settings"]["lower_case"]) == (["year", "una", "uña", "frog"], True)
        assert "rana" not in json.dumps(seen)
        game = ann.act(bob.act(game, "pass"), "next")
        ann.call("PUT", f"/games/{game['id']}/settings", **game["settings"])
        ann.act(game, "start")
        site.clock.skip(3)
        ann.wait_for(game, "active")


def test_without_exact_a_list_is_folded_and_other_words_count_as_before(ann):
    game = ann.create(mode="search", words=["año", "pond"], directions="easy", seed="a")
    assert ann.play(game, "AÑO")["points"] == 6
    assert ann.play(game, "on")["verdict"] == "accepted"
    assert "A to Z" in ann.refused("/games", mode="search", max_players=1, words=["кот"])["detail"]


def test_an_exact_search_needs_no_list(ann):
    game = ann.act(ann.create(mode="search", exact=True, directions="forward"), "pass")
    assert len(game["solution"]) == game["remaining"] == 12


@pytest.mark.storage
def test_an_account_keeps_lists_for_any_device_and_its_download(site, ann, bob):
    assert ann.refused("/me/lists", name="Week 1", words=WORDS)["code"] == "no_account"
    ann.sign_up("Ann")
    bob.sign_up("Bob")
    saved = ann.post("/me/lists", name=" Semana  1 🐸", words=WORDS, request_id="1")
    assert ann.post("/me/lists", name=" Semana  1 🐸", words=WORDS, request_id="1") == saved
    assert (saved["name"], saved["words"]) == ("Semana 1 🐸", WORDS)
    path = f"/me/lists/{saved['id']}"
    for method in ("GET", "PATCH", "DELETE"):
        assert bob.refused(path, method)["code"] == "not_found"
    for field, value in (("name", " "), ("name", "a\0"), ("words", [])):
        assert ann.refused(path, "PATCH", **{field: value})["field"] == field

    laptop = Client(site.url, None)
    laptop.adopt(laptop.post("/tokens", name="Ann", password=PASSWORD))
    renamed = laptop.call("PATCH", path, name="Week 2")
    assert ann.get("/me/lists")["items"] == ann.get("/me/export")["lists"] == [renamed]
    assert ann.create(**EXACT | {"words": renamed["words"]})["remaining"] == 4
    ann.call("DELETE", path)
    assert ann.get("/me/lists")["items"] == []
