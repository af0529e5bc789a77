"""A classic round on a phone: the board is the screen, a find is felt, and par is in sight."""

from collections.abc import Callable
from typing import Any

import pytest
from playwright.sync_api import expect

from tests.browser.auditing import faults_on
from tests.browser.conftest import PHONE
from tests.browser.large_text import large_text_faults
from tests.browser.live import start_a_round
from tests.browser.playing import open_game, open_solo, post
from tests.browser.visitor import Visitor
from tests.support.api import BOARD_A, Client

Arrive = Callable[..., Visitor]

RICH_BOARD = "pers/latg/sine/ters"
CAT = [(3, 0), (2, 1), (1, 1)]
MARIGOLD, GREY = "rgb(255, 185, 41)", "rgb(170, 180, 179)"
WATCH_EFFECTS = """
    window.buzzes = [];
    navigator.vibrate = (pattern) => buzzes.push(pattern);
    window.flown = [];
    new MutationObserver((changes) => {
        for (const node of changes.flatMap(({ addedNodes }) => [...addedNodes]))
            if (node.matches?.(".flying-points, .spark")) flown.push(node.dataset.text ?? "spark");
    }).observe(document, { childList: true, subtree: true });
"""


def words_on(player: Visitor, board: str) -> list[str]:
    """Longest first."""
    return [found["word"] for found in post(player, "/solve", board=board)["words"]]


@pytest.mark.parametrize(("width", "height"), [(390, 844), (390, 664), (320, 568)])
def test_the_board_fills_a_phones_width_and_stays_put_as_words_come(
    phone: Visitor, width: int, height: int
) -> None:
    phone.page.set_viewport_size({"width": width, "height": height})
    game = open_solo(phone, RICH_BOARD, values="sprint", seconds=600)
    expect(phone.entry).not_to_be_focused()
    before = phone.board.bounding_box()
    assert before
    assert before["width"] > 0.88 * width
    for word in words_on(phone, RICH_BOARD)[:25]:
        post(phone, f"/games/{game['id']}/words", word=word)
    expect(phone.words()).to_have_count(25)
    assert len(phone.score.inner_text()) == len("12,345")
    assert phone.board.bounding_box() == before
    par = phone.page.get_by_role("list", name="Par")
    for part in (phone.board, phone.clock, phone.score, phone.entry, par):
        expect(part).to_be_in_viewport(ratio=1)


def test_a_laptop_shows_the_buttons_under_the_board_with_a_bar_above_it(
    arrive: Arrive, site: Any
) -> None:
    player = arrive(site.url)
    done = player.button("I\N{RIGHT SINGLE QUOTATION MARK}m done")
    open_solo(player, RICH_BOARD)
    expect(player.page.get_by_role("list", name="Par")).to_be_visible()
    expect(done).to_be_in_viewport(ratio=1)
    start_a_round(site)
    player.page.goto("/live")
    expect(player.page.get_by_text("of 5")).to_be_visible()
    expect(done).to_be_in_viewport(ratio=1)


def test_a_button_that_fails_says_so_above_the_clock_and_the_board(phone: Visitor) -> None:
    phone.page.set_viewport_size({"width": 320, "height": 568})
    open_solo(phone, RICH_BOARD)
    phone.page.route("**/pause", lambda route: route.abort())
    phone.button("Pause").tap()
    message = phone.page.get_by_text("cannot be reached").bounding_box()
    for part in (phone.clock, phone.score, phone.board):
        assert message["y"] + message["height"] < part.bounding_box()["y"]


def test_a_hint_is_in_sight_on_a_short_phone_and_leaves_the_board_put(phone: Visitor) -> None:
    phone.page.set_viewport_size({"width": 390, "height": 664})
    open_solo(phone, BOARD_A, seconds=0)
    before = phone.board.bounding_box()
    phone.button("Hint").tap()
    phone.enter("zzz")
    expect(phone.verdict).to_contain_text("not on the board")
    expect(phone.page.get_by_text("Look for")).to_be_in_viewport(ratio=1)
    assert phone.board.bounding_box() == before


