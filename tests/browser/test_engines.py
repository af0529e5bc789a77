"""The game in Safari's engine and in Firefox."""

from collections.abc import Iterator
from typing import Any

import pytest
from selenium.webdriver.common.keys import Keys

from tests.browser.engines import Player, firefox, webkit
from tests.browser.searching import METALS, ends_among
from tests.browser.visitor import QUEUE_BOARD
from tests.browser.watching import WATCH_SOUND, WATCH_WAKE_LOCKS
from tests.support.servers import eventually

pytestmark = pytest.mark.filterwarnings("ignore:setting remote_server_addr:DeprecationWarning")

WATCH_PAGE = """
    window.faults = [];
    addEventListener("error", (event) => faults.push(event.message));
    addEventListener("unhandledrejection", (event) => faults.push(String(event.reason)));
    addEventListener("securitypolicyviolation", (event) => faults.push(event.blockedURI));
    window.pointers = [];
    addEventListener("pointerdown", (event) => pointers.push(event.pointerType));
"""


@pytest.fixture(scope="module", params=[webkit, firefox])
def player(request: pytest.FixtureRequest, server: Any) -> Iterator[Player]:
    with request.param() as driver:
        driver.set_window_size(600, 1000)
        yield Player(driver, server.url)


def test_a_round_is_played_by_typing_mouse_and_touch(player: Player) -> None:
    player.open(board=QUEUE_BOARD)
    player.run(WATCH_PAGE)
    player.play_solo()

    player.type("star" + Keys.ENTER)
    player.sees(".feedback", "STAR scores")
    player.drag("mouse", (3, 0), (2, 1), (1, 1))
    player.sees(".feedback", "CAT scores")
    for place in [(2, 0), (2, 1), (1, 1), (1, 1)]:
        player.drag("mouse", place)
    player.sees(".feedback", "RAT scores")
    player.drag("touch", (2, 2), (2, 3), (3, 2))
    player.sees(".feedback", "LOG scores")
    for place in [(1, 2), (2, 1), (3, 1), (3, 1)]:
        player.drag("touch", place)
    player.sees(".feedback", "SAD scores")
    # WebKitGTK's driver delivers a touch as a mouse.
    assert player.driver.name != "firefox" or "touch" in player.run("return pointers")

    player.press("I\N{RIGHT SINGLE QUOTATION MARK}m done")
    player.wait_until_still()
    player.press("Finish")
    player.sees("h1", "5 points")
    assert player.run("return faults") == []


def test_a_word_search_is_played_by_typing_mouse_and_touch(player: Player) -> None:
    player.open(**METALS, size=8)
    player.run(WATCH_PAGE)
    player.play_solo()
    letters = player.texts(".grid-letters button")

    player.type("neon" + Keys.ENTER)
    player.sees(".feedback", "NEON scores")
    player.drag("mouse", *ends_among(letters, "iron"))
    player.sees(".feedback", "IRON scores")
    player.drag("touch", *ends_among(letters, "gold"))
    player.sees(".feedback", "GOLD scores")
    first, last = ends_among(letters, "zinc")
    for place in [first, last, last]:
        player.drag("touch", place)
    player.sees("h1", "You scored")
    assert player.run("return faults") == []


def test_sound_left_on_is_unlocked_by_the_first_click(player: Player) -> None:
    player.open(board=QUEUE_BOARD)
    player.press("Sound")
    player.driver.refresh()
    player.run(WATCH_SOUND)
    player.play_solo()
    assert player.run("return unlocks[0]") == "click"
    # Firefox starts no sound on a machine that has no speaker.
    if player.driver.name != "firefox":
        player.type("star" + Keys.ENTER)
        eventually(lambda: player.run("return audio.state === 'running' && notes > 0"))
    player.press("Sound")


def test_a_round_keeps_the_screen_awake(player: Player) -> None:
    player.open(board=QUEUE_BOARD)
    player.run(WATCH_WAKE_LOCKS)
    player.play_solo()
    eventually(lambda: player.run("return heldLocks()") == 1)
    # Of the browsers that tests drive, only Firefox hides a tab.
    if player.driver.name == "firefox":
        player.run("locks[0].addEventListener('release', () => (localStorage.released = 1))")
        game = player.driver.current_window_handle
        player.driver.switch_to.new_window("tab")
        player.open()
        eventually(lambda: player.run("return localStorage.released"))
        player.driver.close()
        player.driver.switch_to.window(game)
        eventually(lambda: player.run("return locks.length === 2 && heldLocks() === 1"))
