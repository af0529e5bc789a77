"""What a phone needs: sound that a tap unlocks, a screen that stays on, and its screen reader."""

from collections.abc import Callable
from typing import Any

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import PHONE
from tests.browser.network import HOME_NETWORK_HOST
from tests.browser.rooms import HostedRoom
from tests.browser.searching import ends_of, play_search
from tests.browser.visitor import Visitor
from tests.browser.watching import WATCH_SOUND, WATCH_WAKE_LOCKS
from tests.support.servers import eventually

Arrive = Callable[..., Visitor]

# No test can run a phone's screen reader, so these are the events that they are known to send.
DOUBLE_TAP = """(tile, { pointer, at, on, clicks, detail }) => {
    tile.focus();
    const grid = tile.parentElement;
    const tiles = [...grid.querySelectorAll("button")];
    const parts = { tile, grid, other: tiles.at(tiles.indexOf(tile) - 2) };
    const { x, y, width, height } = parts[at]?.getBoundingClientRect() ?? new DOMRect();
    const place = { bubbles: true, clientX: x + width / 2, clientY: y + height / 2 };
    for (const type of pointer ? ["pointerdown", "pointerup"] : []) {
        const press = { ...place, pointerId: 1, isPrimary: true, ...pointer };
        parts[on].dispatchEvent(new PointerEvent(type, press));
    }
    parts[clicks].dispatchEvent(new MouseEvent("click", { ...place, detail }));
}"""
ON_THE_TILE = {"at": "tile", "on": "tile", "clicks": "tile", "detail": 0}
NO_SIZE = {"pointerType": "touch", "width": 0, "height": 0}
FINGER = {"pointerType": "touch", "width": 20, "height": 20, "pressure": 0.5}
DOUBLE_TAPS = {
    "a click alone": {"pointer": None},
    "a mouse with no pressure": {"pointer": {"pointerType": "mouse"}},
    "no size, at the page's corner": {"pointer": NO_SIZE, "at": "corner", "detail": 1},
    "no size, on another tile": {"pointer": NO_SIZE, "at": "other", "on": "other", "detail": 1},
    "a third of a pixel, on the grid": {
        "pointer": NO_SIZE | {"width": 1 / 3, "height": 1 / 3},
        **dict.fromkeys(["at", "on", "clicks"], "grid"),
    },
    "like a finger": {"pointer": FINGER},
    "like a finger, but elsewhere": {"pointer": FINGER, "at": "other", "detail": 1},
}


@pytest.mark.parametrize("kind", DOUBLE_TAPS)
def test_a_screen_readers_double_tap_chooses_the_focused_tile_once(
    phone: Visitor, kind: str
) -> None:
    def double_tap(place: tuple[int, int], spelling: str) -> None:
        phone.tile(*place).evaluate(DOUBLE_TAP, ON_THE_TILE | DOUBLE_TAPS[kind])
        expect(phone.entry).to_have_value(spelling)

    phone.play_solo()
    double_tap((3, 0), "c")
    double_tap((2, 1), "ca")
    double_tap((1, 1), "cat")
    double_tap((1, 1), "")
    expect(phone.verdict).to_contain_text("CAT scores")
    phone.swipe((2, 0), (2, 1), (1, 1))
    expect(phone.verdict).to_contain_text("RAT scores")
    double_tap((1, 2), "s")

    play_search(phone, size=12)
    for word in ["neon", "iron"]:
        first, last = ends_of(phone, word)
        double_tap(first, word[0])
        double_tap(last, word)
        double_tap(last, "")
        expect(phone.verdict).to_contain_text(f"{word.upper()} scores")
        # A zoomed grid leaves presses to the browser, which sends its click to the letter.
        if DOUBLE_TAPS[kind].get("clicks") != "grid":
            phone.button("Zoom").click()


def test_a_real_finger_that_reports_no_size_still_taps_and_drags(phone: Visitor) -> None:
    phone.play_solo()
    touch = phone.page.context.new_cdp_session(phone.page)

    def touch_along(*places: tuple[int, int]) -> None:
        for step, (x, y) in enumerate(phone.points(*places)):
            point = {"x": x, "y": y, "radiusX": 0.1, "radiusY": 0.1}
            kind = "touchMove" if step else "touchStart"
            touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
        touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    touch_along((3, 0), (2, 1), (1, 1))
    expect(phone.verdict).to_contain_text("CAT scores")
    touch_along((1, 2))
    expect(phone.entry).to_have_value("s")


def test_sound_is_unlocked_inside_a_tap_and_again_after_an_interruption(phone: Visitor) -> None:
    page = phone.page
    page.add_init_script(WATCH_SOUND)
    phone.play_solo()
    phone.find("star")
    assert page.evaluate("unlocks") == []

    phone.button("Sound").tap()
    page.reload()
    phone.button("Rotate").tap()
    assert page.evaluate("unlocks[0]") == "touchend"
    phone.find("cat")
    eventually(lambda: page.evaluate("notes > 0"))

    page.evaluate("audio.suspend().then(() => (unlocks = []))")
    phone.button("Rotate").tap()
    assert page.evaluate("unlocks[0]") == "touchend"
    eventually(lambda: page.evaluate("audio.state") == "running")


def watch_wake_locks(visitor: Visitor) -> Callable[[int], object]:
    """Returns a wait for this many locks to be held."""
    visitor.page.add_init_script(WATCH_WAKE_LOCKS)
    visitor.page.context.grant_permissions(["screen-wake-lock"])
    return lambda count: eventually(lambda: visitor.page.evaluate("heldLocks()") == count)


def test_the_screen_stays_awake_while_a_round_is_played_and_no_longer(phone: Visitor) -> None:
    holds = watch_wake_locks(phone)
    phone.play_solo()
    holds(1)
    phone.button("Pause").click()
    holds(0)
    phone.button("Resume").click()
    holds(1)
    phone.finish()
    holds(0)


def test_the_big_screen_stays_awake_between_rounds_too(arrive: Arrive, site: Any) -> None:
    television = arrive(site.url)
    holds = watch_wake_locks(television)
    television.page.goto(f"/screen/{HostedRoom(site).code}")
    holds(1)
    television.page.evaluate("history.pushState(null, '', '/')")
    holds(0)


def test_a_round_is_played_where_the_screen_cannot_be_kept_awake(
    arrive: Arrive, server: Any
) -> None:
    phone = arrive(server.url.replace("127.0.0.1", HOME_NETWORK_HOST), **PHONE)
    phone.play_solo()
    assert not phone.page.evaluate("'wakeLock' in navigator")
    phone.find("star")
