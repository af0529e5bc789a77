"""Every screen of a player passes the audit."""

import re
from collections.abc import Callable
from typing import Any

import pytest
from playwright.sync_api import expect

from tests.browser.accounts import save_code, submit
from tests.browser.auditing import CLIENT, Audit
from tests.browser.conftest import PHONE
from tests.browser.dailies import find_by_api, play_daily, start_a_day
from tests.browser.large_text import large_text_faults
from tests.browser.live import best_words, during_results, start_a_round
from tests.browser.long_texts import long_text_faults
from tests.browser.rooms import id_of
from tests.browser.searching import METALS, pass_for_good, play_search
from tests.browser.visitor import Visitor
from tests.support.api import PASSWORD, Client, start_together

Arrive = Callable[..., Visitor]


def test_anyone_can_open_every_address_of_the_client(
    arrive: Arrive, site: Any, audit: Audit
) -> None:
    """As a first visit, so every id is a wrong one. The stories below go on from there."""
    routes = re.findall(r'path="(.+?)"', (CLIENT / "src/app/Routes.tsx").read_text("utf-8"))
    assert "/g/:id" in routes
    visitor = arrive(site.url)
    visitor.page.goto("/")
    # Live makes its visitor a guest, and has a story of its own.
    for route in sorted({*routes, "/nowhere"} - {"/live"}):
        # Quicker than loading the client and axe-core again.
        visitor.page.evaluate("path => history.pushState(null, '', path)", route.replace(":", ""))
        audit(visitor, visitor.headline.inner_text())
        expect(visitor.headline).not_to_have_text("This page did not load")


def test_anyone_can_play_alone_and_learn_from_it(arrive: Arrive, site: Any, audit: Audit) -> None:
    player, friend = arrive(site.url, **PHONE), arrive(site.url, **PHONE)
    player.page.goto("/")
    player.page.get_by_text("More", exact=True).click()
    audit(player, "Print a puzzle")
    player.page.get_by_text("Options").click()
    audit(player, "Board size")
    player.play_solo(seconds=0)
    player.find("star")
    player.button("Hint").click()
    audit(player, "Look for")
    player.button("I\N{RIGHT SINGLE QUOTATION MARK}m done").click()
    audit(player, "Finish")
    player.button("Finish").click()
    audit(player, "Your best word")
    player.words("Best word missed").click()
    audit(player, "Near misses")
    player.page.get_by_role("tab", name="Heat map").click()
    audit(player, "Look again at")
    player.back_to_results()
    player.open_sharing()
    audit(player, "Share this board")
    player.button("Challenge a friend").click()
    link = player.field("Challenge link").input_value()
    audit(player, "races your ghost")

    friend.page.goto(link)
    audit(friend, "Race the ghost")
    friend.button("Race the ghost").click()
    friend.find("cat")
    friend.finish()
    audit(friend, "Challenges won")
    friend.open_review()
    friend.page.get_by_role("tab", name="Pace").click()
    audit(friend, "Only you")

    friend.page.goto("/daily")
    friend.button("Play today\N{RIGHT SINGLE QUOTATION MARK}s board").click()
    friend.finish()
    audit(friend, "Hidden until you clear it")
    friend.open_sharing()
    audit(friend, "Copy result")
    friend.page.goto("/daily")
    audit(friend, "Review your round")
    player.page.goto(link)
    audit(player, "Who answered")
    player.page.goto("/me")
    audit(player, "Challenges sent")
    friend.page.goto("/solver?board=cat/xxx/dog")
    audit(friend, "3 letters")


def test_anyone_can_compare_a_daily_try_and_clear_the_board(
    arrive: Arrive, site: Any, ann: Client, audit: Audit
) -> None:
    start_a_day(site)
    daily = ann.post("/daily")
    ann.act(daily, "pass")
    link = f"/c/{ann.act(daily, 'challenge')['id']}"
    player = arrive(site.url, **PHONE)
    first, *rest = play_daily(player)
    player.find(first)
    player.finish()
    player.open_review()
    audit(player, "The answers are hidden")
    player.button("Show the answers").click()
    audit(player, "no longer clear")
    player.page.goto(link)
    audit(player, "The answers are hidden")
    player.button("Clear the board").click()
    expect(player.board).to_be_visible()
    find_by_api(player, rest)
    audit(player, "Board cleared!")
    player.link("Clear another day").click()
    audit(player, "You cleared today")
    player.page.goto(link)
    audit(player, "Side by side")

    solo = ann.create(max_players=1)
    ann.act(solo, "pass")
    ann.post(f"/games/{solo['id']}/challenge", to=id_of(player))
    player.page.goto("/")
    audit(player, "challenges you")


