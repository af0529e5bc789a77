"""STOMP frames, and the order in which a connection may send them."""

from functools import partial
from itertools import pairwise
from random import Random

from tests.fuzz.mutation import damaged_bytes, some_text
from tests.fuzz.target import Target
from wordtrail.stomp import session as stomp
from wordtrail.stomp.frames import ProtocolError, render_message
from wordtrail.web.server import MAX_MESSAGE_BYTES

CONNECTS = [
    "CONNECT\naccept-version:1.0,1.1,1.2\nheart-beat:5000,5000\npasscode:abc\n\n\0",
    "STOMP\r\naccept-version:1.1\r\nhost:localhost\r\n\r\n\0",
    "CONNECT\nlogin: ann\n\n\0",
]
FRAMES = [
    'SEND\ndestination:/app/games/{id}/words\nreceipt:{id}\n\n{"word":"é"}\0',
    "SEND\ndestination:/app/x\ncontent-length:3\n\na\0b\0",
    "SEND\ndestination:/app/x\ntransaction:{id}\n\n{}\0",
    "SUBSCRIBE\nid:{id}\ndestination:/topic/games/{id}\nreceipt:r\\c\\n{id}\n\n\0",
    "SUBSCRIBE\ndestination:/topic/{id}\n\n\0",
    "UNSUBSCRIBE\nid:{id}\n\n\0",
    "UNSUBSCRIBE\ndestination:/topic/{id}\n\n\0",
    "BEGIN\ntransaction:{id}\n\n\0",
    "COMMIT\ntransaction:{id}\nreceipt:done\n\n\0",
    "ABORT\ntransaction:{id}\n\n\0",
    "ACK\nid:{id}\n\n\0",
    "DISCONNECT\nreceipt:bye\n\n\0",
    "\n",
]
PIECES = [*"\n\r\0:\\ ,-09", "\\c", "\\r", "\n\n", "a:b\n", "content-length:", "receipt:", "1.2"]
PIECES += ["heart-beat:", "transaction:", "id:", "9" * 19, *CONNECTS]


def make(random: Random, length: int) -> partial[None]:
    # A long run of a few kinds reaches the limits on subscriptions and transactions.
    kinds = random.sample(FRAMES, random.choice([1, 2, 4, len(FRAMES)]))
    ids = random.choice([1, 3, 10**6])
    frames = random.choices(kinds, k=random.choice([1, 3, 10, length // 50]))
    start = random.choice(CONNECTS) + random.choice(["", "BEGIN\ntransaction:0\n\n\0"])
    sample = start + "".join(it.replace("{id}", str(random.randrange(ids))) for it in frames)
    text = some_text(random, [sample], PIECES, length) if random.random() < 0.7 else sample
    stream = damaged_bytes(random, text.encode()) if random.random() < 0.1 else text.encode()
    return partial(read, stream, random.choice([1, 2, 7, 100, 5000]))


def read(stream: bytes, step: int) -> None:
    whole, error = converse([stream])
    split, same_error = converse([stream[at : at + step] for at in range(0, len(stream), step)])
    assert (split, str(same_error)) == (whole, str(error)), "it matters where the bytes are split"
    check_order(whole)
    if error:
        raise error


def converse(messages: list[bytes]) -> tuple[list[stomp.Request], ProtocolError | None]:
    session, requests = stomp.Session("/app/"), []
    try:
        for message in messages:
            for request in session.receive(message):
                requests.append(request)
                if isinstance(request, stomp.Receipt):
                    check_answer(session.receipt_frame(request.id), headers=1)
                elif isinstance(request, stomp.Subscribe):
                    check_answer(render_message(session.message_head(request), 1, b"{}"), headers=6)
    except ProtocolError as error:
        assert session.error_frame(str(error)).count(0) == 1
        assert not list(session.receive(b"\0" + messages[0])), "it reads on after an ERROR"
        return requests, error
    return requests, None


def check_answer(frame: bytes, headers: int) -> None:
    """What a client sent cannot add a header or a frame to the answer."""
    assert (frame.partition(b"\n\n")[0].count(b"\n"), frame.count(0)) == (headers, 1)


def check_order(requests: list[stomp.Request]) -> None:
    assert not requests or isinstance(requests[0], stomp.Connect)
    subscribed = set()
    for before, request in pairwise(requests):
        assert not isinstance(before, stomp.Disconnect) and not isinstance(request, stomp.Connect)
        match request:
            case stomp.Send():
                assert request.destination.startswith("/app/")
            case stomp.Subscribe():
                assert request.id not in subscribed and len(subscribed) < stomp.MAX_SUBSCRIPTIONS
                subscribed.add(request.id)
            case stomp.Unsubscribe():
                subscribed.remove(request.id)


STOMP = Target("stomp", make, ProtocolError, MAX_MESSAGE_BYTES)
