"""Getting a word in, by key, finger and mouse, and hearing what became of it."""

from collections.abc import Callable
from typing import Any

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import Visitor
from tests.support.api import BOARD_A, Client


def test_a_player_finds_that_qu_is_one_tile_and_two_letters(player: Visitor) -> None:
    player.play_solo()
    for key in "qu":
        player.page.keyboard.press(key)
        expect(player.lit).to_have_text(["Qu"])
    player.page.keyboard.type("eue")
    expect(player.lit).to_have_text(["Qu", "E", "U", "E"])
    player.page.keyboard.press("Enter")
    expect(player.verdict).to_have_text("QUEUE scores 2 points")
    player.enter("quit")
    expect(player.verdict).to_have_text("QUIT scores 1 point")
    player.enter("qit")
    expect(player.verdict).to_have_text("QIT is not on the board")


def test_a_player_is_told_in_words_why_each_word_was_refused(player: Visitor) -> None:
    player.play_solo()
    for word, verdict in [
        ("it", "IT is too short: use 3 letters or more"),
        ("dog", "DOG is not on the board"),
        ("tat", "TAT is not on the board"),
        ("tsn", "TSN is not in the dictionary"),
        ("cat", "CAT scores 1 point"),
        ("cat", "You already found CAT"),
    ]:
        player.enter(word)
        expect(player.verdict).to_have_text(verdict)
    expect(player.score).to_have_text("1")


def test_a_player_scores_long_words_modern_words_and_both_spellings(player: Visitor) -> None:
    player.play_solo("impr/isse/onga/teer")
    player.find("impression")
    expect(player.score).to_have_text("11")
    player.play_solo("colo/zeru/ntob/asim")
    player.find("color", "colour", "bot", "zen")


def test_a_player_who_types_a_digit_cannot_submit_until_it_is_removed(player: Visitor) -> None:
    player.play_solo()
    player.page.keyboard.type("cat7\n")
    expect(player.verdict).to_contain_text("Letters only")
    expect(player.button("Submit")).to_be_disabled()
    player.page.keyboard.press("Backspace")
    expect(player.verdict).to_be_empty()
    player.button("Submit").click()
    expect(player.score).to_have_text("1")


def test_a_player_swipes_fast_cuts_corners_and_slides_back(phone: Visitor) -> None:
    # Short enough to scroll, were a swipe allowed to.
    phone.page.set_viewport_size({"width": 390, "height": 560})
    phone.play_solo()
    phone.swipe((0, 0), (0, 3))
    expect(phone.verdict).to_have_text("QUEUE scores 2 points")
    phone.swipe((3, 0), (2.65, 0.65), (2, 1), (1, 1))
    expect(phone.verdict).to_have_text("CAT scores 1 point")
    phone.swipe((1, 2), (1, 1), (2, 1), (2, 2), (2, 1), (2, 0))
    expect(phone.verdict).to_have_text("STAR scores 1 point")
    assert phone.page.evaluate("scrollY") == 0
    # The first tap after a swipe is not spent on stopping a fling.
    phone.swipe((0, 0), (0, 3))
    phone.button("Pause").tap()
    expect(phone.headline).to_have_text("Paused")


def test_a_newcomer_learns_that_tiles_must_touch_and_taps_out_a_word(phone: Visitor) -> None:
    phone.play_solo()
    phone.tile(3, 1).tap()
    phone.tile(2, 3).tap()
    expect(phone.verdict).to_contain_text("Tiles must touch")
    phone.button("Clear").tap()
    expect(phone.verdict).to_be_empty()
    for place in [(3, 0), (2, 1), (1, 1), (1, 1)]:
        phone.tile(*place).tap()
    expect(phone.verdict).to_have_text("CAT scores 1 point")


def test_a_player_turns_the_board_and_drags_a_word_where_it_now_lies(player: Visitor) -> None:
    player.play_solo()
    player.button("Rotate").click()
    assert player.read_board()[:4] == ["C", "R", "I", "Qu"]
    first, last = player.points((0, 3), (3, 3))
    player.page.mouse.move(*first)
    player.page.mouse.down()
    player.page.mouse.move(*last)
    player.page.mouse.up()
    expect(player.verdict).to_have_text("QUEUE scores 2 points")


def test_a_player_with_only_a_keyboard_and_a_screen_reader_scores(player: Visitor) -> None:
    player.play_solo()
    keyboard = player.page.keyboard
    keyboard.press("Tab")
    expect(player.page.locator(":focus")).to_have_accessible_name("Qu, row 1, column 1")
    for key in ["Enter", "ArrowDown", "Enter", "ArrowRight", "Enter", "Enter"]:
        keyboard.press(key)
    expect(player.page.get_by_role("status")).to_have_text("QUIT scores 1 point")
    announced = player.page.locator("[aria-live], [role=status], [role=alert]")
    expect(announced.get_by_role("timer")).to_have_count(0)
    keyboard.type("cat\n")
    expect(player.score).to_have_text("2")


# At 200% zoom a 1280x720 window has half as many CSS pixels each way.
@pytest.mark.parametrize(("width", "height"), [(320, 568), (640, 360)], ids=["narrow", "zoomed"])
def test_a_player_on_a_small_screen_can_read_and_tap_the_biggest_board(
    arrive: Callable[..., Visitor], width: int, height: int
) -> None:
    player = arrive(viewport={"width": width, "height": height})
    player.play_solo(
        "Qu E U E Th # / I T S N E R / R A L O In W / C D G M A M / W W He An E S / # A B S T A"
    )
    assert player.page.evaluate("document.documentElement.scrollWidth") <= width
    for face in player.letters.evaluate_all(
        """faces => faces.map(face => ({
            size: parseFloat(getComputedStyle(face).fontSize),
            clipped: face.scrollWidth > face.clientWidth,
            target: face.parentElement.offsetWidth,
        }))"""
    ):
        assert face["size"] >= 18
        assert face["target"] >= 44
        assert not face["clipped"]
    for part in (player.board, player.clock, player.entry):
        expect(part).to_be_in_viewport(ratio=1)
    for place in [(4, 5), (5, 4), (4, 4), (3, 5), (3, 5)]:
        player.tile(*place).click()
    expect(player.verdict).to_have_text("STEM scores 1 point")
    player.words().scroll_into_view_if_needed()
    player.finish()
    expect(player.headline).to_have_text("You scored 1 point")
    player.page.wait_for_function("scrollY === 0")


def test_a_player_keeps_a_still_board_while_the_clock_ticks_and_a_rival_scores(
    arrive: Callable[..., Visitor], site: Any, ann: Client
) -> None:
    player, game = arrive(site.url), ann.create(max_players=2, board=BOARD_A)
    player.page.goto(f"/r/{game['room']['code']}")
    expect(player.headline).to_have_text("Get ready")
    site.clock.skip(3)
    changes = player.board.evaluate_handle(
        """(board) => {
            const changes = [];
            new MutationObserver((seen) => changes.push(...seen.map(({ type }) => type))).observe(
                board.closest(".table-board"),
                { subtree: true, childList: true, attributes: true, characterData: true },
            );
            return changes;
        }"""
    )
    ann.play(game, "queue")
    expect(player.scores.first).to_contain_text("2")
    expect(player.clock).not_to_have_text(player.clock.inner_text())
    assert changes.json_value() == []
    player.tile(0, 0).click()
    expect(player.lit).to_have_count(1)
    assert changes.json_value() != []
