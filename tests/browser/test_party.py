"""A room full of people, with a host and a big screen."""

import re
from collections.abc import Callable
from typing import Any

import pytest
from playwright.sync_api import Locator, expect

from tests.browser.conftest import PHONE
from tests.browser.layout import fits, is_cut_short
from tests.browser.rooms import HostedRoom, begin, code_of
from tests.browser.visitor import Visitor
from tests.support.api import Client

ADDRESS = "http://192.168.1.20:8080"


def open_player(host: Visitor, name: str) -> Locator:
    host.button("Players").click()
    fold = host.page.get_by_role("dialog").locator("details", has_text=name)
    fold.locator("summary").click()
    return fold


def test_thirty_phones_join_from_the_big_screen_and_play_three_rounds_without_joining_again(
    arrive: Callable[..., Visitor], start_site: Any
) -> None:
    site = start_site(address=ADDRESS, rate_limits=True)
    host, phone, television = arrive(site.url), arrive(site.url, **PHONE), arrive(site.url)
    host.page.goto("/play?plays=no&board=pers/latg/sine/ters")
    host.button("Play with friends").click()
    link = host.field("Invitation link").input_value()
    code = code_of(link)
    assert link == f"{ADDRESS}/r/{code}"
    host.link("Big screen").click()
    qr_code = host.page.get_by_role("img", name="QR code")
    expect(qr_code).to_have_accessible_name(f"QR code of {link}")
    television.page.goto(f"/screen/{code}")

    expect(television.page.get_by_text("Nobody has joined yet")).to_be_visible()
    phone.join(f"/r/{code}", "Pip")
    crowd = [Client(site.url, f"Pupil {number}") for number in range(29)]
    room = crowd[0].get(f"/rooms/{code}")
    for pupil in crowd:
        pupil.act(room, "enter")
    expect(television.people).to_have_count(30)
    expect(television.people.last).to_be_in_viewport(ratio=1)
    expect(television.button("Start")).to_be_hidden()
    expect(phone.field("Options")).to_contain_text("Every word scores")

    total = 0
    for number in (1, 2, 3):
        begin(site, host)
        expect(television.headline).to_have_text(f"Round {number}")
        game = crowd[0].get(f"/rooms/{code}")
        assert number > 1 or game["board"][0] == list("pers")
        board = "/".join(" ".join(row) for row in game["board"])
        solved = crowd[0].post("/solve", board=board)["words"]
        longest_first = sorted(sorted(found["word"] for found in solved), key=len, reverse=True)
        for pupil, word in zip(crowd, longest_first[2:], strict=False):
            pupil.play(game, word)
        phone.find(*longest_first[:2])
        total += int(phone.score.inner_text())
        expect(television.standings.first).to_contain_text("Pip")
        expect(television.standings.nth(29)).to_be_in_viewport(ratio=1)

        site.clock.skip(181)
        expect(phone.headline).to_have_text("You win!")
        expect(host.page.get_by_role("list", name="Best words")).to_be_visible()
        if number < 3:
            host.button("Next round").click()
            expect(host.people).to_have_count(30)
            expect(phone.page.get_by_text("You are taken in when it starts")).to_be_visible()
    expect(television.headline).to_have_text("Pip wins")
    expect(television.standings.first).to_contain_text(f"{total} in total")
    best = television.page.get_by_role("list", name="Best words").get_by_role("listitem")
    expect(best.first).to_contain_text("Pip")


