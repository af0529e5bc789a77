"""Games in other languages, and what is kept apart for each."""

import json
import subprocess
import unicodedata

import pytest

from tests.support.api import Client, start_together
from tests.support.commands import wordtrail
from tests.support.groups import Group
from tests.support.operating import new_account, new_operator
from tests.support.servers import COMMAND, eventually
from wordtrail.rules.model.live_clock import ROUND_MS
from wordtrail.words.languages.language import CODES

SPANISH_BOARD = "uñas/nxxx/axxx/sxxx"


@pytest.fixture
def site(site):
    """At noon, and at the start of a round of Live."""
    site.clock.skip(86_400 * 1.5 - site.clock() / 1000 % 86_400)
    site.clock.skip(-site.clock() % ROUND_MS / 1000)
    return site


def common_words(player, game):
    asked = {"board": game["board"], "language": game["settings"]["language"]}
    solved = player.post("/solve", **asked, grades=True, family=True)["words"]
    return [it["word"] for it in solved if it["grade"] == "common"]


def play_out(player, game):
    """Finds the best common word, and returns its points."""
    points = player.play(game, common_words(player, game)[0])["points"]
    player.act(game, "pass")
    return points


def leaders(player, path, **query):
    return [(row["name"], row["value"]) for row in player.get(path, **query)["items"]]


def test_every_kind_of_game_is_dealt_in_every_language(ann):
    languages = {it["code"]: it for it in ann.get("/languages")["items"]}
    assert languages.keys() >= {"en", "de", "es", "fr", "nl", "ru"}
    assert (languages["de"]["name"], languages["de"]["respelled"]) == ("Deutsch", {"ß": "ss"})
    for code in list(languages)[1:]:
        for game, wanted in (
            (ann.create(language=code), range(30, 1000)),
            (ann.create(language=code, values="sprint"), range(80, 1000)),
            (ann.post("/daily", language=code), range(40, 71)),
        ):
            assert game["alphabet"] == languages[code]["alphabet"]
            assert len(common_words(ann, game)) in wanted
            assert play_out(ann, game) > 0
        for more in ({}, {"exact": True}):
            sheet = ann.post("/sheets", mode="search", max_players=1, language=code, **more)
            for planted in sheet["words"]:
                assert ann.get(f"/words/{planted['word']}", language=code)["grade"] == "common"


def test_a_game_keeps_its_own_letters(ann):
    game = ann.create(language="ES", board=SPANISH_BOARD)
    assert game["settings"]["language"] == "es"
    played = ann.play(game, unicodedata.normalize("NFD", "UÑAS"))
    assert (played["verdict"], played["word"], played["path"][1]) == ("accepted", "uñas", [0, 1])
    assert ann.play(game, "uñas")["verdict"] == "already_found"
    assert ann.play(game, "unas")["verdict"] == "accepted"
    assert ann.refused(f"/games/{game['id']}/words", word="дом")["field"] == "word"
    assert ann.create(board="cafe/uñas/xxxx/xxxx")["board"][1] == list("unas")


def test_a_language_that_there_is_not_is_refused_with_those_that_there_are(ann):
    for problem in (
        ann.refused("/games", mode="classic", max_players=1, language="klingon"),
        ann.refused("/daily?language=xx", "GET"),
        ann.refused("/queue", mode="classic", language=""),
    ):
        assert problem["detail"] == f"language: it must be one of {', '.join(CODES)}."


def test_a_word_is_looked_up_in_its_language(ann):
    assert ann.get("/words/Chât", language="fr") == {
        "word": "chat",
        "grade": "common",
        "definitions": [],
    }
    assert ann.get("/words/chat")["definitions"]
    assert ann.refused("/words/maison?language=de", "GET")["code"] == "not_found"


def test_a_room_keeps_its_language_for_the_next_round_and_may_change_it(site, ann, bob):
    game = start_together(site, ann, bob, language="ru")
    for player in (ann, bob):
        play_out(player, game)
    following = ann.act(game, "next")
    assert following["settings"]["language"] == "ru"
    changed = ann.call(
        "PUT", f"/games/{following['id']}/settings", mode="search", max_players=3, language="nl"
    )
    assert (changed["settings"]["language"], changed["alphabet"][-1]) == ("nl", "z")


@pytest.mark.parametrize(
    ("language", "text", "words", "doubt"),
    [
        ("de", "Hund, Esel, Katze und Maus", "hund esel katze maus", "parted_at_and"),
        ("ru", "кот, лиса, собака и волк", "кот лиса собака волк", "parted_at_and"),
        ("fr", "chat, chien, loup et ours", "chat chien loup ours", "parted_at_and"),
        ("es", "gato, perro, lobo y oso", "gato perro lobo oso", "parted_at_and"),
        ("fr", "chat, chien, il y a", "chat chien ilya", None),
        ("nl", "hond, kat, muis en vis", "hond kat muisenvis", "one_phrase"),
        ("de", "Wort,Hinweis\nHund,bellt laut\nKatze,miaut leise", "hund katze", None),
        ("nl", "Woord;Betekenis\nhond;blaft\nkat;miauwt", "hond kat", None),
    ],
)
def test_a_list_s_last_and_and_its_headings_are_known_in_each_language(
    ann, language, text, words, doubt
):
    read = ann.post("/word-lists", text=text, language=language)["words"]
    assert ([it["word"] for it in read], read[-1].get("cause")) == (words.split(), doubt)


