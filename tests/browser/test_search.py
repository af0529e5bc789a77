"""The turn-based word search."""

import re
from collections.abc import Callable
from typing import Any

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import PHONE
from tests.browser.searching import (
    METALS,
    capsules,
    ends_of,
    join_as_second,
    letters,
    pass_for_good,
    play_search,
)
from tests.browser.visitor import Visitor
from tests.support.api import Client
from wordtrail.stomp.heart import SILENT_BEATS


def test_a_player_drags_taps_and_types_words_and_they_stay_on_the_grid(phone: Visitor) -> None:
    play_search(phone)
    expect(phone.page.get_by_text("4 planted words left")).to_be_visible()
    first, (row, column) = ends_of(phone, "neon")
    phone.swipe(first, (row + 0.4, column - 0.3))
    expect(phone.verdict).to_have_text("NEON scores 8 points")

    first, last = ends_of(phone, "iron")
    phone.tile(*first).tap()
    phone.tile(*last).tap()
    expect(phone.entry).to_have_value("iron")
    phone.tile(*last).tap()
    expect(phone.verdict).to_have_text("IRON scores 8 points")

    phone.find("gold", "old")
    expect(phone.score).to_have_text("27")
    expect(capsules(phone)).to_have_count(3)
    expect(capsules(phone, "accidental")).to_have_count(1)
    expect(phone.page.get_by_role("list", name="Still hidden")).to_contain_text("4 letters")
    phone.enter("zinc")
    expect(phone.headline).to_have_text("You scored 35 points")


def test_a_player_is_asked_before_passing_and_then_sees_the_planted_words(player: Visitor) -> None:
    play_search(player)
    board = letters(player).all_text_contents()
    player.button("Pass").click()
    player.button("Keep playing").click()
    player.find("neon")
    pass_for_good(player)
    player.open_review()
    expect(player.words("Planted words")).to_have_text(["gold", "iron", "zinc"])
    expect(capsules(player, "missed")).to_have_count(3)
    player.button("Replay this board").click()
    expect(letters(player)).to_have_text(board)


def test_a_teacher_whose_word_does_not_fit_is_told_which_and_keeps_the_list(
    player: Visitor,
) -> None:
    player.page.goto("/")
    player.page.get_by_label("Word search").check()
    player.page.get_by_text("Options").click()
    player.page.get_by_label("Grid size").fill("8")
    player.page.get_by_label("Turns each").fill("5")
    player.page.get_by_label("Show words").check()
    words = player.page.get_by_label("Your own words")
    words.fill("NEON\nIRON\nGOLD\nZINC\nRUTHERFORDIUM")
    player.field("Any word").check()
    player.button("Play with friends").click()
    expect(player.page.get_by_role("alert")).to_contain_text("no room for RUTHERFORDIUM.")

    words.fill(words.input_value().removesuffix("RUTHERFORDIUM"))
    player.button("Play solo").click()
    expect(player.words("Still hidden")).to_have_text(["gold", "iron", "neon", "zinc"])
    expect(letters(player)).to_have_count(64)
    expect(player.page.get_by_text("You have 5 turns")).to_be_visible()
    player.find("zinc")
    expect(player.page.get_by_text("You have 4 turns")).to_be_visible()


def test_a_player_on_a_320_pixel_phone_reads_and_plays_the_whole_grid(
    arrive: Callable[..., Visitor],
) -> None:
    player = arrive(**PHONE | {"viewport": {"width": 320, "height": 568}})
    play_search(player)
    expect(letters(player)).to_have_count(15 * 15)
    expect(player.board).to_be_in_viewport(ratio=1)
    assert player.page.evaluate("document.documentElement.scrollWidth") <= 320
    assert letters(player).evaluate_all(
        """letters => letters.every(letter => letter.offsetWidth >= 19
            && parseFloat(getComputedStyle(letter).fontSize) >= 14
            && letter.scrollWidth <= letter.clientWidth)"""
    )
    for word in METALS["words"].split(",")[:3]:
        player.swipe(*ends_of(player, word))
        expect(player.verdict).to_have_text(f"{word.upper()} scores 8 points")
    assert player.page.evaluate("scrollY") == 0


