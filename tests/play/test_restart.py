import pytest
from msgspec import DecodeError

from tests.support.api import BOARD_A, Client
from wordtrail.play.cache import GameCache
from wordtrail.play.transaction import GameTransaction
from wordtrail.store.tables import events, games


def test_a_server_killed_in_mid_round_carries_on_with_every_word_and_the_same_clock(start_server):
    server = start_server()
    ann = Client(server.url)
    game = ann.create(board=BOARD_A)
    ann.play(game, "cat", request_id="1")
    ann.play(game, "queue")
    before = ann.game(game)
    server.kill()
    server.start()
    after = ann.game(game)
    assert after["words"] == before["words"]
    assert 0 < after["ms_left"] < before["ms_left"]
    assert ann.play(game, "cat", request_id="1")["verdict"] == "accepted"
    assert ann.play(game, "star")["verdict"] == "accepted"
    assert ann.act(game, "pass")["results"][0]["score"] == 4


def test_a_deadline_outlives_the_server_that_set_it(start_server):
    server = start_server()
    ann = Client(server.url)
    game = ann.create(seconds=5)
    server.kill()
    server.start()
    assert ann.wait_for(game, "finished")["results"][0]["player"] == ann.id


def test_an_event_that_cannot_be_read_fails_only_its_own_game(site, ann):
    broken, sound = (ann.create(board=BOARD_A)["id"] for _ in "12")
    cache = GameCache()
    with site.database.writing() as connection:
        seq = cache.one(connection, broken).seq + 1
        connection.execute(events.insert(), {"game_id": broken, "seq": seq, "body": "{}"})
        connection.execute(games.update().filter_by(id=broken).values(seq=seq))
        transaction = GameTransaction(connection, cache)
        transaction.lock([broken, sound])
        transaction.catch_up()
        assert transaction.game(sound).status == "active"
        with pytest.raises(DecodeError):
            transaction.game(broken)