def test_the_whole_board_is_in_sight_on_a_phone_with_text_at_200_percent(phone: Visitor) -> None:
    browser = phone.page.context.new_cdp_session(phone.page)
    browser.send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    open_solo(phone, RICH_BOARD, values="sprint")
    for width, height in [(320, 568), (390, 844), (390, 664)]:
        phone.page.set_viewport_size({"width": width, "height": height})
        for part in (phone.board, phone.clock, phone.score):
            expect(part).to_be_in_viewport(ratio=1)
    phone.page.goto(f"/g/{post(phone, '/daily/clear', day='2020-01-01')['id']}")
    expect(phone.board).to_be_in_viewport(ratio=1)


def test_a_newcomer_is_shown_the_gesture_until_they_find_a_word(phone: Visitor) -> None:
    open_solo(phone, BOARD_A)
    advice = phone.page.get_by_text("through letters that touch")
    expect(advice).to_be_in_viewport(ratio=1)
    expect(phone.lit).to_have_count(0)
    phone.swipe(*CAT)
    expect(phone.verdict).to_have_text("CAT scores 1 point")
    expect(phone.words()).to_have_text(["cat"])
    phone.page.reload()
    expect(phone.board).to_be_visible()
    expect(advice).to_have_count(0)


def test_a_word_already_found_turns_grey_before_the_drag_ends(player: Visitor) -> None:
    open_solo(player, BOARD_A)
    player.find("cat")
    first_face, mouse = player.tile(*CAT[0]).locator(".die-face"), player.page.mouse
    start, *rest = player.points(*CAT, (1, 2))
    mouse.move(*start)
    mouse.down()
    for point, spelt, colour in zip(
        rest, ["ca", "cat", "cats"], [MARIGOLD, GREY, MARIGOLD], strict=True
    ):
        mouse.move(*point)
        expect(player.entry).to_have_value(spelt)
        expect(first_face).to_have_css("background-color", colour)
        expect(player.entry).to_have_css("background-color", colour)


def test_points_fly_and_the_phone_ticks_unless_motion_is_reduced(phone: Visitor) -> None:
    page = phone.page
    page.add_init_script(WATCH_EFFECTS)
    open_solo(phone, BOARD_A, values="sprint")
    phone.swipe((2, 0), (2, 1), (1, 1))
    expect(phone.verdict).to_contain_text("RAT scores")
    assert page.evaluate("[flown, buzzes]") == [[], []]

    # Measured first, since the dice roll in again once they may move.
    points = phone.points(*CAT)
    page.emulate_media(reduced_motion="no-preference")
    phone.touch_along(points)
    expect(phone.verdict).to_contain_text("CAT scores")
    assert page.evaluate("flown") == ["+100"]
    assert page.evaluate("buzzes.length") == len(CAT) + 1
    phone.find("quiets")
    assert page.evaluate("flown.slice(1, 3)") == ["Great! +1,400", "spark"]
    expect(page.locator(".flying-points, .spark")).to_have_count(0)


def test_the_next_par_is_in_sight_and_beating_one_is_announced_once(phone: Visitor) -> None:
    game = open_solo(phone, RICH_BOARD, values="sprint")
    sprout, scout, _ = game["par"]
    goal = phone.page.get_by_role("list", name="Par").locator("[aria-current]")
    news = phone.page.get_by_text("You beat Sprout!")
    expect(goal).to_have_text(f"Beat Sprout {sprout:,}")
    assert [*faults_on(phone, "par"), *large_text_faults(phone.page)] == []
    words, score = iter(reversed(words_on(phone, RICH_BOARD))), 0
    while score <= sprout:
        score += post(phone, f"/games/{game['id']}/words", word=next(words))["points"]
    expect(news).to_be_visible()
    expect(goal).to_have_text(f"Beat Scout {scout:,}")
    phone.page.reload()
    expect(goal).to_have_text(f"Beat Scout {scout:,}")
    assert news.count() == 0


def test_namesakes_keep_their_marks_during_play(arrive: Arrive, site: Any) -> None:
    phone = arrive(site.url, **PHONE)
    game = open_game(phone, "/games", mode="classic", max_players=2)
    Client(site.url, "Sam").act(game, "join")
    site.clock.skip(3)
    expect(phone.board).to_be_visible()
    expect(phone.standings.get_by_text("#2")).to_have_css("clip-path", "none")
