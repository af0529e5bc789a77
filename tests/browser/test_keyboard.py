"""Whole games, from the home page to the next round, with no pointer."""

from collections.abc import Callable
from typing import Any

from playwright.sync_api import expect

from tests.browser.dailies import start_a_day, words_in_play
from tests.browser.keys import UNSEEN_FOCUS, mark, press, tab_to
from tests.browser.live import during_results, start_a_round
from tests.browser.playing import post
from tests.browser.rooms import sees
from tests.browser.searching import METALS, capsules, ends_of
from tests.browser.visitor import QUEUE_BOARD, Visitor
from tests.support.api import Client
from tests.support.groups import Group

DONE = "I\N{RIGHT SINGLE QUOTATION MARK}m done"
PLAY_DAILY = "Play today\N{RIGHT SINGLE QUOTATION MARK}s board"
ELEMENTS = "neon, iron, gold, zinc, lead, tin, argon, boron, carbon, copper, silver, oxygen"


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
    press(player.button("Options"), player.button("Save options"))
    expect(player.button("Options")).to_be_focused()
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


def test_a_player_finishes_every_other_kind_of_game(
    arrive: Callable[..., Visitor], site: Any, ann: Client
) -> None:
    start_a_day(site)
    player = arrive(site.url)
    page, keyboard = player.page, player.page.keyboard

    def type_a_word(word: str = "") -> None:
        expect(player.entry).to_be_focused()
        keyboard.type(f"{word or words_in_play(player)[0]}\n")
        expect(player.verdict).to_contain_text("scores")

    def finish() -> None:
        press(player.button(DONE), player.button("Finish"))

    def count_down() -> None:
        expect(player.headline).to_have_text("Get ready")
        site.clock.skip(3)

    page.goto("/")
    tab_to(player.field("Classic"))
    keyboard.press("ArrowRight")
    press(player.button("Play solo"))
    type_a_word()
    finish()
    sees(player, "points short of Sprout")

    press(player.button("Review"), player.button("Practice my misses"), player.button("Hint"))
    sees(player, "Look for")
    finish()
    sees(player, "practice words found")

    press(player.button("Home"), player.link("Daily board"), player.button(PLAY_DAILY))
    first, *rest = words_in_play(player)
    type_a_word(first)
    finish()
    press(player.button("Clear the board"))
    expect(player.entry).to_be_focused()
    keyboard.type("".join(f"{word}\n" for word in rest))
    expect(player.headline).to_have_text("Board cleared!")

    press(player.button("Home"), player.link("Quick match"), player.button("Play a bot now"))
    count_down()
    type_a_word()
    finish()
    site.clock.skip(181)
    press(player.button("Home"))

    number = start_a_round(site)
    press(player.link("Live Join in now"))
    type_a_word()
    with during_results(site, number):
        press(player.button("Review"))
        expect(player.headline).to_have_text("Review")

    sent = ann.act(ann.create(board=QUEUE_BOARD), "pass")
    page.goto(f"/c/{ann.act(sent, 'challenge')['id']}")
    press(player.button("Race the ghost"))
    type_a_word("cat")
    finish()
    expect(player.headline).to_have_text("You win!")

    race = {"mode": "search", "words": ["neon"], "size": 8, "race": True}
    for options, word, outcome in (
        ({"board": QUEUE_BOARD, "scoring": "coop"}, "cat", "The team was"),
        (race, "neon", "You win!"),
    ):
        game = ann.create(max_players=2, **options)
        page.goto(f"/g/{game['id']}")
        press(player.button("Take a seat"))
        count_down()
        ann.act(ann.wait_for(game, "active"), "pass")
        expect(player.entry).to_be_focused()
        keyboard.type(f"{word}\n")
        if options is not race:
            finish()
        expect(player.headline).to_contain_text(outcome)

    group = Group(site)
    post(player, "/groups/join", code=group.code)
    page.goto(group.assign().replace("/assignments/", "/a/"))
    press(player.button("Play"))
    type_a_word("cat")
    finish()
    sees(player, "Handed in")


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


def test_the_focus_stays_in_sight_when_a_typed_list_is_read_after_it_has_moved_on(
    player: Visitor,
) -> None:
    held = []
    player.page.route("**/word-lists", lambda route: held.append(route))
    player.page.goto("/")
    player.field("Word search").check()
    press(player.page.locator("summary", has_text="Options"))
    tab_to(player.field("Your own words"))
    with player.page.expect_request("**/word-lists"):
        player.page.keyboard.insert_text(ELEMENTS)
    tab_to(player.page.get_by_label("Grid size"))
    held[0].continue_()
    sees(player, "Read as 12 words")
    assert player.page.evaluate(UNSEEN_FOCUS) is None
