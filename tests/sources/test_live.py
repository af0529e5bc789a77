import json

import pytest
from sqlalchemy import func, select

from tests.support.api import Client
from tests.support.groups import Group
from tests.support.servers import eventually
from tests.support.table import Table
from wordtrail.rules.model.live_clock import ROUND_MS
from wordtrail.rules.sources.live import Entry, Standings
from wordtrail.store.tables import events, metadata


def skip_to(site, seconds):
    """To the next time that a round is this old."""
    site.clock.skip((seconds * 1000 - site.clock()) % ROUND_MS / 1000)


def words_on(player, game):
    """Longest first."""
    solved = player.post("/solve", board=game["board"], family=True)["words"]
    return sorted((word["word"] for word in solved), key=len, reverse=True)


def results_for(player):
    return eventually(lambda: (seen := player.get("/live"))["results"] and seen)


def test_equal_scores_share_a_rank_and_a_percentile():
    standings = Standings(
        Entry(name, name, score) for name, score in zip("abcde", [5, 9, 5, 0, 1], strict=True)
    )
    assert [standings.rank_of(score) for score in (9, 5, 1, 0)] == [1, 2, 4, 5]
    assert [standings.percentile_of(it) for it in standings.entries] == [100, 50, 50, 25, 0]
    assert [entry.player for entry in standings.around(standings.everyone["b"])] == ["b", "a", "c"]


def test_the_best_word_is_a_persons_and_so_is_its_credit():
    puzzle = Table.opened("ann").game.puzzle
    bot, ann = Entry("bot-hard-1", "Sage", 3, ("queue", "cat")), Entry("ann", "Ann", 1, ("cat",))
    assert Standings([bot, ann]).best_word(puzzle) == ("cat", ann)
    assert Standings([bot, ann._replace(words=())]).best_word(puzzle) == ("queue", bot)


def test_the_best_word_goes_by_points_then_by_fewest_finders_then_by_the_alphabet():
    puzzle = Table.opened("ann").game.puzzle

    def best(anns, bots=()):
        entries = [Entry("ann", "Ann", 1, anns), Entry("bot-hard-1", "Sage", 1, bots)]
        return Standings(entries).best_word(puzzle)[0]

    assert best(("cat", "queue"), bots=("queue",)) == "queue"
    assert best(("air", "cat"), bots=("air",)) == "cat"
    assert best(("cat", "air")) == "air"


def test_with_nobody_in_it_live_stores_nothing(site, visitor, connect):
    skip_to(site, 0)
    wire = connect()
    news = wire.subscribe("/topic/live")
    skip_to(site, 125)
    wire.until(news, lambda seen: seen["phase"] == "results")
    seen = visitor.get("/live")
    assert (seen["players"], seen["top"], seen["me"], seen["results"]) == (0, [], None, None)
    with site.database.reading() as connection:
        counts = (select(func.count()).select_from(table) for table in metadata.sorted_tables)
        assert not any(map(connection.scalar, counts))


@pytest.mark.storage
def test_a_round_across_two_nodes_and_a_restart(start_site):
    site = start_site()
    skip_to(site, 0)
    other = start_site(now=site.clock())
    ann, bob = Client(site.url, "Ann"), Client(other.url, "Bob")
    first = ann.post("/live")
    best, second, *_ = words = words_on(ann, first)
    assert ann.post("/live")["id"] == first["id"]
    assert [row["bot"] for row in ann.get("/live")["top"]].count(True) == 4
    assert (bob.get("/live")["me"], ann.get("/live")["me"]["score"]) == (None, 0)
    for node in (site, other):
        node.clock.skip(60)
    late = bob.post("/live")
    assert late["board"] == first["board"]
    assert late["ms_left"] <= 60_000
    assert (bob.get("/live")["people"], bob.get("/live")["players"]) == (2, 5)
    score = sum(ann.play(first, word)["points"] for word in words[:60])
    bob.play(late, second)
    eventually(lambda: bob.get("/live")["top"][0]["score"] == score)

    site.stop()
    other.stop()
    site = start_site(now=site.clock())
    ann.http.base_url = bob.http.base_url = f"{site.url}/api/v1"
    assert bob.play(late, words[-1])["points"] == 100
    skip_to(site, 121)
    seen = results_for(ann)
    assert (seen["me"], seen["results"]["percentile"]) == ({"rank": 1, "score": score}, 100)
    assert (len(seen["results"]["best_word"]["word"]), seen["results"]["best_word"]["name"]) == (
        len(best),
        "Ann",
    )
    rare = seen["results"]["rare_words"]
    assert [word["found_by"] for word in rare] == [1] * 5
    assert second not in [word["word"] for word in rare]
    assert [row["name"] for row in bob.get("/live")["results"]["around"] if row["me"]] == ["Bob"]
    assert {word["word"] for word in ann.wait_for(first, "finished")["solution"]} == set(words)
    assert ann.post("/live")["id"] == first["id"]
    assert Client(site.url).refused("/live")["code"] == "not_open"
    with site.database.reading() as connection:
        assert max(map(len, connection.scalars(select(events.c.body)))) < 2000

    skip_to(site, 0)
    assert ann.get("/live")["me"] is None
    assert ann.post("/live")["board"] != first["board"]


