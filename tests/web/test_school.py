"""Limits must let an honest crowd through, and still stop guessing.

The clock stands still, so no allowance comes back and the speed of the machine does not matter.
"""

import asyncio
import json
from collections import Counter

import pytest
from argon2 import PasswordHasher

from tests.support.api import BOARD_A, PASSWORD, Client
from tests.support.school import ask, at_once, open_socket, request
from wordtrail.accounts import passwords, signing
from wordtrail.cli.open_files import raise_open_file_limit
from wordtrail.rules.model.refusals import Refusal
from wordtrail.runtime import limits

PUPILS = 600
CLASS = 30


@pytest.fixture
def site(site):
    raise_open_file_limit()
    with site.clock.stopped():
        yield site


@pytest.fixture
def cheap_passwords(monkeypatch):
    """Argon2 still, at its lowest cost. The usual cost would only make the test slow."""
    monkeypatch.setattr(passwords, "_hasher", PasswordHasher(1, 8, 1))


def statuses(site, count, method, path, body=lambda _: {}):
    answers = at_once(lambda n: request(site.url, method, f"/api/v1{path}", **body(n)), count)
    return Counter(status for status, _ in answers)


def test_a_school_behind_one_address_enters_signs_up_signs_in_and_plays(site, cheap_passwords):
    teacher = Client(site.url)
    settings = {"max_players": CLASS, "plays": False, "listed": False, "board": BOARD_A}
    rounds = [teacher.create(**settings) for _ in range(PUPILS // CLASS)]
    seated, started = asyncio.Barrier(PUPILS), asyncio.Event()
    # Few enough that a slow disk keeps no write waiting until it is refused.
    requests = asyncio.Semaphore(100)

    async def post(path, token=None, /, **body):
        async with requests:
            status, answer = await request(site.url, "POST", f"/api/v1{path}", token, **body)
        assert status == 200, answer
        return json.loads(answer)

    def start_rounds():
        for game in rounds:
            if teacher.game(game)["status"] == "open":
                teacher.act(game, "start")
        site.clock.skip(3)
        for game in rounds:
            teacher.wait_for(game, "active")

    async def pupil(number):
        name, game = f"Pupil {number}", rounds[number // CLASS]
        guest = (await post("/guests"))["token"]
        await post(f"/rooms/{game['room']['code']}/enter", guest)
        await post("/accounts", guest, name=name, password=PASSWORD)
        token = (await post("/tokens", name=name, password=PASSWORD))["token"]
        # The Wi-Fi drops, and the first socket still counts when the second opens.
        async with requests:
            lost, socket = [await open_socket(site.url, token) for _ in range(2)]
        if await seated.wait() == 0:
            await asyncio.to_thread(start_rounds)
            started.set()
        await started.wait()
        reply = await ask(socket, f"/app/games/{game['id']}/words", word="cat")
        await asyncio.gather(lost.close(), socket.close())
        return reply["data"]["verdict"]

    assert at_once(pupil, PUPILS) == ["accepted"] * PUPILS


@pytest.mark.parametrize(
    ("rate", "each"),
    [
        # A first visit fetches a page, its scripts, styles and fonts, and then asks the API.
        (limits.REQUESTS, 50),
        (limits.NEW_GUESTS, 3),
        (limits.SIGN_UPS, 3),
        (limits.GAMES_OF_ADDRESS, 5),
        (limits.SOLVES, 2),
        (limits.WRONG_CODES, 2),
        (limits.SIGN_INS_OF_ADDRESS, 1),
    ],
    ids=lambda value: getattr(value, "what", value),
)
def test_every_allowance_of_an_address_has_room_for_every_pupil_and_no_more(rate, each):
    allowances = limits.Limits(lambda: 1_800_000_000_000, enabled=True)
    for _ in range(PUPILS * each):
        allowances.spend(rate, "192.0.2.1")
    with pytest.raises(Refusal, match=rate.what):
        allowances.spend(rate, "192.0.2.1")


def test_right_passwords_sent_at_once_wait_their_turn(site, ann, visitor):
    ann.sign_up("Ann")
    for _ in range(limits.SIGN_INS_OF_NAME.burst - 2):
        visitor.refused("/tokens", name="Ann", password="a slip")
    right = {"name": "Ann", "password": PASSWORD}
    assert statuses(site, 150, "POST", "/tokens", lambda _: right) == {200: 150}


def test_a_right_code_sent_by_many_at_once_needs_only_one_wrong_try_to_be_left(site, ann):
    code = ann.create(max_players=50)["room"]["code"]
    slips = limits.WRONG_CODES.burst - 1
    assert statuses(site, slips, "GET", "/rooms/BCDFG") == {404: slips}
    assert statuses(site, 200, "GET", f"/rooms/{code}") == {200: 200}
    assert statuses(site, 200, "GET", "/rooms/BCDFG") == {404: 1, 429: 199}


def test_guesses_at_one_password_sent_at_once_gain_nothing(site, ann):
    ann.sign_up("Ann")
    answers = statuses(site, 150, "POST", "/tokens", lambda n: {"name": "Ann", "password": f"{n}"})
    assert answers == {401: 8, 429: 142}


def test_guesses_at_many_names_sent_at_once_gain_nothing(site):
    def guess(number):
        return {"name": f"n{number}", "recovery_code": "x", "password": "x"}

    assert statuses(site, 700, "POST", "/accounts/recover", guess) == {401: 600, 429: 100}


def test_sign_ups_have_their_own_limit_and_an_easy_password_is_not_counted(
    site, visitor, cheap_passwords, monkeypatch
):
    monkeypatch.setattr(signing, "SIGN_UPS", limits.SIGN_UPS._replace(burst=2))
    for name in ("Ann", "Bob"):
        pupil = Client(site.url)
        assert pupil.refused("/accounts", name=name, password="password")["field"] == "password"
        pupil.sign_up(name)
    assert "sign-ups" in visitor.refused("/accounts", name="Cy", password=PASSWORD)["detail"]
    assert Client(site.url).id


def test_the_queue_of_tries_has_an_end(site, ann, monkeypatch):
    ann.sign_up("Ann")
    monkeypatch.setattr(limits, "WAITING_TRIES", limits.WAITING_TRIES._replace(most=2))
    right = {"name": "Ann", "password": PASSWORD}
    assert statuses(site, 50, "POST", "/tokens", lambda _: right).keys() == {200, 429}
    assert statuses(site, 2, "POST", "/tokens", lambda _: right) == {200: 2}
