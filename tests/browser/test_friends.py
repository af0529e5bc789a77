"""Several people in one room."""

from collections.abc import Callable
from typing import Any

from playwright.sync_api import expect

from tests.browser.network import HOME_NETWORK_HOST
from tests.browser.visitor import Visitor, start_together


def test_two_friends_play_through_a_killed_server_and_see_the_same_scores(
    arrive: Callable[..., Visitor], start_server: Any
) -> None:
    server = start_server()
    host, guest = arrive(server.url), arrive(server.url)
    start_together(host, guest)
    assert host.read_board() == guest.read_board()
    host.find("queue")
    guest.find("cat")
    expect(guest.scores).to_have_text(["2 points", "1 point"])

    server.kill()
    expect(host.reconnecting).to_be_visible()
    guest.enter("quiets")
    server.start()

    expect(guest.words()).to_have_text(["quiets", "cat"])
    expect(host.reconnecting).to_be_hidden()
    host.find("star")
    expect(host.scores).to_have_text(["4 points", "3 points"])
    host.finish()
    guest.finish()
    expect(host.headline).to_have_text("Guest wins")
    expect(guest.headline).to_have_text("You win!")
    for visitor in (host, guest):
        expect(visitor.scores).to_have_text(["4 points", "3 points"])
        visitor.open_review()
        expect(visitor.words("Words of Host")).to_have_text(["queue", "star"])


def test_a_word_two_players_found_scores_for_neither_and_the_room_plays_on(
    player: Visitor, friend: Visitor
) -> None:
    start_together(player, friend)
    player.find("cat", "queue")
    friend.find("cat")
    player.finish()
    expect(player.entry).to_be_disabled()
    friend.finish()
    expect(friend.scores).to_have_text(["2 points", "0 points"])
    friend.open_review()
    expect(friend.page.locator("s")).to_have_text(["cat", "cat"])

    friend.back_to_results()
    player.button("Play again").click()
    expect(friend.page.get_by_text("1 player ready for round 2")).to_be_visible()
    expect(player.people.first).to_contain_text("2 points")
    player.button("Start").click()
    # The friend never left the results, and is carried along.
    assert friend.read_board() == player.read_board()
    friend.page.go_back()
    friend.page.get_by_role("link", name="Go to round 2").click()
    expect(friend.board).to_be_visible()


def test_a_rival_and_a_spectator_learn_nothing_early(
    player: Visitor, friend: Visitor, phone: Visitor
) -> None:
    heard: list[str] = []
    for visitor in (friend, phone):
        visitor.page.on("websocket", lambda ws: ws.on("framereceived", lambda f: heard.append(f)))
        visitor.page.on(
            "requestfinished", lambda r: "/api/" in r.url and heard.append(r.response().text())
        )
    friend.join(player.open_room("Host", seconds=0), "Guest")
    expect(player.page.get_by_text("only on this computer")).to_be_visible()
    assert not any('"qu"' in text for text in heard)
    player.button("Start").click()
    player.find("salon")
    phone.page.goto(player.page.url)
    expect(phone.verdict).to_contain_text("watching")
    expect(phone.entry).to_have_count(0)
    for visitor in (friend, phone):
        expect(visitor.scores.first).to_have_text("2 points")
    assert any('"qu"' in text for text in heard)
    assert not any('"salon"' in text or '"queue"' in text for text in heard)

    player.button("End round").click()
    player.button("End it").click()
    phone.open_review()
    expect(phone.words("Words of Host")).to_have_text(["salon"])


def test_friends_on_a_home_network_share_a_room_by_its_code(
    arrive: Callable[..., Visitor], server: Any
) -> None:
    url = server.url.replace("127.0.0.1", HOME_NETWORK_HOST)
    host, guest = arrive(url), arrive(url)
    link = host.open_room("<b>Host</b>", size=5, seconds=90, scoring="all")
    assert not host.page.evaluate("isSecureContext")
    expect(host.page.get_by_text("only on this computer")).to_be_hidden()
    host.button("Copy link").click()
    expect(host.button("Copied")).to_be_visible()

    guest.page.goto("/")
    guest.page.get_by_label("Room code").fill(link.rsplit("/", 1)[1].lower())
    guest.button("Join").click()
    expect(guest.people.first).to_contain_text("<b>Host</b>")
    for setting in ("90 seconds", "Every word scores"):
        expect(guest.page.get_by_text(setting)).to_be_visible()
    expect(guest.button("Start")).to_be_hidden()

    host.button("Leave").click()
    expect(guest.people).to_have_count(1)
    guest.button("Start").click()
    guest.find("cat")
