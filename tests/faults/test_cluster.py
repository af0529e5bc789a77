"""Two nodes on one database server."""

import signal

import pytest

from tests.support.api import BOARD_A, Client, quick_match
from tests.support.crowd import Crowd
from tests.support.servers import eventually
from tests.support.wire import Wire
from wordtrail.play import feed, notices
from wordtrail.runtime.bus import RedisBus
from wordtrail.store import games
from wordtrail.store.database import Database

pytestmark = pytest.mark.parametrize("database_url", ["mysql", "postgresql"], indirect=True)


@pytest.fixture
def nodes(start_server, redis):
    """They start, and migrate an empty database, at the same time."""
    starting = [start_server("--redis", redis.url, wait=False) for _ in range(2)]
    return [node.wait_until_ready() for node in starting]


def test_a_search_game_keeps_its_turns_and_words_when_its_node_is_killed(
    start_server, start_site, redis
):
    doomed, survivor = start_server("--redis", redis.url), start_site(bus=RedisBus(redis.url))
    ann, bob = Client(doomed.url), Client(survivor.url)
    game = ann.create(mode="search", max_players=2, words=["otter", "heron", "badger"], seconds=600)
    bob.act(game, "join")
    wire = Wire.connected(survivor.url, bob.token)
    news = wire.watch(game)
    game = ann.wait_for(game, "active")
    first, second = (ann, bob) if game["turn"] == ann.id else (bob, ann)
    first.http.base_url = f"{doomed.url}/api/v1"
    told = first.play(game, "otter", request_id="1")
    doomed.kill()

    ann.http.base_url = bob.http.base_url = f"{survivor.url}/api/v1"
    assert first.play(game, "otter", request_id="1") == told
    assert bob.game(game)["turn"] == second.id
    # The turn that the dead node began runs out with nobody asking.
    survivor.clock.skip(601)
    assert wire.until(news, "turn_lost")["player"] == second.id
    assert first.play(game, "heron")["verdict"] == "accepted"
    assert second.play(game, "badger")["verdict"] == "accepted"
    finished = wire.until(news, "finished")["game"]
    wire.close()
    turns = [message["player"] for message in news if message["type"] == "turn"]
    assert turns == [first.id, second.id, first.id, second.id]
    found = {word["word"]: word["player"] for word in finished["words"]}
    assert found == {"otter": first.id, "heron": first.id, "badger": second.id}


def test_players_on_different_nodes_meet_in_quick_match_and_outlive_a_node(nodes):
    ann, bob = (Client(node.url) for node in nodes)
    ann.sign_up("Zoë 🦊")
    bob.sign_up("Zoe 🐺")
    search = ann.wait_for(quick_match(ann, bob, mode="search"), "active")
    first, second = (ann, bob) if search["turn"] == ann.id else (bob, ann)
    assert first.play(search, "qqqq")["verdict"] != "accepted"
    second.act(search, "pass")
    assert first.act(search, "pass")["status"] == "finished"

    classic = ann.wait_for(quick_match(ann, bob), "active")
    points = ann.play(classic, ann.best_word(classic))["points"]
    nodes[0].kill()
    ann.http.base_url = bob.http.base_url
    ann.act(classic, "pass")
    assert [player["name"] for player in bob.act(classic, "pass")["players"]].count("Zoë 🦊") == 1
    stats = ann.stats()
    assert (stats["matches_won"], stats["highest_score"], stats["rating"] > 1500) == (
        1,
        points,
        True,
    )
    assert bob.stats("search")["matches_played"] == 1


def test_a_node_frozen_while_it_holds_locks_loses_them_and_stops_no_other_game(nodes):
    crowd = Crowd(*nodes)
    database, ids = Database(nodes[0].database), {game["id"] for _, game in crowd.seats}

    def locked():
        with database.writing() as connection:
            return ids - games.seqs(connection, ids, lock=True).keys()

    def frozen_with_a_lock():
        nodes[0].process.send_signal(signal.SIGSTOP)
        # A lock that outlasts many looks is not the other node's.
        if (held := locked()) and all(held & locked() for _ in range(30)):
            return True
        nodes[0].process.send_signal(signal.SIGCONT)
        return False

    eventually(frozen_with_a_lock)
    other = Client(nodes[1].url)
    assert other.play(other.create(board=BOARD_A), "cat")["verdict"] == "accepted"
    crowd.plays_on()
    nodes[0].process.send_signal(signal.SIGCONT)
    crowd.plays_on()
    crowd.finish_and_check()
    database.close()


def test_play_resumes_after_the_database_restarts(nodes, database_url, new_database):
    (service,) = (s for s in new_database.servers.values() if f":{s.port}/" in database_url)
    crowd = Crowd(*nodes)
    crowd.plays_on()
    service.stop()
    try:
        eventually(lambda: crowd.unavailable > 10)
        assert crowd.seats[0][0].http.get(f"{nodes[0].url}/healthz").status_code == 503
        assert crowd.seats[0][0].http.get(f"{nodes[0].url}/readyz").status_code == 503
    finally:
        service.start()
    crowd.plays_on()
    crowd.finish_and_check()
    assert "Traceback" not in nodes[0].output() + nodes[1].output()


def test_news_still_crosses_while_redis_is_away_and_redis_is_taken_back(nodes, redis):
    ann = Client(nodes[0].url)
    game, wire = ann.create(board=BOARD_A, listed=True), Wire.connected(nodes[1].url)
    messages, lobby = wire.watch(game), wire.subscribe("/topic/lobby")
    redis.stop()
    ann.play(game, "queue")
    assert wire.until(messages, "scores")["players"][0]["score"] == 2
    redis.start()
    eventually(lambda: all(node.output().count("Connected to Redis") == 2 for node in nodes))
    ann.act(game, "pass")
    wire.until(messages, "finished")
    wire.until(lobby, "finished")
    wire.close()
    assert [message["type"] for message in messages] == ["snapshot", "scores", "passed", "finished"]


def test_with_redis_up_news_crosses_without_any_poll(start_site, redis, monkeypatch):
    monkeypatch.setattr(feed, "POLL_SECONDS", 3600)
    monkeypatch.setattr(notices, "POLL_SECONDS", 3600)
    buses = [RedisBus(redis.url), RedisBus(redis.url)]
    here, there = (start_site(bus=bus) for bus in buses)
    eventually(lambda: all(bus.connected for bus in buses))
    ann, wire = Client(here.url), Wire.connected(there.url)
    lobby = wire.subscribe("/topic/lobby")
    game = ann.create(board=BOARD_A, listed=True)
    messages = wire.watch(game)
    ann.play(game, "queue")
    assert wire.until(messages, "scores")["players"][0]["score"] == 2
    assert wire.until(lobby, "created")["game_id"] == game["id"]
    wire.close()
