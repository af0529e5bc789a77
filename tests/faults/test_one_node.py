"""A single server on SQLite, in trouble."""

import resource
import signal
from pathlib import Path

import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.api import BOARD_A, Client
from tests.support.crowd import Crowd
from tests.support.servers import eventually
from tests.support.wire import REPLIES, Wire
from wordtrail.store import writer


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="it needs Linux's prlimit")
def test_a_database_file_that_cannot_grow_gives_503_until_it_can(start_server):
    server = start_server()
    crowd = Crowd(server)
    crowd.plays_on()
    size = Path(server.database.removeprefix("sqlite:///") + "-wal").stat().st_size
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))
    eventually(lambda: crowd.unavailable > 10)
    assert "Writes are failing" in server.output()
    eventually(lambda: crowd.seats[0][0].http.get(f"{server.url}/readyz").status_code == 503)
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
    crowd.plays_on()
    crowd.finish_and_check()


def test_a_database_that_another_program_keeps_locked_gives_503_and_is_logged(
    site, ann, monkeypatch, caplog
):
    game = ann.create(board=BOARD_A)
    with monkeypatch.context() as hurried, site.database.writing():
        hurried.setattr(writer, "PATIENCE_SECONDS", 0.5)
        assert ann.http.post(f"/games/{game['id']}/words", json={"word": "cat"}).status_code == 503
    assert "Writes are failing: the database is busy" in caplog.text
    assert ann.play(game, "cat")["verdict"] == "accepted"


def test_sigterm_answers_what_is_under_way_and_sends_clients_on(start_server):
    server = start_server()
    ann = Client(server.url)
    game = ann.create(board=BOARD_A)
    words = [word["word"] for word in ann.post("/solve", board=BOARD_A)["words"]][:100]
    wire = Wire.connected(server.url, ann.token)
    send = f"SEND\ndestination:/app/games/{game['id']}/words\n\n"
    wire.socket.send("".join(f'{send}{{"word": "{word}"}}\0' for word in words))
    wire.frame()
    assert server.kill(signal.SIGTERM) == 0
    with pytest.raises(ConnectionClosed) as closed:
        while True:
            wire.frame()
    assert closed.value.rcvd.code == 1012
    assert [reply["data"]["word"] for reply in wire.messages[REPLIES]] == words
    server.start()
    assert [word["word"] for word in ann.game(game)["words"]] == words


def test_a_client_that_never_reads_is_dropped_and_holds_up_nobody(start_server):
    server = start_server()
    ann = Client(server.url)
    finished = ann.act(ann.create(board="ligdr/manes/ietil/dsrac/sepes"), "pass")
    deaf = Wire.connected(server.url, max_queue=1)
    for _ in range(150):
        deaf.send("SEND", {"destination": f"/app/games/{finished['id']}/info"})
    assert ann.play(ann.create(board=BOARD_A), "cat")["verdict"] == "accepted"
    eventually(lambda: "wordtrail_connections 0.0" in ann.http.get(f"{server.url}/metrics").text)
    assert "Traceback" not in server.output()
