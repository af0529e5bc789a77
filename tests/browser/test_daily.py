"""Passing on a result of the daily board."""

from collections.abc import Callable
from typing import Any

from playwright.sync_api import expect

from tests.browser.network import HOME_NETWORK_HOST
from tests.browser.visitor import Visitor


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
