"""The rules, signing in and profiles return to the page where they began, as it was."""

from collections.abc import Callable
from typing import Any

from playwright.sync_api import expect

from tests.browser.accounts import expect_signed_in, save_code, sign_in, sign_up, submit
from tests.browser.conftest import PHONE
from tests.browser.visitor import Visitor
from tests.support.api import BOARD_A, PASSWORD, Client

Arrive = Callable[..., Visitor]
LETS_PLAY = "Let\N{RIGHT SINGLE QUOTATION MARK}s play"


def open_challenge(visitor: Visitor, sender: Client) -> None:
    game = sender.create(board=BOARD_A)
    sender.act(game, "pass")
    visitor.page.goto(f"/c/{sender.act(game, 'challenge')['id']}")


def test_the_rules_return_to_a_challenge_even_after_a_reload_or_a_detour_of_their_own(
    arrive: Arrive, site: Any, ann: Client
) -> None:
    player = arrive(site.url, **PHONE)
    open_challenge(player, ann)
    player.link("Learn the rules first").tap()
    player.page.reload()
    player.link(LETS_PLAY).tap()
    expect(player.headline).to_have_text("Ann challenges you")

    player.page.go_back()
    player.link("account").tap()
    submit(player, "Sign up", {"Name": "Bob", "Password": PASSWORD})
    save_code(player)
    expect(player.headline).to_have_text("How to play")
    player.link("Back").tap()
    expect(player.headline).to_have_text("Ann challenges you")
    player.link("How to play").tap()
    expect(player.link("Back")).to_be_in_viewport()


def test_signing_in_and_recovering_return_to_a_challenge(
    arrive: Arrive, site: Any, ann: Client
) -> None:
    code = Client(site.url).sign_up("Bob")["recovery_code"]
    laptop, tablet = arrive(site.url), arrive(site.url)
    open_challenge(laptop, ann)
    sign_in(laptop, "Bob")
    expect(laptop.headline).to_have_text("Ann challenges you")
    expect_signed_in(laptop, "Bob")

    open_challenge(tablet, ann)
    tablet.link("Sign in").click()
    tablet.link("Forgot your password?").click()
    tablet.page.reload()
    submit(tablet, "Set password", {"Name": "Bob", "Recovery code": code, "New password": PASSWORD})
    save_code(tablet)
    expect(tablet.headline).to_have_text("Ann challenges you")


def test_settings_ask_for_a_sign_in_and_then_open(arrive: Arrive, site: Any, ann: Client) -> None:
    ann.sign_up("Ann")
    player = arrive(site.url)
    player.page.goto("/account")
    submit(player, "Sign in", {"Name": "Ann", "Password": PASSWORD})
    expect(player.headline).to_have_text("Settings")


def test_a_profile_returns_to_the_tab_that_was_open(arrive: Arrive, site: Any) -> None:
    player = arrive(site.url)
    sign_up(player, "Ann")
    for link, tab in (("Leaderboards", "Wins"), ("Lobby", "All games")):
        if link == "Lobby":
            player.link(link).click()
        else:
            player.follow_more(link)
        player.page.get_by_role("tab", name=tab).click()
        player.link("Ann: my profile").click()
        player.link("Settings").click()
        player.link("My profile").click()
        player.link("Back").click()
        expect(player.page.get_by_role("tab", selected=True)).to_have_text(tab)
    player.link("Ann: my profile").click()
    expect(player.link("Back")).to_be_visible()


def test_a_form_is_as_it_was_left_after_the_rules_and_after_back(player: Visitor) -> None:
    for path, label, text in (
        ("/play?seed=oak", "Seed", "elm"),
        ("/print", "Title", "Week 3"),
        ("/solver", "Tile in row 1, column 1", "X"),
    ):
        player.page.goto(path)
        if label == "Seed":
            player.page.get_by_text("Options changed").click()
        player.field(label).fill(text)
        for come_back in (player.link("Back").click, player.page.go_back):
            player.link("How to play").click()
            expect(player.headline).to_have_text("How to play")
            come_back()
            expect(player.field(label)).to_have_value(text)