def test_anyone_can_keep_an_account_and_play_a_rated_match(
    arrive: Arrive, site: Any, ann: Client, audit: Audit
) -> None:
    player = arrive(site.url)
    player.page.goto("/sign-up")
    submit(player, "Sign up", {"Name": "Bob", "Password": "password"})
    audit(player, "too easy to guess")
    submit(player, "Sign up", {"Password": PASSWORD})
    audit(player, "I have saved it")
    save_code(player)

    ann.sign_up("Ann")
    player.link("Quick match").click()
    ann.post("/queue", mode="classic")
    expect(player.headline).to_have_text("Get ready")
    site.clock.skip(3)
    audit(player, "Your words")
    site.clock.skip(181)
    audit(player, "Your rating")
    player.link("Bob: my profile").click()
    audit(player, "Provisional rating")
    player.link("Settings").click()
    audit(player, "Your data")
    player.button("Get a new recovery code").click()
    audit(player, "Your old code will stop working")
    player.button("Close").click()
    player.button("Delete my account").click()
    audit(player, "Delete for good")
    player.page.goto("/leaderboards")
    audit(player, "Ann")


def test_anyone_can_use_the_lobby_play_a_word_search_and_print_one(
    arrive: Arrive, site: Any, ann: Client, audit: Audit
) -> None:
    player = arrive(site.url)
    player.page.goto("/lobby")
    expect(player.page.get_by_role("status")).to_have_text("Connected")
    ann.create(max_players=4)
    audit(player, "with Ann")
    player.page.get_by_text("with Ann").click()
    audit(player, "Room code")
    player.button("Close").click()
    player.button("New game").click()
    audit(player, "Create game")
    play_search(player, size=8)
    player.find("neon")
    audit(player, "3 planted words left")
    pass_for_good(player)
    audit(player, "You scored")
    player.open_review()
    audit(player, "Words found")
    player.link("How to play").click()
    audit(player, "How to play")
    player.page.goto("/print")
    player.field("Your own words").fill(METALS["words"])
    player.page.get_by_label("Grid size").fill("8")
    player.button("Make the sheet").click()
    audit(player, "Make another")
    player.field("Classic").check()
    player.button("Make the sheet").click()
    audit(player, "These are the common words")


def test_anyone_can_watch_a_team_and_tell_when_the_server_is_lost(
    arrive: Arrive, site: Any, ann: Client, bob: Client, audit: Audit
) -> None:
    watcher = arrive(site.url, **PHONE)
    game = start_together(site, ann, bob, scoring="coop")
    watcher.page.goto(f"/g/{game['id']}")
    audit(watcher, "You are watching")
    for player in (ann, bob):
        player.act(game, "pass")
    audit(watcher, "Home")
    watcher.page.route("**/api/**", lambda route: route.abort())
    watcher.link("Lobby").click()
    audit(watcher, "cannot be reached")


def test_anyone_can_play_live(arrive: Arrive, site: Any, audit: Audit) -> None:
    player = arrive(site.url, **PHONE)
    number = start_a_round(site)
    player.page.goto("/live")
    player.find(*best_words(player)[:2])
    audit(player, "of 5")
    with during_results(site, number):
        audit(player, "Best word")


def test_anyone_can_play_the_biggest_boards_and_tell_when_the_connection_is_lost(
    arrive: Arrive, site: Any, audit: Audit
) -> None:
    player = arrive(site.url, **PHONE)
    player.page.goto("/")
    player.field("Word search").check()
    player.page.get_by_text("Options").click()
    audit(player, "Grid size")
    play_search(player, size=15, show_words="true", race="true")
    player.button("Zoom").click()
    audit(player, "Still hidden")
    player.play_solo("", size=6)
    player.page.route("**/api/**", lambda route: route.abort())
    player.page.context.set_offline(True)
    player.button("Pause").click()
    player.enter("cat")
    audit(player, "cannot be reached")
    audit(player, "Reconnecting")


@pytest.mark.parametrize(
    ("selector", "style", "fault"),
    [
        ("h1", "height: 20px; overflow: hidden", "does not fit in"),
        ("h1", "height: 0", "overlaps"),
        ("h1", "width: 2em", "splits"),
        (".landing", "min-width: 12rem", "scrolls sideways"),
        (".code-input", "max-width: 100px", "has no room for"),
        (".header", "position: sticky; top: 0; height: 10rem", "covers most"),
    ],
)
def test_the_check_of_large_text_finds_a_broken_layout(
    player: Visitor, selector: str, style: str, fault: str
) -> None:
    player.page.goto("/")
    player.page.locator(selector).evaluate("(part, style) => (part.style.cssText = style)", style)
    assert any(fault in found for found in large_text_faults(player.page))


def test_the_check_of_translations_finds_a_button_that_fits_only_english(player: Visitor) -> None:
    player.page.goto("/")
    button = player.button("Play solo")
    button.evaluate("(it) => (it.style.cssText = 'width: 6em; padding: 0; white-space: nowrap')")
    assert any("does not fit in" in found for found in long_text_faults(player.page))
    expect(button).to_have_text("Play solo")
