"""Finding a game, and hearing of others."""

import re
from collections.abc import Callable
from typing import Any

from playwright.sync_api import Locator, expect

from tests.browser.first_visit import kb_before_play
from tests.browser.searching import capsules, pass_for_good
from tests.browser.visitor import Visitor
from tests.support.api import Client, start_together


def enter_lobby(visitor: Visitor) -> Visitor:
    visitor.page.goto("/lobby")
    expect(visitor.page.get_by_role("status")).to_have_text("Connected")
    return visitor


def games(visitor: Visitor) -> Locator:
    return visitor.page.get_by_role("list", name="Games").get_by_role("listitem")


def feed(visitor: Visitor) -> Locator:
    return visitor.page.get_by_role("list", name="Notifications")


def test_three_players_play_a_search_game_from_the_lobby_to_the_leaderboard(
    arrive: Callable[..., Visitor], site: Any
) -> None:
    ann, bob, cy = everyone = [enter_lobby(arrive(site.url)) for _ in range(3)]
    for visitor, name in zip(everyone, ["Ann", "Bob", "Cy"], strict=True):
        visitor.page.get_by_label("Your name").fill(name)
        visitor.page.keyboard.press("Enter")
        expect(visitor.button("Save")).to_be_disabled()
    ann.button("New game").click()
    ann.page.get_by_label("Word search").check()
    ann.page.get_by_label("Seats").fill("3")
    ann.page.get_by_text("Options").click()
    ann.page.get_by_label("Your own words").fill("neon, copper, gold")
    ann.field("Any word").check()
    ann.button("Create game").click()

    expect(games(bob)).to_contain_text("Word search with Ann")
    bob.button("Join").click()
    expect(games(cy)).to_contain_text("2 of 3 seats")
    cy.button("Join").click()
    expect(ann.headline).to_have_text("Get ready")
    site.clock.skip(3)

    expect(ann.headline).to_have_text("Your turn")
    ann.find("neon")
    expect(bob.headline).to_have_text("Your turn")
    bob.find("copper")
    expect(capsules(cy)).to_have_count(2)
    for capsule, finder in zip(capsules(cy).all(), ["Ann", "Bob"], strict=True):
        die = cy.standings.filter(has_text=finder).locator(".player-die")
        expect(capsule).to_have_css(
            "fill", die.evaluate("die => getComputedStyle(die).backgroundColor")
        )
    pass_for_good(cy)
    expect(ann.standings.filter(has_text="Cy")).to_contain_text("out")
    expect(cy.entry).to_be_disabled()
    cy.page.get_by_role("link", name="Lobby").click()
    ann.enter("gold")

    expect(ann.headline).to_have_text("You win!")
    expect(bob.headline).to_have_text("Ann wins")
    expect(feed(cy).get_by_role("list", name="Leaderboard").get_by_role("listitem")).to_have_text(
        ["1. Ann 16", "2. Bob 12", "3. Cy 0"]
    )
    cy.page.reload()
    for news in ("Ann created", "Bob joined", "started", "Your turn", "Bob found", "You passed"):
        expect(feed(cy).get_by_text(news)).to_have_count(1)
    feed(cy).get_by_text("is over").click()
    for visitor in everyone:
        expect(visitor.scores).to_have_text(["16 points", "12 points", "0 points"])


def test_a_visitor_pages_through_the_games_and_watches_one(
    arrive: Callable[..., Visitor], site: Any, ann: Client, bob: Client
) -> None:
    start_together(site, bob, ann, mode="search", size=8)
    for _ in range(11):
        ann.create(max_players=2, board="abc/def/tea")
    visitor = enter_lobby(arrive(site.url))
    expect(games(visitor)).to_have_count(10)
    visitor.button("Older").click()
    expect(games(visitor)).to_have_count(1)
    visitor.page.get_by_role("tab", name="All games").click()
    expect(games(visitor)).to_have_count(10)
    visitor.button("Older").click()
    expect(games(visitor)).to_have_count(2)

    visitor.page.get_by_role("tab", name="All games").press("ArrowLeft")
    expect(games(visitor)).to_have_count(1)
    visitor.page.get_by_role("link", name="Watch").click()
    expect(visitor.verdict).to_have_text("You are watching this round")
    expect(visitor.headline).to_have_text(re.compile("Bob.s turn"))


def test_a_private_game_is_not_listed_but_is_found_by_its_id(
    arrive: Callable[..., Visitor], site: Any
) -> None:
    host = enter_lobby(arrive(site.url))
    host.button("New game").click()
    host.page.get_by_label("Private").check()
    host.page.reload()
    host.button("Create game").click()
    expect(host.people).to_have_count(1)
    host.rename("<i>Ann</i>")

    guest = enter_lobby(arrive(site.url))
    expect(guest.page.get_by_text("No game is waiting")).to_be_visible()
    details = guest.page.get_by_role("dialog")
    guest.page.get_by_label("Game id").fill("nothing")
    guest.button("Look up").click()
    expect(details.get_by_role("alert")).to_be_visible()
    guest.button("Close").click()
    guest.page.get_by_label("Game id").fill(host.page.url.rsplit("/", 1)[1])
    guest.button("Look up").click()
    expect(details).to_be_visible()
    guest.page.reload()
    for fact in ("Classic", "3 minutes", "Private", "<i>Ann</i>", "1 of 4 seats"):
        expect(details).to_contain_text(fact)
    guest.button("Close").click()
    guest.field("Game id").fill(host.field("Invitation link").input_value())
    guest.button("Look up").click()
    guest.button("Join").click()
    expect(host.people).to_have_count(2)


def test_a_visitor_who_lost_the_server_presses_connect_and_hears_the_lobby_again(
    arrive: Callable[..., Visitor], start_server: Any
) -> None:
    server = start_server()
    visitor = arrive(server.url)
    visitor.page.clock.install()
    enter_lobby(visitor)
    expect(visitor.button("Connect")).to_be_hidden()
    # With no timers the page cannot reconnect by itself.
    visitor.stop_timers()
    server.kill()
    expect(visitor.page.get_by_role("status")).to_have_text("Not connected")
    visitor.page.get_by_role("tab", name="All games").click()
    expect(visitor.page.get_by_role("alert")).to_contain_text("The server cannot be reached")
    server.start()
    visitor.button("Connect").click()
    expect(visitor.page.get_by_role("status")).to_have_text("Connected")
    Client(server.url, "Ann").create(max_players=2)
    expect(feed(visitor)).to_contain_text("Ann created a classic game")


def test_a_player_on_a_slow_line_needs_little_script_before_play(player: Visitor) -> None:
    assets = kb_before_play(player, "Word search")
    scripts = {url: kb for url, kb in assets.items() if url.endswith(".js")}
    assert any("SearchGame" in url for url in scripts)
    assert 0 < sum(scripts.values()) <= 150