def test_a_player_on_a_small_phone_zooms_in_scrolls_the_grid_and_taps_big_letters(
    arrive: Callable[..., Visitor],
) -> None:
    player = arrive(**PHONE | {"viewport": {"width": 320, "height": 568}})
    play_search(player, size=20)
    first, last = ends_of(player, "gold")
    player.tile(*first).tap()
    player.button("Zoom").tap()
    expect(player.tile(*first)).to_be_in_viewport(ratio=1)
    assert player.tile(*first).evaluate("letter => letter.offsetWidth") >= 40
    assert player.page.evaluate("document.documentElement.scrollWidth") <= 320

    player.tile(*last).tap()
    sheet = player.page.locator(".grid-sheet")
    scrolled = sheet.evaluate("sheet => sheet.scrollLeft")
    ((x, y),) = player.points(last)
    player.touch_along([(x + (step if scrolled else -step), y) for step in range(0, 60, 10)])
    expect(sheet).not_to_have_js_property("scrollLeft", scrolled)
    expect(player.entry).to_have_value("gold")
    # Not a tap, which might be spent on stopping the grid as it coasts.
    player.button("Submit").click()
    expect(player.verdict).to_have_text("GOLD scores 8 points")


@pytest.mark.parametrize(("width", "height"), [(320, 568), (720, 405)])
def test_a_player_on_a_short_phone_or_a_zoomed_page_sees_the_whole_grid_and_the_clock(
    arrive: Callable[..., Visitor], site: Any, ann: Client, width: int, height: int
) -> None:
    player = arrive(site.url, **PHONE | {"viewport": {"width": width, "height": height}})
    join_as_second(player, site, ann, race=True)
    player.swipe(*ends_of(player, "neon"))
    expect(player.verdict).to_have_text("NEON scores 8 points")
    for part in (player.board, player.clock, player.verdict):
        expect(part).to_be_in_viewport(ratio=1)


def test_a_player_in_a_background_tab_stays_connected_and_is_called_by_its_title(
    arrive: Callable[..., Visitor], site: Any, ann: Client
) -> None:
    player, sent = arrive(site.url), []
    player.page.on("websocket", lambda ws: ws.on("framesent", lambda frame: sent.append(frame)))
    player.page.clock.install()
    game = join_as_second(player, site, ann)
    expect(player.page).to_have_title(re.compile("^Ann.s turn"))

    player.stop_timers()
    ann.play(game, "neon")
    expect(player.page).to_have_title(re.compile("Your turn"))
    # Such a tab's timers fire once a minute, and may just have missed a beat.
    beat_ms = int(re.findall(r"heart-beat:(\d+)", "".join(sent))[0])
    assert SILENT_BEATS * beat_ms > 60_000 + beat_ms


def test_a_player_readies_a_word_out_of_turn_and_hears_how_each_turn_ended(
    arrive: Callable[..., Visitor], site: Any, ann: Client
) -> None:
    player = arrive(site.url)
    game = join_as_second(player, site, ann)
    player.enter("gold")
    expect(player.button("Submit")).to_be_disabled()
    expect(player.button("Pass")).to_be_hidden()
    ann.play(game, "qqq")
    expect(player.page.get_by_text("Ann missed: not on the board")).to_be_visible()
    player.button("Submit").click()
    expect(player.verdict).to_have_text("GOLD scores 8 points")

    ann.play(game, "neon")
    expect(player.headline).to_have_text("Your turn")
    assert 50 <= player.seconds_left() <= 60
    player.enter("neon")
    expect(player.verdict).to_have_text("Ann already found NEON")
    site.clock.skip(60)
    expect(player.page.get_by_text("You ran out of time")).to_be_visible()
    expect(player.page).to_have_title(re.compile("^Ann.s turn"))


def test_a_newcomer_who_chose_the_search_reads_how_to_play_it(player: Visitor) -> None:
    player.page.goto("/")
    player.page.get_by_label("Word search").check()
    player.link("How to play").click()
    expect(player.page.get_by_role("heading", name="One word a turn")).to_be_visible()
    player.page.get_by_label("Classic").check()
    expect(player.page.get_by_role("heading", name="Longer words score more")).to_be_visible()
