import pytest
from msgspec import DecodeError
from sqlalchemy import select

from tests.support.api import BOARD_A, Client
from tests.support.groups import Group, do
from tests.support.servers import eventually
from wordtrail.play import timekeeper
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


def spoil_log(connection, game_id):
    seq = connection.scalar(select(games.c.seq).filter_by(id=game_id)) + 1
    connection.execute(events.insert(), {"game_id": game_id, "seq": seq, "body": "{}"})
    connection.execute(games.update().filter_by(id=game_id).values(seq=seq))


def test_a_broken_game_holds_up_no_other_games_deadline_or_assignment(site, ann, monkeypatch):
    monkeypatch.setattr(timekeeper, "TICKS_AT_ONCE", 1)
    group = Group(site)
    with site.clock.stopped():
        same_deadline = [ann.create(board=BOARD_A) for _ in range(12)]
    assignments = [group.assign(closes_at=site.clock() + ms) for ms in (60_000, 61_000)]
    tries = [do(group.leader, assignment) for assignment in assignments]
    with site.database.writing() as connection:
        for game in (*same_deadline[:6], tries[0]):
            spoil_log(connection, game["id"])
    site.clock.skip(181)
    for game in same_deadline[6:]:
        ann.wait_for(game, "finished")
    assert eventually(lambda: group.leader.game(tries[1])["solution"])


def test_an_event_that_cannot_be_read_fails_only_its_own_game(site, ann):
    broken, sound = (ann.create(board=BOARD_A)["id"] for _ in "12")
    cache = GameCache()
    with site.database.writing() as connection:
        cache.one(connection, broken)
        spoil_log(connection, broken)
        transaction = GameTransaction(connection, cache)
        transaction.lock([broken, sound])
        transaction.catch_up()
        assert transaction.game(sound).status == "active"
        with pytest.raises(DecodeError):
            transaction.game(broken)
