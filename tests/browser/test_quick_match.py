"""Playing strangers and bots."""

import re
from collections.abc import Callable
from typing import Any

import pytest
from playwright.sync_api import expect

from tests.browser.accounts import best_word, record, sign_up
from tests.browser.searching import METALS
from tests.browser.visitor import Visitor
from tests.support.api import Client
from tests.support.servers import eventually


def ticket_of(visitor: Visitor) -> dict[str, Any]:
    return visitor.page.context.request.get("/api/v1/queue").json()


def queue_up(visitor: Visitor) -> None:
    visitor.link("Quick match").click()
    eventually(lambda: ticket_of(visitor).get("waiting"))


def test_two_people_sign_up_are_paired_and_find_the_match_in_their_profiles(
    arrive: Callable[..., Visitor], site: Any, visitor: Client
) -> None:
    ann, bob = both = arrive(site.url), arrive(site.url)
    sign_up(ann, "Ann")
    sign_up(bob, "Bob")
    for player in both:
        player.link("Quick match").click()
    expect(ann.page.get_by_text("You play Bob")).to_be_visible()
    site.clock.skip(3)
    word = best_word(ann, visitor)
    ann.find(word)
    points = ann.score.inner_text()
    ann.finish()
    bob.finish()

    ratings = []
    for player, result, sign, win_rate, highest in [
        (ann, "Won", "+", "100%", points),
        (bob, "Lost", "\N{MINUS SIGN}", "0%", "0"),
    ]:
        news = player.page.get_by_role("link", name="Your rating")
        rating, change = news.text_content().split()[2:]
        assert change.startswith(sign)
        ratings.append(rating)
        news.click()
        expect(record(player, "Win rate")).to_have_text(win_rate)
        expect(record(player, "Highest score")).to_have_text(highest)
        expect(player.page.get_by_text(f"{rating}? Provisional rating")).to_be_visible()
        expect(player.page.get_by_role("img", name=f"from 1500 to {rating}")).to_be_visible()
        for fact in (result, f"{rating} {change}"):
            expect(player.history).to_contain_text(fact)

    bob.history.click()
    bob.link("Ann").click()
    expect(record(bob, "Longest word")).to_have_text(word.upper())
    bob.link("Leaderboards").click()
    leaders = bob.page.get_by_role("list", name="Leaders").get_by_role("listitem")
    expect(leaders).to_contain_text([f"Ann{ratings[0]}", f"Bob(you){ratings[1]}"])
    bob.field("Word search").check()
    expect(bob.page.get_by_text("Nobody yet")).to_be_visible()


def test_a_player_alone_on_the_server_gets_a_bot_and_ranks_last_for_leaving(
    arrive: Callable[..., Visitor], site: Any, visitor: Client
) -> None:
    player = arrive(site.url)
    player.page.goto("/")
    queue_up(player)
    site.clock.skip(14)
    expect(player.page.get_by_text("You play Scout (bot)")).to_be_visible()
    site.clock.skip(3)
    player.find(best_word(player, visitor))
    match = player.page.url

    player.button("Leave").click()
    expect(player.page.get_by_role("dialog")).to_contain_text("ranks you last")
    player.button("Yes, leave").click()
    expect(player.link("Quick match")).to_be_visible()
    player.page.goto(match)
    expect(player.headline).to_have_text("Scout (bot) wins")
    expect(player.standings.first.get_by_text("bot", exact=True)).to_be_visible()
    expect(player.standings.get_by_role("link")).to_have_count(1)


def test_a_player_who_will_not_wait_plays_a_bot_now(
    arrive: Callable[..., Visitor], site: Any
) -> None:
    player = arrive(site.url)
    with site.clock.stopped():
        player.page.goto("/quick/classic")
        player.button("Play a bot now").click()
        expect(player.page.get_by_text("You play Scout (bot)")).to_be_visible()


@pytest.mark.parametrize(("role", "name"), [("button", "Home"), ("link", "New match")])
def test_leaving_the_results_withdraws_a_request_for_a_rematch(
    arrive: Callable[..., Visitor], site: Any, role: Any, name: str
) -> None:
    ann, bob = both = arrive(site.url), arrive(site.url)
    for player in both:
        player.page.goto("/quick/classic")
    expect(ann.headline).to_have_text("Get ready")
    site.clock.skip(3)
    for player in both:
        player.finish()
    ann.button("Rematch").click()
    expect(ann.headline).to_have_text("Rematch")
    ann.page.go_back()
    for player in both:
        expect(player.page.get_by_text("asked for a rematch")).to_be_visible()
    ann.page.get_by_role(role, name=name).click()
    expect(bob.page.get_by_text("asked for a rematch")).to_have_count(0)
    expect(bob.page.get_by_text("Your rival has left")).to_be_visible()


def test_a_player_who_cancels_or_goes_elsewhere_is_no_longer_waiting(
    arrive: Callable[..., Visitor], site: Any
) -> None:
    player = arrive(site.url)
    for go in (player.button("Cancel").click, lambda: player.page.goto("/how-to-play")):
        player.page.goto("/")
        player.field("Word search").check()
        queue_up(player)
        assert ticket_of(player)["mode"] == "search"
        # With time standing still, the wait can end in no other way.
        with site.clock.stopped():
            go()
            eventually(lambda: not ticket_of(player)["waiting"])


def test_a_host_chooses_a_bot_to_play_and_is_warned_before_a_third_turn_without_a_word(
    arrive: Callable[..., Visitor], site: Any
) -> None:
    host = arrive(site.url)
    # More words than the bot can find in its two turns.
    host.open_room("Host", board="", **METALS)
    host.button("Hard").click()
    host.button("Easy").click()
    host.button("Remove Sage").click()
    expect(host.people).to_have_text([re.compile("Host"), "Sproutbot"])
    host.button("Start").click()
    expect(host.headline).to_have_text("Get ready")
    site.clock.skip(3)

    warning = host.page.get_by_text("Find a word next, or you are out")
    for _ in range(2):
        expect(host.headline).to_have_text("Your turn")
        expect(warning).to_be_hidden()
        host.enter("zzzzz")
        expect(host.headline).to_contain_text("Sprout (bot)")
        site.clock.skip(7)
    expect(host.headline).to_have_text("Your last chance")
    expect(warning).to_be_visible()
    host.enter("zzzzz")
    expect(host.verdict).to_contain_text("You are out")
    expect(warning).to_be_hidden()
