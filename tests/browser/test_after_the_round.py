"""Where a round's screen meets its results."""

import re
from collections.abc import Callable
from typing import Any

from playwright.sync_api import expect

from tests.browser.conftest import PHONE
from tests.browser.visitor import Visitor
from tests.support.api import BOARD_A

Arrive = Callable[..., Visitor]


def test_a_tap_at_the_buzzer_presses_nothing_on_the_results(arrive: Arrive, site: Any) -> None:
    player = arrive(site.url, **PHONE)
    player.page.clock.install()
    player.play_solo(BOARD_A)
    address = player.page.url
    player.stop_timers()
    player.board.get_by_role("button").first.tap()
    site.clock.skip(181)
    again = player.button("Play again")
    while not again.is_visible():
        player.page.clock.run_for(1)
    box = again.bounding_box()
    player.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    player.page.clock.resume()
    player.button("Review").tap()
    assert player.page.url == f"{address}?show=review"
    assert (
        player.page.request.get(address.replace("/g/", "/api/v1/games/")).json()["next_game_id"]
        is None
    )


def test_practice_names_the_reviews_best_miss_and_leads_to_more_practice(
    arrive: Arrive, site: Any
) -> None:
    player = arrive(site.url, **PHONE)
    player.play_solo(BOARD_A)
    player.finish()
    expect(player.button("Play again")).to_be_visible()
    game = player.page.request.post("/api/v1/practice").json()
    player.page.goto(f"/g/{game['id']}")
    player.finish()
    expect(player.button("Practice my misses")).to_be_visible()
    best = player.page.request.get(f"/api/v1/games/{game['id']}/review").json()["best_missed"]
    shown = player.page.get_by_role("list", name="Best word missed")
    expect(shown).to_contain_text(re.compile(best, re.IGNORECASE))
    player.button("Practice my misses").tap()
    expect(player.page.get_by_text("practice words left")).to_be_visible()
