"""The daily board after its timed try: clearing it, its hidden answers, and the calendar."""

import re
from collections.abc import Callable
from datetime import date, timedelta
from typing import Any

from playwright.sync_api import Locator, expect

from tests.browser.conftest import PHONE
from tests.browser.dailies import find_by_api, play_daily, start_a_day, trace, words_in_play
from tests.browser.playing import open_game
from tests.browser.rooms import sees
from tests.browser.visitor import Visitor
from tests.support.api import Client

Arrive = Callable[..., Visitor]


def today_of(visitor: Visitor) -> date:
    return date.fromisoformat(visitor.page.request.get("/api/v1/daily").json()["date"])


def calendar_day(visitor: Visitor, day: date) -> Locator:
    return visitor.page.get_by_role("button", name=f"{day:%B} {day.day}, {day.year}")


def test_a_player_does_the_daily_and_goes_on_to_clear_it(arrive: Arrive, site: Any) -> None:
    start_a_day(site)
    player = arrive(site.url, **PHONE)
    first, second, *rest, last = play_daily(player)
    trace(player, first)
    player.finish()
    expect(player.button("Clear the board")).to_be_in_viewport(ratio=1)
    player.button("Clear the board").tap()
    trace(player, second)

    player.page.goto("/")
    sees(player, f"{len(rest) + 1} words left to clear")
    sees(player, "1 day streak")
    sees(player, "Back to your clear of")
    player.link("Daily board").tap()
    shared = player.field("Your result, to share")
    expect(shared).to_have_value(re.compile(r"then \d+% cleared"))
    player.button(f"Keep clearing: {len(rest) + 1} words left").tap()
    expect(player.board).to_be_visible()
    find_by_api(player, rest)
    player.enter(last)
    expect(player.headline).to_have_text("Board cleared!")
    player.open_sharing()
    today = today_of(player)
    expect(shared).to_have_value(
        f"Wordtrail {today} · 🟩🟩🟩🟩🟩 cleared ⭐ {site.url}/daily?language=en"
    )

    player.back_to_results()
    player.link("Clear another day").tap()
    expect(calendar_day(player, today)).to_have_accessible_name(re.compile("played, cleared$"))
    expect(calendar_day(player, today)).to_be_in_viewport(ratio=1)
    player.link("Review your round").tap()
    expect(player.words("Best word missed")).to_be_visible()
    player.button("Home").tap()
    sees(player, "Cleared. Back tomorrow!")
    player.follow_more("My profile")
    expect(player.history).to_contain_text(["Daily clear", "daily"])


def test_the_answers_stay_hidden_everywhere_until_they_are_chosen_on_any_device(
    arrive: Arrive, site: Any, ann: Client
) -> None:
    start_a_day(site)
    theirs = ann.post("/daily")
    player = arrive(site.url, **PHONE)
    first, *_, longest = play_daily(player)
    ann.play(theirs, longest)
    ann.act(theirs, "pass")
    player.find(first)
    player.finish()
    results, chips = player.page.url, player.page.locator(".chip-word")
    sees(player, "Hidden until you clear it")
    expect(chips).to_have_text([first])
    player.open_review()
    expect(chips).to_have_text([first])
    expect(player.page.get_by_role("tab")).to_have_count(0)
    expect(player.button("Practice my misses")).to_have_count(0)

    player.page.goto(f"/g/{theirs['id']}?show=review")
    sees(player, "The answers are hidden")
    expect(chips).to_have_count(0)
    with player.page.expect_response("**/me/misses?*"):
        player.page.goto("/me")
    expect(player.history).to_have_count(1)
    expect(player.page.get_by_text("Missed lately")).to_have_count(0)
    player.play_solo()
    player.finish()
    player.open_review()
    player.button("Practice my misses").tap()
    sees(player, "practice words left")
    player.finish()
    expect(player.words("Best word missed")).not_to_have_text([longest])

    laptop = arrive(site.url, storage_state={"cookies": player.page.context.cookies()})
    laptop.page.goto(results)
    laptop.open_review()
    laptop.show_answers()
    player.page.goto(results)
    expect(player.words("Best word missed")).to_be_visible()
    expect(player.button("Clear the board")).to_have_count(0)
    player.page.goto("/me")
    expect(player.button("Practice my misses")).to_be_enabled()


def test_a_try_that_is_left_until_after_midnight_is_cleared_on_its_own_board(
    arrive: Arrive, site: Any
) -> None:
    start_a_day(site)
    player = arrive(site.url, **PHONE)
    words = play_daily(player)
    player.finish()
    expect(player.button("Clear the board")).to_be_visible()
    start_a_day(site)
    player.page.reload()
    sees(player, "Hidden until you clear it")
    player.button("Clear the board").tap()
    assert words_in_play(player) == words
    player.page.goto("/")
    sees(player, "board is ready")


def test_a_ghost_race_on_a_board_that_is_being_cleared_hides_its_answers(
    arrive: Arrive, site: Any, ann: Client
) -> None:
    theirs = ann.act(ann.post("/daily"), "pass")
    start_a_day(site)
    player = arrive(site.url, **PHONE)
    open_game(player, "/daily/clear", day=theirs["daily"])
    player.page.goto(f"/c/{ann.act(theirs, 'challenge')['id']}")
    player.button("Race the ghost").tap()
    player.finish()
    expect(player.page.get_by_role("button", name="Keep clearing")).to_be_visible()
    sees(player, "Hidden until you clear it")
    player.open_review()
    sees(player, "The answers are hidden")
    expect(player.page.locator(".chip-word")).to_have_count(0)
    player.show_answers()
    expect(player.words("Common words").first).to_be_visible()


def test_a_newcomer_clears_a_day_of_last_month_from_the_calendar(arrive: Arrive, site: Any) -> None:
    start_a_day(site)
    player = arrive(site.url, **PHONE)
    player.page.goto("/daily")
    day = today_of(player).replace(day=1) - timedelta(days=1)
    expect(player.button("Later month")).to_be_disabled()
    player.button("Earlier month").tap()
    calendar_day(player, day).tap()
    first, *rest = words_in_play(player)
    player.find(first)
    player.page.go_back()
    expect(calendar_day(player, day)).to_have_accessible_name(re.compile(f"{len(rest)} words left"))
    calendar_day(player, day).tap()
    expect(player.board).to_be_visible()
    find_by_api(player, rest)
    expect(player.headline).to_have_text("Board cleared!")
