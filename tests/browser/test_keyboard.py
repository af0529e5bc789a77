"""Whole games, from the home page to the next round, with no pointer."""

from collections.abc import Callable
from typing import Any

from playwright.sync_api import expect

from tests.browser.keys import mark, press, tab_to
from tests.browser.searching import METALS, capsules, ends_of
from tests.browser.visitor import QUEUE_BOARD, Visitor
from tests.support.api import Client

DONE = "I\N{RIGHT SINGLE QUOTATION MARK}m done"


def start_from_home(player: Visitor, button: str, options: dict[str, str]) -> None:
    press(player.page.locator("summary", has_text="Options"))
    for label, text in options.items():
        tab_to(player.page.get_by_label(label))
        player.page.keyboard.type(text)
    press(player.button(button))


def test_a_player_plays_classic_reads_the_results_and_plays_again(player: Visitor) -> None:
    keyboard = player.page.keyboard
    player.page.goto("/")
    start_from_home(player, "Play solo", {"Your own board": QUEUE_BOARD})
    expect(player.entry).to_be_focused()
    keyboard.type("queue")
    press(player.button("Submit"))
    expect(player.entry).to_be_focused()
    mark(player, (3, 0), (2, 1), (1, 1), (1, 1))
    expect(player.verdict).to_have_text("CAT scores 1 point")

    keyboard.type("sta")
    press(player.button("Pause"))
    expect(player.button("Resume")).to_be_focused()
    keyboard.press("Enter")
    expect(player.entry).to_be_focused()
    keyboard.type("r\n")
    expect(player.verdict).to_have_text("STAR scores 1 point")
    press(player.button(DONE), player.button("Finish"))

    expect(player.headline).to_have_text("You scored 4 points")
    expect(player.page.get_by_role("main")).to_be_focused()
    press(player.button("Review"))
    near = player.page.get_by_role("list", name="Near misses")
    press(near.get_by_role("button").first)
    expect(player.lit.first).to_be_in_viewport()
    press(player.button("Results"))
    press(player.button("Play again"))
    expect(player.entry).to_be_focused()


def test_a_host_plays_a_search_in_turns_and_opens_the_next_round(
    arrive: Callable[..., Visitor], site: Any, ann: Client
) -> None:
    player = arrive(site.url, viewport={"width": 390, "height": 664})
    keyboard = player.page.keyboard
    player.page.goto("/")
    tab_to(player.field("Classic"))
    keyboard.press("ArrowRight")
    keyboard.press("ArrowRight")
    start_from_home(
        player, "Play with friends", {"Your own words": METALS["words"], "Seed": METALS["seed"]}
    )
    code = player.field("Invitation link").input_value().rsplit("/", 1)[1]
    game = ann.act(ann.get(f"/rooms/{code}"), "join")
    expect(player.people).to_have_count(2)
    press(player.button("Settings"), player.button("Save settings"))
    expect(player.button("Settings")).to_be_focused()
    press(player.button("Start"))
    expect(player.headline).to_have_text("Get ready")
    site.clock.skip(3)

    expect(player.headline).to_have_text("Your turn")
    expect(player.entry).to_be_focused()
    first, last = ends_of(player, "gold")
    mark(player, first, last, last)
    expect(player.verdict).to_have_text("You found GOLD")
    ann.play(game, "qqq", path=[[0, 0], [0, 1], [0, 2]])
    press(player.button("Pass"), player.button("Yes, pass"))
    expect(player.verdict).to_be_focused()
    ann.act(game, "pass")

    expect(player.headline).to_have_text("You win!")
    press(player.button("Review"))
    press(player.page.get_by_role("list", name="Planted words").get_by_role("button").last)
    expect(capsules(player, "chosen")).to_be_in_viewport()
    press(player.button("Results"))
    press(player.button("Play again"))
    expect(player.headline).to_have_text("Round 2")


def test_a_player_in_a_crowd_tabs_through_the_names_and_sees_each(
    arrive: Callable[..., Visitor], site: Any, ann: Client
) -> None:
    player, game = arrive(site.url), ann.create(max_players=20)
    for number in range(10):
        Client(site.url, f"Pupil {number}").act(game, "join")
    player.page.goto(f"/g/{game['id']}")
    press(player.button("Take a seat"))
    expect(player.page.get_by_text("Waiting for the host")).to_be_focused()
    tab_to(player.people.first.get_by_role("link"))
    ann.act(game, "start")
    site.clock.skip(3)
    expect(player.board).to_be_visible()
    site.clock.skip(181)
    tab_to(player.button("Play again"))


def test_a_host_skips_a_crowd_of_names_in_the_room_and_in_the_results(
    arrive: Callable[..., Visitor], site: Any
) -> None:
    player = arrive(site.url)
    skip = player.button("Skip to the last name")
    code = player.open_room("Host", scoring="all").rsplit("/", 1)[1]
    for number in range(29):
        pupil = Client(site.url, f"Pupil {number}")
        pupil.act(pupil.get(f"/rooms/{code}"), "join")
    player.page.get_by_role("button", name="Easy").click()
    expect(player.people).to_have_count(31)
    card = player.page.locator("section", has=skip)
    height = card.evaluate("card => card.offsetHeight")
    tab_to(skip)
    assert card.evaluate("card => card.offsetHeight") == height
    press(skip)
    expect(player.link("Pupil 28")).to_be_focused()
    press(player.button("Start"))
    expect(player.headline).to_have_text("Get ready")
    site.clock.skip(3)
    expect(player.board).to_be_visible()
    site.clock.skip(181)
    press(skip)
    expect(player.link("Pupil 28")).to_be_focused()
    expect(player.link("Pupil 28")).to_be_in_viewport()


def test_enter_in_an_option_for_friends_opens_a_room(player: Visitor) -> None:
    player.page.goto("/")
    press(player.page.locator("summary", has_text="Options"))
    tab_to(player.field("Seats"))
    player.page.keyboard.type("7\n")
    expect(player.page.get_by_text("1 of 7 seats")).to_be_visible()
