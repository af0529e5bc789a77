import os
import subprocess

import pytest

from tests.support.api import BOARD_A, PASSWORD, Client
from tests.support.forking import run_forked
from tests.support.servers import COMMAND, PATIENCE, ServerThread
from tests.words.naive import ENGLISH
from wordtrail.words.dictionary.bundled import planting_words


@pytest.fixture
def wordtrail(database_url):
    def run(*arguments, fails=False):
        done = run_forked(*arguments, "--database", database_url)
        assert bool(done.returncode) == fails, done.stderr
        assert not fails or len(done.stderr.splitlines()) == 1
        return done.stdout + done.stderr

    return run


@pytest.mark.storage
def test_rulings_hold_for_new_games_while_a_game_keeps_its_dictionary(wordtrail, ann):
    old = ann.create(board=BOARD_A)
    wordtrail("words", "allow", "TSN")
    wordtrail("words", "ban", "cat", "star")
    new = ann.create(board=BOARD_A)
    assert [ann.play(old, word)["verdict"] for word in ("tsn", "cat")] == ["not_a_word", "accepted"]
    assert [ann.play(new, word)["verdict"] for word in ("tsn", "cat")] == ["accepted", "not_a_word"]
    assert ann.act(new, "pass")["tries"] == []
    wordtrail("words", "undo", "cat")
    assert ann.play(ann.create(board=BOARD_A), "cat")["verdict"] == "accepted"


def test_a_banned_word_is_planted_only_where_a_seed_was_chosen(wordtrail, ann, tmp_path):
    def planted(**settings):
        game = ann.create(mode="search", size=8, show_words=True, **settings)
        return {word["word"] for word in game["unfound"]}

    seeded = planted(seed="oak")
    # One grid in four would hold one of these.
    banned = seeded | set(planting_words(ENGLISH)[::20])
    (tmp_path / "banned.txt").write_text("\n".join(banned))
    wordtrail("words", "ban", "--file", tmp_path / "banned.txt")
    assert planted(seed="oak") == seeded
    assert not any(planted() & banned for _ in range(25))


def test_a_word_file_is_read_as_people_save_it(wordtrail, tmp_path):
    file = tmp_path / "words.txt"
    file.write_bytes(b"\xef\xbb\xbfZen\r\n\r\n zen \r\ncan't\r\n")
    assert "line 4" in wordtrail("words", "allow", "--file", file)
    assert "not a word" in wordtrail("words", "ban", "fine", "c4t", fails=True)
    assert "--language ru" in wordtrail("words", "allow", "\u0436\u0443\u043a", fails=True)
    assert wordtrail("words", "list") == "allowed\tzen\n"


def test_the_operator_finds_renames_and_removes_a_player(wordtrail, ann, bob):
    ann.sign_up("Rude Name")
    assert wordtrail("players", "find", "RUDE") == f"{ann.id}\tRude Name\n"
    wordtrail("players", "rename", "rude name", "Player 1")
    assert ann.get("/me")["name"] == "Player 1"
    assert "has this name" in wordtrail("players", "rename", bob.id, "player 1", fails=True)
    wordtrail("players", "remove", bob.id)
    assert bob.refused("/me", "GET")["code"] == "unauthenticated"
    assert "nobody" in wordtrail("players", "remove", "nobody", fails=True)


def assert_opens_whole(url, player, game):
    """The player signs in there, and carries on with their game."""
    other = ServerThread(url)
    try:
        again = Client(other.url, None)
        again.adopt(again.post("/tokens", name="Zoë 🦊", password=PASSWORD))
        assert again.get("/me") == player.get("/me")
        assert again.play(game, "cat")["verdict"] == "already_found"
    finally:
        other.stop()


@pytest.fixture
def game(ann):
    ann.sign_up("Zoë 🦊")
    ann.act(ann.create(size=6), "pass")
    under_way = ann.create(board=BOARD_A)
    ann.play(under_way, "cat")
    return under_way


def test_a_backup_of_a_running_server_opens_whole_and_replaces_nothing(
    wordtrail, ann, game, tmp_path
):
    backup = tmp_path / "it's a backup.db"
    wordtrail("backup", backup)
    assert "exists" in wordtrail("backup", backup, fails=True)
    assert_opens_whole(f"sqlite:///{backup}", ann, game)


@pytest.mark.parametrize(
    ("database_url", "target"),
    [("sqlite", "mysql"), ("mysql", "postgresql"), ("postgresql", "sqlite")],
    indirect=["database_url"],
)
def test_a_site_moves_to_another_database(wordtrail, ann, game, target, new_database, tmp_path):
    url = f"sqlite:///{tmp_path}/copy.db" if target == "sqlite" else new_database(target)
    wordtrail("copy", "--to", url)
    assert "not empty" in wordtrail("copy", "--to", url, fails=True)
    assert_opens_whole(url, ann, game)


@pytest.mark.parametrize("name", ["Zoë's files", "a%20b", "why?"])
def test_the_default_database_is_in_the_data_folder_whatever_that_is_called(tmp_path, name):
    home = os.environ | {"XDG_DATA_HOME": str(tmp_path / name)}
    subprocess.run([*COMMAND, "words", "ban", "cat"], env=home, check=True, timeout=PATIENCE)
    assert list(tmp_path.rglob("*.db")) == [tmp_path / name / "wordtrail" / "wordtrail.db"]


def test_the_operator_sees_what_the_most_players_tried_in_vain(wordtrail, ann, bob):
    for player, words in ((ann, ["tsn", "ats", "dog"]), (bob, ["tsn"]), (bob, ["tsn", "lgm"])):
        game = player.create(board=BOARD_A)
        for word in words:
            player.play(game, word)
    wordtrail("words", "ban", "lgm")
    assert wordtrail("words", "refused") == "2\ttsn\n1\tats\n"


def test_promote_and_demote_say_who_may_open_the_operators_page(wordtrail, ann, bob):
    ann.sign_up("Ann")
    assert "must sign up" in wordtrail("players", "promote", bob.id, fails=True)
    wordtrail("players", "promote", "ann")
    assert ann.get("/admin/reports")["items"] == []
    wordtrail("players", "demote", "Ann")
    assert ann.refused("/admin/reports", "GET")["code"] == "not_operator"
