from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.api import BOARD_A, Client, start_together
from wordtrail.store.tables import summaries

pytestmark = pytest.mark.storage


def test_a_guest_plays_a_solo_round_to_its_results(site, ann):
    game = ann.create(board=BOARD_A)
    assert (game["status"], game["board"][0], game["seed"]) == (
        "active",
        ["qu", "e", "u", "e"],
        None,
    )
    assert ann.play(game, " Cát ") == {
        "verdict": "accepted",
        "word": "cat",
        "points": 1,
        "path": [[3, 0], [2, 1], [1, 1]],
    }
    site.clock.skip(181)
    assert ann.refused(f"/games/{game['id']}/words", word="star")["code"] == "not_active"
    assert ann.wait_for(game, "finished")["results"] == [{"player": ann.id, "rank": 1, "score": 1}]


def test_the_seed_is_shown_at_the_end_and_deals_the_same_board_again(ann):
    game = ann.create()
    assert (game["seed"], game["solution"], game["practice"]) == (None, None, False)
    again = ann.create(seed=ann.act(game, "pass")["seed"].upper())
    assert (again["board"], again["practice"]) == (game["board"], True)
    assert ann.create()["board"] != game["board"]


def test_a_private_room_is_found_by_its_code_which_outsiders_are_not_shown(ann, bob, visitor):
    game = ann.create(max_players=3, listed=False)
    code = game["room"]["code"]
    assert visitor.game(game)["room"]["code"] is None
    assert bob.get(f"/rooms/{code.lower()}")["id"] == game["id"]
    assert bob.act(game, "join")["room"]["code"] == code
    assert visitor.get("/games")["items"] == []


def test_a_code_expires_a_day_after_the_last_game_and_the_link_lasts(site, ann):
    game = ann.act(ann.create(), "pass")
    site.clock.skip(86_300)
    assert ann.get(f"/rooms/{game['room']['code']}")["id"] == game["id"]
    site.clock.skip(100)
    assert ann.refused(f"/rooms/{game['room']['code']}", "GET")["code"] == "not_found"
    assert ann.game(game)["status"] == "finished"
    assert ann.act(game, "rematch")["room"]["round"] == 2


def test_two_who_take_the_last_seat_at_once_get_one_seat_and_one_refusal(site, ann):
    game = ann.create(max_players=2)
    rivals = [Client(site.url), Client(site.url)]
    with ThreadPoolExecutor() as pool:
        answers = pool.map(
            lambda rival: rival.http.post(f"/games/{game['id']}/join").json(), rivals
        )
    assert {answer.get("code") for answer in answers} == {None, "not_open"}
    assert len(ann.game(game)["players"]) == 2


def test_all_who_ask_for_a_rematch_at_once_meet_in_one_game_on_a_new_board(site):
    players = [Client(site.url) for _ in range(4)]
    game = start_together(site, *players, board=BOARD_A)
    assert players[0].refused(f"/games/{game['id']}/rematch")["code"] == "not_finished"
    players[0].play(game, "queue")
    for player in players:
        player.act(game, "pass")
    with ThreadPoolExecutor() as pool:
        (next_id,) = {g["id"] for g in pool.map(lambda p: p.act(game, "rematch"), players)}
    site.clock.skip(3)
    second = players[0].wait_for({"id": next_id}, "active")
    assert (second["board"] != game["board"], second["practice"]) == (True, False)
    assert second["room"]["totals"][players[0].id] == 2
    assert players[0].get(f"/rooms/{game['room']['code']}")["id"] == next_id
    assert players[1].act(game, "rematch")["id"] == next_id


def test_somebody_who_leaves_the_results_is_not_seated_in_the_rematch(site, ann, bob):
    game = start_together(site, ann, bob)
    ann.act(game, "pass")
    bob.act(game, "pass")
    second = bob.act(game, "rematch")
    ann.act(game, "leave")
    assert [player["id"] for player in bob.act(second, "start")["players"]] == [bob.id]


def test_a_rematch_that_was_cancelled_can_be_asked_for_again(site, ann, bob):
    game = start_together(site, ann, bob)
    ann.act(game, "pass")
    bob.act(game, "pass")
    first_try = ann.act(game, "rematch")
    ann.call("PUT", f"/games/{first_try['id']}/lock", locked=True)
    assert ann.act(first_try, "leave")["status"] == "cancelled"
    second = bob.act(game, "rematch")
    assert (second["status"], second["room"]["round"], second["room"]["locked"]) == (
        "open",
        2,
        True,
    )


def test_creating_with_the_same_request_id_makes_one_game(ann, bob):
    first = ann.create(request_id="r")
    assert ann.create(request_id="r")["id"] == first["id"]
    assert bob.create(request_id="r")["id"] != first["id"]


def test_an_empty_request_id_is_none(ann):
    assert ann.create(request_id="")["id"] != ann.create(request_id="")["id"]


