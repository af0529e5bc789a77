"""What the forms for a game's settings keep, and what they refuse."""

from collections.abc import Callable
from typing import Any

from playwright.sync_api import expect

from tests.browser.rooms import sees
from tests.browser.visitor import Visitor
from tests.support.api import Client

Arrive = Callable[..., Visitor]
RUDE_BOARD = "seli/porn/camd/ters"
FAMILY = "Family: left out"


def expect_refusal(visitor: Visitor, text: str = "Row 2 spells a word that is not for") -> None:
    board = visitor.field("Your own board")
    beside = visitor.page.locator(".field", has=board).get_by_role("alert")
    expect(beside).to_contain_text(text)
    expect(board).to_be_focused()


def host_elsewhere(visitor: Visitor, host: Client, **settings: Any) -> dict[str, Any]:
    """Opens the settings of a room that its host made on another device."""
    game = host.create(max_players=4, **settings)
    visitor.page.context.add_cookies([{"name": "wordtrail", "value": host.token, "url": host.url}])
    visitor.page.goto(f"/g/{game['id']}")
    visitor.button("Options").click()
    return game


def save(host: Visitor) -> None:
    host.button("Save options").click()
    expect(host.page.get_by_role("dialog")).to_be_hidden()


def test_with_family_on_every_form_refuses_a_board_with_a_rude_row(player: Visitor) -> None:
    def try_board(action: str) -> None:
        player.field("Your own board").fill(RUDE_BOARD)
        player.field(FAMILY).check()
        player.button(action).click()
        expect_refusal(player)

    player.page.goto("/print")
    player.field("Classic").check()
    try_board("Make the sheet")
    player.page.goto("/lobby")
    player.button("New game").click()
    player.page.get_by_text("Options").click()
    try_board("Create game")
    player.page.goto("/")
    player.page.get_by_text("Options").first.click()
    try_board("Play solo")
    player.field("Count if found").check()
    player.button("Play with friends").click()
    player.button("Options").click()
    try_board("Save options")


def test_a_family_site_refuses_a_rude_row_unasked(arrive: Arrive, start_server: Any) -> None:
    pupil = arrive(start_server("--family").url)
    pupil.page.goto(f"/play?board={RUDE_BOARD}")
    pupil.button("Play solo").click()
    expect_refusal(pupil)


def test_a_host_on_another_device_keeps_the_rooms_words(
    arrive: Arrive, site: Any, ann: Client
) -> None:
    host = arrive(site.url)
    game = host_elsewhere(host, ann, mode="search", words=["neon", "iron"], show_words=True)
    expect(host.field("Keep it")).to_be_checked()
    host.field("Seconds a turn").fill("30")
    save(host)
    ann.act(game, "start")
    site.clock.skip(3)
    expect(host.words("Still hidden")).to_have_text(["iron", "neon"])


def test_a_host_on_another_device_keeps_or_drops_a_typed_board(
    arrive: Arrive, site: Any, ann: Client
) -> None:
    host = arrive(site.url)
    game = host_elsewhere(host, ann, board=RUDE_BOARD)
    host.field("Straight only").check()
    save(host)
    settings = ann.game(game)["settings"]
    assert (settings["paths"], settings["custom_board"]) == ("straight", True)

    host.button("Options").click()
    host.field(FAMILY).check()
    host.button("Save options").click()
    expect_refusal(host, "Type the board again")
    host.field("Drop it").check()
    save(host)
    assert not ann.game(game)["settings"]["custom_board"]


def test_a_number_of_words_stays_for_as_long_as_the_board_can_hold_it(
    arrive: Arrive, site: Any, ann: Client
) -> None:
    host = arrive(site.url)
    game = host_elsewhere(host, ann, min_words=70)
    host.field("5\N{MULTIPLICATION SIGN}5").check()
    expect(host.field("70 or more")).to_be_checked()
    save(host)
    assert ann.game(game)["settings"]["min_words"] == 70

    host.button("Options").click()
    host.field("Straight only").check()
    save(host)
    sees(host, "This board cannot hold 70 common words, so it is a rich one.")
    assert ann.game(game)["settings"]["min_words"] == 16
