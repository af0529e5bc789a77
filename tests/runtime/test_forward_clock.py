"""The machine's clock is set back while the server runs."""

from tests.support.api import BOARD_A, PASSWORD, Client
from tests.support.servers import MovableClock, eventually
from wordtrail.runtime.forward_clock import ForwardClock

DAY_SECONDS = 86_400


def test_nobody_is_locked_out_by_a_limit(site, ann, visitor, caplog):
    ann.sign_up("Ann")
    game = ann.create(board=BOARD_A)
    ann.play(game, "cat")
    visitor.refused("/tokens", name="Ann", password="a slip")
    site.clock.skip(-DAY_SECONDS)
    assert ann.play(game, "queue")["verdict"] == "accepted"
    assert visitor.post("/tokens", name="Ann", password=PASSWORD)["player"]["id"] == ann.id
    assert Client(site.url).create()["status"] == "active"
    assert caplog.text.count("The clock was set back") == 1


def test_a_guesser_gets_no_new_tries(site, visitor):
    for _ in range(8):
        visitor.refused("/tokens", name="Ann", password="guess")
    for step in (-DAY_SECONDS, DAY_SECONDS):
        site.clock.skip(step)
        assert visitor.refused("/tokens", name="Ann", password="guess")["code"] == "rate_limited"


def test_a_countdown_still_ends_and_a_round_gets_no_longer(site, ann, bob):
    timed, game = ann.create(seconds=180), ann.create(max_players=2)
    assert bob.act(game, "join")["status"] == "starting"
    site.clock.skip(-DAY_SECONDS)
    assert ann.game(timed)["ms_left"] <= timed["ms_left"]
    ann.wait_for(game, "active")


def test_the_daily_board_stays_todays(site, ann):
    today = ann.post("/daily")
    site.clock.skip(-DAY_SECONDS)
    assert ann.post("/daily")["id"] == today["id"]


def test_time_goes_on_and_follows_the_clock_again_once_that_is_put_right():
    wall = MovableClock()
    clock = ForwardClock(wall)
    before = clock()
    wall.skip(-DAY_SECONDS)
    assert clock() >= before
    eventually(lambda: clock() > before + 100)
    wall.skip(DAY_SECONDS + 60)
    with wall.stopped():
        assert clock() == wall()


def test_a_small_step_back_is_waited_out():
    wall = MovableClock()
    with wall.stopped():
        clock = ForwardClock(wall)
        before = clock()
        wall.skip(-0.5)
        assert clock() == before
        wall.skip(0.75)
        assert clock() == wall()
