"""The page of the daily board, and passing on a result."""

from collections.abc import Callable
from typing import Any

from playwright.sync_api import expect

from tests.browser.dailies import play_daily, start_a_day
from tests.browser.network import HOME_NETWORK_HOST
from tests.browser.rooms import sees
from tests.browser.visitor import Visitor
from wordtrail.rules.model.durations import DAY


def test_a_player_on_plain_http_copies_their_daily_result_and_can_paste_it(
    arrive: Callable[..., Visitor], server: Any
) -> None:
    player = arrive(server.url.replace("127.0.0.1", HOME_NETWORK_HOST))
    player.page.goto("/daily")
    player.button("Play today\N{RIGHT SINGLE QUOTATION MARK}s board").click()
    player.finish()
    player.open_sharing()
    result = player.field("Your result, to share").input_value()
    assert "0 points" in result
    player.button("Copy result").click()
    expect(player.button("Copied")).to_be_focused()
    player.link("Lobby").click()
    player.field("Game id").press("ControlOrMeta+V")
    expect(player.field("Game id")).to_have_value(result)


def test_an_open_page_offers_the_new_board_at_midnight(
    arrive: Callable[..., Visitor], site: Any
) -> None:
    start_a_day(site)
    player = arrive(site.url)
    player.find(play_daily(player)[0])
    player.finish()
    expect(player.button("Clear the board")).to_be_visible()
    site.clock.skip((DAY - site.clock() % DAY) / 1000 - 10)
    with site.clock.stopped():
        player.page.clock.install()
        player.page.goto("/daily")
        sees(player, "A new board in 1 minute.")
        expect(player.link("Review your round")).to_be_visible()
        site.clock.skip(11)
    player.page.clock.run_for(11_000)
    sees(player, "Keep your 1-day streak going")
    sees(player, "A new board in 24 hours.")
