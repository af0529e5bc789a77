"""What the API sends, it takes back."""

import pytest

from tests.support.api import BOARD_A, Client

KINDS = [
    {"mode": "classic", "size": 5, "scoring": "coop", "min_words": "rich"},
    {"mode": "classic", "auto_scoring": True, "paths": "straight", "seconds": 0},
    {"mode": "classic", "board": "cat/dog/ear"},
    {"mode": "classic", "values": "sprint"},
    {"mode": "classic", "values": "sprint", "min_words": 0},
    {"mode": "search", "turns": 3},
    {"mode": "search", "race": True, "words": ["neon", "iron"]},
]


@pytest.fixture
def ann(server):
    return Client(server.url)


@pytest.mark.parametrize("asked", KINDS)
def test_a_games_settings_are_taken_back_as_they_are(ann, asked):
    game = ann.create(max_players=3, **asked)
    wanted = game["settings"] | {"seconds": 99}
    assert ann.call("PUT", f"/games/{game['id']}/settings", **wanted)["settings"] == wanted
    # A new game has no board or list to keep.
    fresh = wanted | {"custom_board": False, "custom_words": False}
    assert ann.post("/games", **wanted)["settings"] == fresh
    assert ann.post("/sheets", **wanted)["settings"] == fresh


def test_a_stranger_learns_no_planted_word_by_changing_settings(server, ann):
    game = ann.create(max_players=3, mode="search", words=["neon"])
    body = game["settings"] | {"min_length": 6}
    problem = Client(server.url).refused(f"/games/{game['id']}/settings", "PUT", **body)
    assert problem["code"] == "not_host"


@pytest.mark.parametrize(
    "asked", [{"board": BOARD_A}, {"size": 6, "seed": "oak"}, {"values": "sprint"}]
)
def test_a_board_is_taken_back_as_its_rows(ann, asked):
    game = ann.act(ann.create(**asked), "pass")
    again = ann.act(ann.post("/games", **game["settings"], board=game["board"]), "pass")
    assert (again["board"], again["solution"]) == (game["board"], game["solution"])
    solved = ann.post("/solve", board=game["board"])
    assert solved["board"] == game["board"]
    assert solved == ann.post("/solve", board=[" ".join(row).upper() for row in game["board"]])


def test_a_plain_q_in_rows_stays_one(ann):
    rows = [["i", "r"], ["q", "a"]]
    assert ann.post("/solve", board=rows)["board"] == rows


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ([], "empty"),
        ([["a", "b"], ["c"]], "equally long"),
        ([["a b", "c"], ["d e", "f"]], "one tile"),
    ],
)
def test_wrong_rows_are_refused_with_their_cause(ann, rows, cause):
    problem = ann.refused("/solve", board=rows)
    assert (problem["field"], cause in problem["detail"]) == ("board", True)


def test_a_form_can_ask_which_rows_are_rude_and_the_api_still_takes_the_board(ann):
    board = "pass/xass/fart/tree"
    assert ann.post("/board-checks", board=board) == {"rude_rows": [1, 2]}
    assert ann.create(board=board, family=True)["status"] == "active"
    marked = {w["word"]: w["rude"] for w in ann.post("/solve", board=board, grades=True)["words"]}
    assert (marked["fart"], marked["tree"]) == (True, False)