def test_a_list_is_read_and_planted_in_its_language(ann):
    read = ann.post("/word-lists", text="Mädchen, Straße", language="de")["words"]
    assert [it["word"] for it in read] == ["mädchen", "strasse"]
    game = ann.create(mode="search", language="de", words=read, size=8)
    assert ann.play(game, "MÄDCHEN")["points"] == 14
    ann.create(mode="search", language="fr", words=["retard"], family=True)
    asked = {"mode": "search", "max_players": 1, "language": "fr", "family": True}
    assert ann.refused("/games", **asked, words=["merde"])["field"] == "words"


def test_homework_and_a_group_s_room_are_in_the_leader_s_choice_of_language(site):
    group = Group(site, "Sam")
    assignment = group.assign(game={"mode": "classic", "language": "fr"})
    game = group.pupils[0].post(f"{assignment}/play")
    assert game["settings"]["language"] == "fr"
    assert play_out(group.pupils[0], game) > 0
    assert group.leader.post(f"{group.path}/room?language=fr")["settings"]["language"] == "fr"


@pytest.mark.storage
def test_the_daily_board_its_ranks_and_high_scores_are_kept_for_each_language(site):
    ann, bob = Client(site.url, "Ann"), new_account(site, "Bob")
    french, english = ann.post("/daily", language="fr"), ann.post("/daily")
    assert french["board"] == bob.post("/daily?language=fr")["board"] != english["board"]
    points = play_out(ann, french)
    assert ann.get("/daily")["score"] is None
    assert ann.refused("/daily/clear")["code"] == "daily_first"
    assert ann.post("/daily/clear", language="fr")["board"] == french["board"]
    # Having finished one language's board shows nothing of another's.
    play_out(bob, bob.post("/daily"))
    assert bob.game(french)["veiled"]
    challenge = ann.act(french, "challenge")
    assert bob.get(f"/challenges/{challenge['id']}")["comparison"] is None

    best = play_out(ann, ann.create(language="fr"))
    ann.sign_up("Ann")
    assert leaders(ann, "/daily/leaderboard", language="fr") == [("Ann", points)]
    assert [name for name, _ in leaders(ann, "/daily/leaderboard")] == ["Bob"]
    assert leaders(ann, "/leaderboards/classic/highest_score", language="fr") == [("Ann", best)]
    assert leaders(ann, "/leaderboards/classic/highest_score") == []
    stats = ann.stats()
    assert (stats["games_played"], stats["highest_score"]) == (2, None)
    assert stats["high_scores"] == [
        {"language": "fr", "highest_score": best, "highest_sprint": None}
    ]


def test_voiding_a_game_takes_its_language_s_high_score_away(site):
    olga, ann = new_operator(site), new_account(site, "Ann")
    game = ann.create(language="nl")
    play_out(ann, game)
    olga.post(f"/admin/games/{game['id']}/void")
    assert ann.stats()["high_scores"] == []


def test_quick_match_pairs_within_a_language(site, ann, bob):
    cy = Client(site.url, "Cy")
    for player, language in ((ann, "de"), (bob, None), (cy, "de")):
        assert player.post("/queue", mode="classic", language=language)["language"] == (
            language or "en"
        )
    site.clock.skip(2)
    game = ann.game({"id": eventually(lambda: ann.get("/queue")["game_id"])})
    assert {row["id"] for row in game["players"]} == {ann.id, cy.id}
    assert game["settings"]["language"] == "de"
    assert bob.get("/queue")["waiting"]


@pytest.mark.storage
def test_each_language_has_its_own_live(site, ann, bob, connect):
    wire = connect(ann)
    news = wire.subscribe("/topic/live/ru")
    russian, english = ann.post("/live", language="ru"), ann.post("/live")
    assert russian["board"] == bob.post("/live?language=ru")["board"] != english["board"]
    points = ann.play(russian, common_words(ann, russian)[0])["points"]
    seen = wire.until(news, lambda seen: seen["me"] and seen["me"]["score"] and seen["people"] == 2)
    assert (seen["language"], seen["me"]["score"]) == ("ru", points)
    assert (ann.get("/live")["people"], ann.get("/live")["me"]["score"]) == (1, 0)


def test_misses_are_practised_in_their_own_language(ann):
    game = ann.create(language="ru")
    ann.act(game, "pass")
    assert ann.get("/me/misses")["items"] == []
    missed = {it["word"] for it in ann.get("/me/misses", language="ru")["items"]}
    practice = ann.post("/practice?language=ru")
    assert len(missed & set(common_words(ann, practice))) >= 3


@pytest.mark.storage
def test_a_ruling_holds_in_its_own_language_only(site, ann, database_url):
    olga, game = new_operator(site), ann.create(language="es", board=SPANISH_BOARD)
    assert ann.play(game, "ñax")["verdict"] == "not_a_word"
    assert olga.get("/admin/words")["items"] == []
    assert olga.get("/admin/words", language="es")["items"] == [{"word": "ñax", "players": 1}]
    olga.call("PUT", "/admin/words/ÑAX", ruling="allowed", language="es")
    wordtrail("words", "ban", "chat", "--language", "fr", database=database_url)
    assert ann.play(ann.create(language="es", board=SPANISH_BOARD), "ñax")["verdict"] == "accepted"
    assert ann.refused("/words/chat?language=fr", "GET")["code"] == "not_found"
    assert ann.get("/words/chat")["grade"] == "common"
    assert wordtrail("words", "list", "--language", "es", database=database_url) == "allowed\tñax\n"


def test_the_solver_s_command_takes_a_language():
    printed = subprocess.check_output([*COMMAND, "solve", "ЁЖ/КИ", "--language", "ru", "--json"])
    assert "ежик" in [it["word"] for it in json.loads(printed)["words"]]