@pytest.mark.parametrize("way_out", ["pass", "leave"])
def test_going_early_shows_nothing_until_the_round_ends(site, ann, bob, connect, way_out):
    skip_to(site, 0)
    game = ann.post("/live")
    bob.post("/live")
    word, path = words_on(ann, game)[0], f"/games/{game['id']}"
    own, rival = connect(ann), connect(bob)
    news, overheard = own.watch(game), rival.watch(game)
    ann.play(game, word)
    for action in ("pause", "hint", "end"):
        ann.refused(f"{path}/{action}")
    ended = ann.act(game, way_out)
    assert (ended["solution"], ended["seed"], ended["words"][0]["word"]) == (None, None, word)
    assert ann.post("/live")["status"] == "finished"
    rival.until(overheard, "finished")
    for refused in ("challenge", "rematch", "next"):
        ann.refused(f"{path}/{refused}")
    assert ann.refused(f"{path}/review", "GET")["code"] == "sealed"
    assert ann.get("/me/misses")["items"] == []
    told = [overheard, bob.game(game), bob.get(f"/players/{ann.id}"), bob.get("/live")]
    assert f'"{word}"' not in json.dumps(told)
    assert bob.refused(f"{path}/review?player={ann.id}", "GET")["code"] == "sealed"

    skip_to(site, 121)
    assert own.until(news, "unsealed")["game"]["solution"]
    assert results_for(ann)["me"]["score"] == ended["results"][0]["score"]


def test_each_of_a_crowd_hears_their_own_rank_and_a_child_is_never_named(site, connect):
    (child,) = Group(site, "Priscilla").pupils
    crowd = [Client(site.url, f"Player {n}") for n in range(14)]
    skip_to(site, 0)
    games = {player: player.post("/live") for player in (child, *crowd[1:])}
    wire = connect(crowd[0])
    news = wire.subscribe("/topic/live")
    assert news[0]["me"] is None
    games[crowd[0]] = wire.ask("/app/live")["data"]
    words = words_on(child, games[child])
    child.play(games[child], words[0])
    for player in crowd[1:]:
        player.play(games[player], words[-1])
    wire.until(news, lambda seen: seen["me"] == {"rank": 15, "score": 0})
    crowd[0].play(games[crowd[0]], words[-1])
    wire.until(news, lambda seen: seen["me"] == {"rank": 2, "score": 100})
    skip_to(site, 121)
    seen = wire.until(news, lambda seen: seen["results"])
    assert (seen["players"], len(seen["top"]), seen["results"]["best_word"]["name"]) == (
        15,
        10,
        "A pupil",
    )
    assert not any(
        secret in json.dumps(news) for secret in ("Priscilla", child.id, games[child]["id"])
    )
    assert child.get("/live")["top"][0]["me"]


def test_a_pupils_game_is_sealed_from_their_leader_too(site):
    group = Group(site, "Priscilla")
    (child,), leader = group.pupils, group.leader
    skip_to(site, 0)
    game = child.post("/live")
    child.play(game, words_on(child, game)[0])
    child.act(game, "pass")
    seen = leader.game(game)
    assert (seen["solution"], seen["seed"], seen["words"]) == (None, None, [])
    assert (
        leader.refused(f"/games/{game['id']}/review?player={child.id}", "GET")["code"] == "sealed"
    )
    skip_to(site, 121)
    assert eventually(lambda: leader.game(game)["solution"])
