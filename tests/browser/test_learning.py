"""Reasons to come back: the review, practice, the daily board, challenges and the solver."""

import re
from collections.abc import Callable
from typing import Any

from playwright.sync_api import expect

from tests.browser.conftest import PHONE
from tests.browser.dailies import start_a_day, words_in_play
from tests.browser.visitor import Visitor

Arrive = Callable[..., Visitor]


def test_a_player_finishes_the_daily_learns_from_it_practises_and_challenges_a_friend(
    arrive: Arrive, site: Any
) -> None:
    start_a_day(site)
    player, friend = arrive(site.url, **PHONE), arrive(site.url, **PHONE)
    player.page.goto("/")
    player.link("Daily board").tap()
    player.button("Play today\N{RIGHT SINGLE QUOTATION MARK}s board").tap()
    words, board = words_in_play(player), player.read_board()
    had, nearly = next(
        (short, long)
        for short in words
        for long in words
        if short in (long[1:], long[:-1]) or (short != long and sorted(short) == sorted(long))
    )
    player.find(had)
    player.finish()

    expect(player.page.get_by_text("1 day streak")).to_be_visible()
    player.open_sharing()
    expect(player.field("Your result, to share")).to_have_value(
        re.compile(
            rf"^Wordtrail [\d-]+ · \d+ points? · [🟩⬜]+ \d+% of common words "
            rf"{site.url}/daily\?language=en$"
        )
    )
    expect(player.field("Link to this board")).to_have_count(0)
    player.back_to_results()
    player.open_review()
    player.show_answers()
    near = player.page.get_by_role("list", name="Near misses")
    expect(near).to_contain_text(had.upper())
    for more in player.page.get_by_role("button", name=re.compile("^All .* near misses")).all():
        more.tap()
    near.get_by_text(nearly, exact=True).tap()
    expect(player.lit).to_have_count(len(nearly.replace("qu", "q")))

    player.button("Practice my misses").tap()
    on_board = words_in_play(player)
    expect(player.clock).to_have_count(0)
    practising = player.page.request.get("/api/v1/me/misses").json()["items"]
    learnt = next(miss["word"] for miss in practising if miss["word"] in on_board)
    assert learnt in words
    player.find(learnt)
    player.finish()
    player.open_review()
    expect(player.words("Learnt")).to_have_text([learnt])
    player.back_to_results()
    player.open_sharing()
    expect(player.button("Challenge a friend")).to_be_visible()
    expect(player.field("Link to this board")).to_have_count(0)

    player.page.goto("/daily")
    player.link("Review your round").tap()
    player.open_sharing()
    player.button("Challenge a friend").tap()
    friend.page.goto(player.field("Challenge link").input_value())
    friend.field("Your name").fill("Friend")
    friend.button("Save").tap()
    expect(friend.button("Save")).to_be_disabled()
    expect(friend.button("Race the ghost")).to_have_count(0)
    friend.button("Play today\N{RIGHT SINGLE QUOTATION MARK}s board").tap()
    assert friend.read_board() == board
    friend.find(had, nearly)
    friend.finish()
    friend.page.get_by_role("link", name=re.compile("^Back to .* challenge")).tap()
    expect(friend.headline).to_have_text("You win!")
    friend.show_answers()
    expect(friend.words("Only you")).to_have_text([nearly])
    expect(friend.words("Both")).to_have_text([had])
    expect(friend.field("Link to this board")).to_have_count(0)
    expect(friend.page.get_by_role("list", name="Answers")).to_contain_text("Friend")

    player.page.goto("/me")
    expect(player.page.get_by_role("list", name="Answers")).to_contain_text("Friend won by")


def test_a_player_reads_a_definition_the_heat_map_and_their_pace(phone: Visitor) -> None:
    phone.play_solo("cat/###/dog")
    phone.find("dog", "god")
    phone.finish()
    phone.words("Best word missed").tap()
    expect(phone.page.get_by_role("list", name="Meanings of cat")).to_contain_text("feline")
    phone.page.get_by_role("tab", name="Heat map").tap()
    expect(phone.page.locator(".die[style*='--warmth']")).to_have_text(["C", "A", "T"])
    phone.page.get_by_role("tab", name="Pace").tap()
    expect(
        phone.page.get_by_role("img", name=re.compile("over time.*You 2 points"))
    ).to_be_visible()


def test_a_visitor_types_a_board_into_the_solver_pastes_another_and_plays_it(
    phone: Visitor,
) -> None:
    phone.page.goto("/")
    phone.follow_more("Solver")
    phone.field("Tile in row 1, column 1").tap()
    phone.page.keyboard.type("qeueitsnralocdgm")
    phone.page.keyboard.press("Enter")
    phone.words("5 letters").get_by_text("queue", exact=True).tap()
    expect(phone.lit).to_have_text(["Qu", "E", "U", "E"])

    phone.button("Change the board").tap()
    phone.field("Tile in row 1, column 2").tap()
    phone.page.keyboard.type("EX")
    expect(phone.field("Tile in row 1, column 3")).to_have_value("X")
    phone.field("Tile in row 1, column 1").fill("pers/lat/sine")
    expect(phone.page.get_by_role("alert")).to_contain_text(re.compile("row", re.IGNORECASE))
    phone.field("Tile in row 1, column 1").fill("pers/latg/sine/ters")
    phone.button("Play this board").tap()
    assert "".join(phone.read_board()) == "PERSLATGSINETERS"


def test_a_visitor_reads_a_long_trail_on_the_solvers_biggest_board_on_the_smallest_phone(
    phone: Visitor,
) -> None:
    phone.page.set_viewport_size({"width": 320, "height": 640})
    phone.page.goto("/solver?board=" + "/".join(["persatin/latgeros/sinetalm/tersoned"] * 2))
    phone.words("12 letters").get_by_text("penetrations").tap()
    expect(phone.lit).to_have_count(12)
    covered = phone.lit.first.evaluate(
        """(die) => {
            const { left, width } = getComputedStyle(die, "::after");
            return (parseFloat(left) + parseFloat(width)) / die.offsetWidth;
        }"""
    )
    assert covered < 0.35
    expect(phone.button("Play this board")).to_be_hidden()


def test_a_visitor_can_install_the_site_with_its_own_icon(phone: Visitor) -> None:
    phone.page.goto("/daily")
    manifest = phone.page.context.new_cdp_session(phone.page).send("Page.getAppManifest")
    assert manifest["errors"] == []
    for icon in phone.page.request.get(manifest["url"]).json()["icons"]:
        size = phone.page.evaluate(
            """async (src) => {
                const image = await createImageBitmap(await (await fetch(src)).blob());
                return `${image.width}x${image.height}`;
            }""",
            icon["src"],
        )
        assert size == icon["sizes"]
