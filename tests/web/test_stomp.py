"""The protocol, frame by frame, on a real socket."""

import json
from contextlib import suppress

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.frames import Frame, Opcode

from tests.support.api import BOARD_A, Client
from tests.support.servers import PATIENCE, eventually
from tests.support.wire import REPLIES, Wire
from wordtrail.runtime import limits
from wordtrail.stomp import heart, session
from wordtrail.web import connection
from wordtrail.web.server import MAX_MESSAGE_BYTES


@pytest.fixture
def raw(server):
    wire = Wire(server.url)
    yield wire
    wire.close()


@pytest.fixture
def wire(server):
    wire = Wire.connected(server.url, Client(server.url).token)
    yield wire
    wire.close()


def close_code(wire):
    with pytest.raises(ConnectionClosed) as closed:
        wire.frame()
    return closed.value.rcvd.code


def last_error(wire, code=1002):
    """The ERROR frame's headers, once the server has closed the socket after it."""
    while (frame := wire.frame())[0] != "ERROR":
        pass
    assert close_code(wire) == code
    return frame[1]


@pytest.mark.parametrize(
    ("offer", "version"), [({}, "1.0"), ({"accept-version": "1.0,1.1"}, "1.1")]
)
def test_the_highest_shared_version_is_spoken(raw, offer, version):
    raw.send("STOMP", offer)
    command, headers, _ = raw.frame()
    assert (command, headers["version"]) == ("CONNECTED", version)
    assert headers["heart-beat"] == "5000,5000"
    assert headers["session"]


def test_the_newest_offered_subprotocol_is_picked(server):
    wire = Wire(server.url, subprotocols=["v10.stomp", "v12.stomp"])
    assert wire.socket.subprotocol == "v12.stomp"
    wire.close()


@pytest.mark.parametrize(
    ("command", "headers", "cause", "code"),
    [
        ("CONNECT", {"passcode": "wrong"}, "token", 1008),
        ("CONNECT", {"accept-version": "1.2", "heart-beat": "often"}, "heart-beat", 1002),
        ("SEND", {"destination": "/app/register"}, "first frame", 1002),
    ],
)
def test_a_bad_opening_is_an_error(raw, command, headers, cause, code):
    raw.send(command, headers)
    assert cause in last_error(raw, code)["message"]


def test_a_client_with_no_version_in_common_is_told_the_servers(raw):
    raw.send("CONNECT", {"accept-version": "2.0"})
    assert last_error(raw)["version"] == "1.0,1.1,1.2"


@pytest.mark.parametrize(
    ("command", "headers"),
    [
        ("SEND", {"destination": "/topic/lobby"}),
        ("SEND", {"destination": "/user/queue/replies"}),
        ("SEND", {"destination": "/app/register", "transaction": "none"}),
        ("SUBSCRIBE", {"destination": "/topic/lobby"}),
        ("SUBSCRIBE", {"destination": "/topic/lobby", "id": 0}),
        ("CONNECT", {}),
        ("MESSAGE", {}),
    ],
)
def test_a_broken_rule_is_an_error_that_names_the_frame(wire, command, headers):
    wire.send(command, headers | {"receipt": "r7"})
    assert last_error(wire)["receipt-id"] == "r7"


@pytest.mark.parametrize("destination", ["/topic/games/*", "/topic/#", "/topic/tournaments"])
def test_a_topic_that_is_not_there_says_so_and_the_connection_lives_on(wire, destination):
    assert [message["type"] for message in wire.subscribe(destination)] == ["not_found"]
    assert wire.ask("/app/games/list")["ok"]


def test_a_subscription_over_the_rate_limit_is_an_error_that_says_to_come_back(
    connect, monkeypatch
):
    monkeypatch.setattr(connection, "REQUESTS", limits.Rate("requests", 1, 3_600_000))
    wire = connect()
    wire.send("SUBSCRIBE", {"id": "a", "destination": "/topic/lobby"})
    assert "Too many" in last_error(wire, 1013)["message"]


@pytest.mark.parametrize(
    ("damage", "code"), [("DROP TABLE events", 1013), ("UPDATE events SET body = 'torn'", 1011)]
)
def test_a_subscription_that_the_server_fails_at_is_an_error(start_site, site, ann, damage, code):
    game, wire = ann.create(), Wire.connected(start_site().url)
    with site.database.writing() as database:
        database.exec_driver_sql(damage)
    wire.send("SUBSCRIBE", {"id": "a", "destination": f"/topic/games/{game['id']}", "receipt": "r"})
    assert last_error(wire, code)["receipt-id"] == "r"


@pytest.mark.parametrize(
    ("message", "code"),
    [(b"\xff", 1007), (b"\n" * (MAX_MESSAGE_BYTES + 1), 1009)],
    ids=["no text", "too big"],
)
def test_a_message_that_is_no_text_or_too_big_closes_the_socket(site, message, code):
    wire = Wire(site.url)
    with suppress(ConnectionClosed):
        wire.socket.send(message, text=True)
    assert close_code(wire) == code


def test_subscriptions_are_limited(wire):
    for number in range(session.MAX_SUBSCRIPTIONS):
        wire.send("SUBSCRIBE", {"id": f"s{number}", "destination": "/topic/lobby"})
    assert "subscriptions at most" in last_error(wire)["message"]


