"""Sprint, from the home page to its record, and results that lead to the next round."""

import re
from collections.abc import Callable
from typing import Any

from playwright.sync_api import expect

from tests.browser.accounts import record, sign_up
from tests.browser.conftest import PHONE
from tests.browser.dailies import trace, words_in_play
from tests.browser.rooms import rows, sees
from tests.browser.visitor import Visitor

Arrive = Callable[..., Visitor]
# What is left of a 390 px phone under its browser's bars.
SHORT_PHONE = PHONE | {"viewport": {"width": 390, "height": 664}}


def test_a_player_plays_five_sprints_in_a_row_with_one_tap_between_them(
    arrive: Arrive, site: Any
) -> None:
    player = arrive(site.url, **SHORT_PHONE)
    player.page.goto("/")
    expect(player.field("Classic")).to_be_checked()
    player.field("Sprint").tap()
    next_round, boards = player.button("Play solo"), set()
    for _ in range(5):
        expect(next_round).to_be_in_viewport(ratio=1)
        next_round.tap()
        boards.add(tuple(player.read_board()))
        word = next(word for word in words_in_play(player) if len(word) == 4)
        trace(player, word)
        site.clock.skip(81)
        expect(player.headline).to_have_text("You scored 400 points")
        expect(player.words("Your best word")).to_have_text([word])
        for part in (player.words("Best word missed"), player.button("Home")):
            expect(part).to_be_in_viewport(ratio=1)
        next_round = player.button("Play again")
    assert len(boards) == 5

    tab = Visitor(player.page.context.new_page())
    tab.page.goto("/")
    expect(tab.field("Sprint")).to_be_checked()


def test_results_name_the_bots_beaten_and_back_returns_from_the_review(phone: Visitor) -> None:
    phone.play_solo(values="sprint")
    game = phone.page.request.get(phone.page.url.replace("/g/", "/api/v1/games/")).json()
    words = words_in_play(phone)
    score = 0
    while score <= game["par"][0]:
        word = next(word for word in words if len(word) == 4)
        words.remove(word)
        phone.find(word)
        score += 400
    phone.finish()
    expect(rows(phone, "Par")).to_contain_text(["Sprout", "Scout", "Sage"])
    sees(phone, f"Beat Sprout. {game['par'][1] - score:,} points short of Scout.")

    phone.open_review()
    phone.page.get_by_role("tab", name="Heat map").tap()
    phone.page.reload()
    sees(phone, "The redder a tile")
    expect(phone.words("Common words").first).to_be_visible()
    phone.page.go_back()
    phone.open_sharing()
    expect(phone.field("Link to this board")).to_have_value(re.compile("values=sprint"))
    phone.back_to_results()
    phone.open_review()
    phone.button("Replay this board").tap()
    phone.enter("star")
    expect(phone.verdict).to_contain_text("400")


def test_a_sprint_has_its_own_record_and_leaderboard(arrive: Arrive, site: Any) -> None:
    player = arrive(site.url)
    sign_up(player, "Ann")
    player.field("Sprint").check()
    player.button("Play solo").click()
    player.find(next(word for word in words_in_play(player) if len(word) == 4))
    site.clock.skip(81)
    expect(player.button("Play again")).to_be_visible()
    player.link("Ann: my profile").click()
    expect(record(player, "Highest Sprint")).to_have_text("400")
    expect(record(player, "Highest score")).to_have_text("\N{EN DASH}")
    expect(player.history).to_contain_text("Sprint")
    player.link("Leaderboards").click()
    player.page.get_by_role("tab", name="Sprint").click()
    expect(rows(player, "Leaders")).to_contain_text(["Ann(you)400"])


def test_a_host_opens_a_sprint_in_the_lobby_and_turns_it_into_a_classic_round(
    arrive: Arrive, site: Any
) -> None:
    host = arrive(site.url)
    host.page.goto("/lobby")
    host.button("New game").click()
    host.field("Sprint").check()
    host.button("Create game").click()
    settings = host.page.get_by_role("list", name="Options")
    expect(settings).to_contain_text(re.compile("Sprint.*80 seconds.*Every word scores"))
    code = host.field("Invitation link").input_value().rsplit("/", 1)[1]
    tab = Visitor(host.page.context.new_page())
    tab.page.goto("/rooms")
    expect(rows(tab, "My rooms")).to_contain_text(["Sprint"])
    tab.page.goto("/")
    expect(tab.link(f"Back to your room {code}")).to_be_visible()
    host.button("Options").click()
    expect(host.field("Sprint")).to_be_checked()
    host.field("Classic").check()
    host.button("Save options").click()
    expect(settings).to_contain_text(re.compile("Classic.*3 minutes.*cancel outListed"))