@pytest.mark.parametrize("way", ["rematch", "next"])
def test_a_late_copy_of_entering_or_of_a_rematch_does_not_undo_leaving(site, ann, bob, way):
    game = ann.create(max_players=3)
    door = f"/rooms/{game['room']['code']}/enter"
    bob.post(door, request_id="in")
    bob.act(game, "leave")
    assert len(bob.post(door, request_id="in")["players"]) == 1

    game = start_together(site, ann, bob)
    ann.act(game, "pass")
    bob.act(game, "leave")
    rematch = ann.act(ann.act(game, way, request_id="again"), "leave")
    late = ann.act(game, way, request_id="again")
    assert (late["id"], late["status"]) == (rematch["id"], "cancelled")


def test_a_host_may_run_a_game_without_a_seat(ann):
    game = ann.create(max_players=2, plays=False)
    assert (game["host"], game["players"]) == (ann.id, [])


def test_games_are_listed_newest_first_in_pages_that_new_games_do_not_shift(ann, visitor):
    made = [ann.create(max_players=2)["id"] for _ in range(5)]
    ann.act({"id": made[0]}, "leave")
    first = visitor.get("/games", limit=3)
    ann.create(max_players=2)
    second = visitor.get("/games", limit=3, cursor=first["next"])
    assert [game["id"] for game in first["items"] + second["items"]] == made[::-1]
    assert second["next"] is None
    assert [game["id"] for game in visitor.get("/games", status="cancelled")["items"]] == made[:1]


@pytest.mark.parametrize(
    ("field", "value", "cause"),
    [
        ("max_players", 201, "max_players: it must be less"),
        ("max_players", True, "max_players"),
        ("mode", "chess", "mode"),
        ("seconds", 4, "5 to 1800"),
        ("min_words", -1, "min_words: it must be greater"),
        ("min_words", 9999, "at most"),
        ("secnds", 60, "secnds"),
        ("size", 9, "size"),
        ("seed", "x" * 65, "seed"),
        ("board", "abcd/efg/hijk", "row"),
        ("words", ["cat", 7], "words"),
    ],
)
def test_a_wrong_setting_is_named(server, field, value, cause):
    problem = Client(server.url).refused(
        "/games", **{"mode": "classic", "max_players": 1, field: value}
    )
    assert (problem["code"], problem["field"]) == ("invalid_request", field)
    assert cause in problem["detail"].lower()


def test_anything_but_letters_is_refused_as_input(ann):
    game = ann.create()
    for word in ["c4t", "ice cream", "can't", "", "x" * 101, 7]:
        assert ann.refused(f"/games/{game['id']}/words", word=word)["code"] == "invalid_request"


def test_what_does_not_exist_is_not_found(ann):
    for path in ["/games/nothing", "/games/%00", "/rooms/BCDFG", "/players/nobody", "/nowhere"]:
        assert ann.refused(path, "GET")["code"] == "not_found"
    assert ann.refused("/games/nothing/join")["code"] == "not_found"


def test_anyone_may_solve_a_board(visitor):
    solved = visitor.post("/solve", board="cat/xxx/xxx")
    assert {"word": "cat", "points": 1, "path": [[0, 0], [0, 1], [0, 2]]} in solved["words"]


def test_a_list_that_only_just_fits_always_gets_its_rematch(server):
    ann = Client(server.url)
    words = [
        "neon",
        "iron",
        "gold",
        "zinc",
        "lead",
        "argon",
        "xenon",
        "boron",
        "radon",
        "helium",
        "carbon",
        "oxygen",
        "cobalt",
    ]
    body = {"mode": "search", "max_players": 1, "size": 8, "words": words}
    tries = (ann.http.post("/games", json=body | {"seed": str(seed)}) for seed in range(20))
    game = next(answer.json() for answer in tries if answer.is_success)
    for _ in range(15):
        game = ann.act(ann.act(game, "pass"), "rematch")
        assert game["remaining"] == len(words)


def test_a_grid_whose_seed_nobody_chose_plants_only_common_words(server):
    ann = Client(server.url)
    for _ in range(12):
        sheet = ann.post("/sheets", mode="search", max_players=1)
        assert {word["grade"] for word in sheet["words"]} == {"common"}


@pytest.mark.storage
def test_a_listed_summary_follows_its_finished_game_and_its_players(site, ann, bob, visitor):
    game = start_together(site, ann, bob, board="cat/xse/xxd")
    bob.play(game, "tse")
    for player in (ann, bob):
        player.act(game, "pass")
    ann.act(game, "allow", word="tse")
    ann.call("PATCH", "/me", name="Anne")
    bob.act(game, "leave")
    bob.call("DELETE", "/me")
    # First as it was stored, and then as a release with fewer fields would have left it.
    for body in (summaries.c.body, "{}"):
        with site.database.writing() as connection:
            assert connection.execute(summaries.update().values(body=body)).rowcount == 1
        (listed,) = visitor.get("/games")["items"]
        assert listed.items() <= visitor.game(game).items()
        assert (listed["winner"], listed["host_name"]) == (bob.id, "Anne")
