from tests.support.api import BOARD_A, Client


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
