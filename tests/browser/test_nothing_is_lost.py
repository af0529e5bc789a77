"""Reloads, the Back button, second tabs and bad networks."""

import time
from collections.abc import Callable, Iterator
from contextlib import closing
from typing import Any

import pytest
from playwright.sync_api import Request, WebSocketRoute, expect

from tests.browser.network import Network
from tests.browser.visitor import Visitor
from tests.support.servers import eventually

OUTAGE_SECONDS = 15
WAIT_FOR_SCRIPT_AND_STYLES = """async (url) => {
    await import(url);
    for (const link of document.querySelectorAll("link[rel=stylesheet]"))
        if (!link.sheet) await new Promise((done) => link.addEventListener("load", done));
}"""


@pytest.fixture
def network(server: Any) -> Iterator[Network]:
    with closing(Network(server.url)) as network:
        yield network


def test_a_player_reloads_goes_back_and_opens_a_second_tab(player: Visitor) -> None:
    player.play_solo()
    player.find("cat")
    player.page.reload()
    expect(player.words()).to_have_text(["cat"])

    player.page.go_back()
    player.page.get_by_role("link", name="Wordtrail").click()
    player.page.get_by_role("link", name="Back to your Classic round").click()
    expect(player.words()).to_have_text(["cat"])

    second_tab = Visitor(player.page.context.new_page())
    second_tab.page.goto(player.page.url)
    second_tab.find("queue")
    for tab in (player, second_tab):
        expect(tab.score).to_have_text("3")
    second_tab.button("Sound").click()
    expect(player.button("Sound")).to_have_attribute("aria-pressed", "true")


def test_half_a_word_survives_a_reload_and_stays_out_of_the_next_round(player: Visitor) -> None:
    player.play_solo()
    player.page.keyboard.type("sta")
    player.page.reload()
    expect(player.lit).to_have_text(["T", "S", "A"])
    player.page.keyboard.type("r\nca")
    expect(player.words()).to_have_text(["star"])
    player.finish()
    player.button("Play again").click()
    expect(player.entry).to_be_empty()


def test_a_word_entered_offline_survives_a_reload(player: Visitor) -> None:
    player.play_solo()
    player.page.context.set_offline(True)
    player.enter("star")
    expect(player.verdict).to_have_text("1 word waiting to be sent")
    game = player.page.url
    player.page.goto("about:blank")
    player.page.context.set_offline(False)
    player.page.goto(game)
    expect(player.words()).to_have_text(["star"])


def test_words_go_by_socket_and_by_rest_only_when_it_is_silent_or_blocked(player: Visitor) -> None:
    by_rest: list[str] = []
    heard: list[str | bytes] = []
    sockets: list[WebSocketRoute] = []

    def note(request: Request) -> None:
        if request.url.endswith("/words") and request.post_data_json:
            by_rest.append(request.post_data_json["word"])

    def relay(near: WebSocketRoute) -> None:
        def pass_on(frame: str | bytes) -> None:
            heard.append(frame)
            near.send(frame)

        sockets.append(near.connect_to_server())
        sockets[-1].on_message(pass_on)

    player.page.on("request", note)
    player.page.route_web_socket("**/ws", relay)
    player.play_solo()
    # Playwright relays frames only while it is being called.
    eventually(lambda: player.page.title() and any("snapshot" in str(frame) for frame in heard))
    player.find("cat", "queue")
    assert by_rest == []

    # The server takes the word, and its reply is lost. The retry must not be called a repeat.
    sockets[-1].on_message(lambda _: None)
    player.find("star")
    assert by_rest == ["star"]

    player.page.route_web_socket("**/ws", lambda _: None)
    player.page.reload()
    player.find("rat")
    assert by_rest == ["star", "rat"]
    expect(player.words()).to_have_text(["rat", "star", "queue", "cat"])


def test_a_player_whose_network_dies_silently_keeps_every_word_and_the_clock(
    arrive: Callable[..., Visitor], network: Network, server: Any
) -> None:
    player = arrive(network.url)
    with player.page.expect_request("**/assets/ClassicResults*.js") as results_script:
        player.play_solo()
    player.find("cat")
    # The results' script is fetched ahead. If the outage caught it, only a reload would bring it.
    player.page.evaluate(WAIT_FOR_SCRIPT_AND_STYLES, results_script.value.url)

    network.die()
    back_at = time.monotonic() + OUTAGE_SECONDS
    player.enter("star")
    expect(player.reconnecting).to_be_visible()
    time.sleep(max(0, back_at - time.monotonic()))
    network.recover()

    expect(player.words()).to_have_text(["star", "cat"])
    expect(player.reconnecting).to_be_hidden()
    expect(player.score).to_have_text("2")
    game_url = player.page.url.replace(f"{network.url}/g/", f"{server.url}/api/v1/games/")
    before = player.seconds_left()
    game = player.page.request.get(game_url).json()
    # The clock's face rounds up, so it is up to a second ahead when exactly right.
    assert player.seconds_left() - 2 <= game["ms_left"] / 1000 <= before + 1
    assert game["players"][0]["word_count"] == 2

    # Done from elsewhere, so only a live connection can bring the news.
    player.page.request.post(f"{game_url}/pass")
    expect(player.headline).to_have_text("You scored 2 points")


def test_play_stops_when_time_is_up_even_with_no_word_from_the_server(
    arrive: Callable[..., Visitor], network: Network
) -> None:
    player = arrive(network.url)
    player.page.clock.install()
    player.play_solo()
    network.die()
    player.page.clock.fast_forward("03:00")
    expect(player.verdict).to_have_text("Time is up!")
    expect(player.entry).to_be_disabled()
    expect(player.board).to_have_count(0)