def test_frames_may_be_packed_split_or_binary(raw):
    stream = (
        f"CONNECT\naccept-version:1.2\n\n\0\nSUBSCRIBE\nid:a\\cb\ndestination:{REPLIES}\n\n\0"
        'SEND\ndestination:/app/register\n\n{"name": "Zoë"}\0'
    ).encode()
    for piece in (stream[:-4], stream[-4:]):
        raw.socket.send(piece)
    raw.frame()
    _, headers, body = raw.frame()
    assert (headers["subscription"], int(headers["content-length"])) == (
        "a\\cb",
        len(body.encode()),
    )
    assert json.loads(body)["data"]["player"]["name"] == "Zoë"


def test_a_receipt_follows_the_reply_and_disconnect_gets_one_too(wire):
    wire.send("SEND", {"destination": "/app/games/list", "receipt": "1"})
    wire.send("ACK", {"id": "0", "receipt": "2"})
    wire.send("NACK", {"id": "0"})
    wire.send("DISCONNECT", {"receipt": "3"})
    assert [wire.frame()[1].get("receipt-id") for _ in range(4)] == [None, "1", "2", "3"]
    assert close_code(wire) == 1000


def test_a_transaction_holds_its_sends_until_commit_and_abort_drops_them(wire):
    game = wire.ask("/app/games/create", mode="classic", max_players=1, board=BOARD_A)["data"]

    def found():
        return [w["word"] for w in wire.ask(f"/app/games/{game['id']}/info")["data"]["words"]]

    for name in ("cat", "star"):
        wire.send("BEGIN", {"transaction": name})
        headers = {"destination": f"/app/games/{game['id']}/words", "transaction": name}
        wire.send("SEND", headers, json.dumps({"word": name}))
    assert found() == []
    wire.send("ABORT", {"transaction": "cat"})
    wire.send("COMMIT", {"transaction": "star"})
    assert found() == ["star"]


def test_a_refused_command_is_a_reply_and_the_connection_lives_on(wire):
    assert wire.ask("/app/nowhere")["error"]["code"] == "not_found"
    assert wire.ask("/app/games/create", mode="go")["error"]["code"] == "invalid_request"
    for body in ("{", "[]", '{"a":' * 9000):
        wire.send("SEND", {"destination": "/app/games/list"}, body)
        assert json.loads(wire.frame()[2])["error"]["code"] == "invalid_request"
    assert wire.ask("/app/games/list", status="open")["ok"]


def test_nobody_acts_as_another_or_reads_their_queue(server, wire):
    victim, nobody = Client(server.url), Wire.connected(server.url)
    game = victim.create(board=BOARD_A)
    words = f"/app/games/{game['id']}/words"
    assert wire.ask(words, word="cat", player=victim.id)["error"]["code"] == "not_a_player"
    assert nobody.ask(words, word="cat", player=victim.id)["error"]["code"] == "unauthenticated"
    theirs = nobody.subscribe(f"/user/{victim.id}/queue/replies")
    assert [message["type"] for message in theirs] == ["not_found"]
    nobody.close()


def test_a_cookie_names_the_connection(server):
    ann = Client(server.url)
    wire = Wire.connected(server.url, additional_headers={"cookie": f"wordtrail={ann.token}"})
    assert wire.ask("/app/games/create", mode="search", max_players=1)["data"]["turn"] == ann.id
    wire.close()


def test_after_unsubscribing_no_more_news_comes(server, wire):
    ann = Client(server.url)
    game = ann.create()
    messages = wire.watch(game)
    wire.send("UNSUBSCRIBE", {"id": 1, "receipt": "gone"})
    assert wire.frame()[0] == "RECEIPT"
    ann.act(game, "pass")
    wire.ask("/app/games/list")
    assert len(messages) == 1


def test_the_server_beats_with_a_lone_line_feed_and_drops_a_silent_client(site, monkeypatch):
    monkeypatch.setattr(heart, "BEAT_MS", 500)
    wire = Wire(site.url)
    wire.send("CONNECT", {"accept-version": "1.2", "heart-beat": "1,1"})
    wire.frame()
    assert wire.socket.recv(PATIENCE) == "\n"
    assert "heart-beats" in last_error(wire, 1008)["message"]


def test_a_socket_that_never_connects_is_closed(site, monkeypatch):
    monkeypatch.setattr(connection, "CONNECT_SECONDS", 0)
    assert "CONNECT" in last_error(Wire(site.url), 1008)["message"]


def test_registering_again_with_the_same_request_id_makes_no_second_guest(wire):
    first = wire.ask("/app/register", name="Once", request_id="1")
    assert wire.ask("/app/register", name="Once", request_id="1") == first


def test_a_word_that_arrives_together_with_the_sockets_goodbye_counts(server):
    ann = Client(server.url)
    game, wire = ann.create(board=BOARD_A), Wire.connected(server.url, ann.token)
    send = f'SEND\ndestination:/app/games/{game["id"]}/words\n\n{{"word": "cat"}}\0'
    frames = Frame(Opcode.TEXT, send.encode()), Frame(Opcode.CLOSE, b"")
    wire.socket.socket.sendall(b"".join(frame.serialize(mask=True) for frame in frames))
    assert eventually(lambda: ann.game(game)["words"])[0]["word"] == "cat"