def test_a_child_with_a_handicap_beats_an_adult_and_the_host_allows_a_word(
    arrive: Callable[..., Visitor], site: Any
) -> None:
    adult, child = arrive(site.url), arrive(site.url, **PHONE)
    child.join(adult.open_room("Adult", min_length=4, family="yes"), "Child")
    fold = open_player(adult, "Child")
    fold.get_by_label("3", exact=True).click()
    fold.get_by_label("Never cancelled").click()
    expect(child.people.last).to_contain_text("3+ letters, keeps words")
    adult.button("Close").click()
    begin(site, adult)

    child.find("cat", "star")
    child.enter("tsn")
    expect(child.verdict).to_have_text("That is not in the dictionary")
    adult.enter("cat")
    expect(adult.verdict).to_contain_text("use 4 letters or more")
    adult.find("star")
    site.clock.skip(181)
    expect(adult.headline).to_have_text("Child wins")
    expect(adult.scores).to_have_text(["2 points", "0 points"])
    expect(adult.standings.first).to_contain_text("keeps words")

    expect(child.button("That is a word!")).to_be_hidden()
    adult.button("That is a word!").click()
    adult.button("Allow TSN").click()
    expect(child.scores).to_have_text(["3 points", "0 points"])
    expect(child.page.get_by_text("The host allowed TSN")).to_be_visible()


def test_a_host_pauses_removes_and_locks_and_a_latecomer_joins_the_next_round_in_co_op(
    arrive: Callable[..., Visitor], site: Any
) -> None:
    host, pest, late = arrive(site.url), arrive(site.url), arrive(site.url, **PHONE)
    link = host.open_room("Host")
    pest.join(link, "Pest")
    begin(site, host)
    host.find("cat")
    late.page.goto(link)
    expect(late.page.get_by_text("You have a seat in the next round")).to_be_visible()

    host.button("Pause").click()
    expect(pest.headline).to_have_text("Paused")
    site.clock.skip(600)
    pest.page.reload()
    expect(pest.page.get_by_text(re.compile("stopped at [23]:"))).to_be_visible()
    expect(pest.board).to_be_hidden()
    open_player(host, "Pest").get_by_role("button", name="Remove from the room").click()
    host.button("Remove").click()
    expect(pest.headline).to_have_text("You are out of this room")
    pest.page.goto(link)
    expect(pest.page.get_by_text("The host has removed you")).to_be_visible()
    host.button("Close").click()
    host.button("Lock room").click()
    expect(host.button("Unlock room")).to_be_visible()
    pest.page.context.clear_cookies()
    pest.page.goto(link)
    expect(pest.page.get_by_text("The host has locked this room")).to_be_visible()
    host.button("Resume").click()
    expect(host.words()).to_have_text(["cat"])
    assert host.seconds_left() > 120
    host.finish()

    host.button("Set up next round").click()
    host.button("Options").click()
    host.page.get_by_label("Co-op").check()
    host.field("Your own board").fill("pers/latg/sine/ters")
    host.button("Save options").click()
    begin(site, host)
    late.find("plate")
    expect(host.words("The team\N{RIGHT SINGLE QUOTATION MARK}s words")).to_have_text(["plate"])
    expect(host.page.get_by_role("progressbar")).to_have_attribute("value", "1")
    host.enter("plate")
    expect(host.verdict).to_contain_text(re.compile("(?<!You) already found PLATE"))


@pytest.mark.parametrize("players", [12, 13])
def test_the_big_screen_shows_everybody_with_handicaps_and_under_a_long_headline(
    arrive: Callable[..., Visitor], site: Any, players: int
) -> None:
    room, television = HostedRoom(site, series=3), arrive(site.url)
    pupils = [room.admit(f"Marie-Charlotte {number}") for number in range(players)]
    for pupil in pupils[:2]:
        handicap = f"/games/{room.game['id']}/players/{pupil.id}/handicap"
        room.host.call("PUT", handicap, min_length=5, keeps_words=True)
    television.page.goto(f"/screen/{room.code}")
    game = room.start()
    for pupil in pupils[:2]:
        pupil.play(game, "queue")
    expect(television.scores).to_have_text(["2 points"] * 2 + ["0 points"] * (players - 2))
    expect(television.standings.last).to_be_in_viewport(ratio=1)
    fits(television)
    if players <= 12:
        assert not any(map(is_cut_short, television.standings.locator(".player-name").all()))

    room.finish()
    expect(television.headline).to_contain_text("share the win")
    expect(television.standings.last).to_be_in_viewport(ratio=1)
    fits(television)
