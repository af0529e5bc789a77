"""Ordinary typing is taken, and a refusal is in a player's words."""

import re
from collections.abc import Callable
from typing import Any

from playwright.sync_api import expect

from tests.browser.rooms import HostedRoom
from tests.browser.visitor import Visitor
from tests.support.api import BOARD_A, Client

Arrive = Callable[..., Visitor]


def test_both_boxes_take_a_code_an_id_or_a_link(arrive: Arrive, site: Any, ann: Client) -> None:
    room, player = HostedRoom(site), arrive(site.url)
    code, game_id = room.code, room.game["id"]
    for typed in (
        f" {code[:2].lower()} {code[2:]} ",
        f"{game_id.upper()} ",
        f" {site.url}/r/{code.lower()} ",
        f"{site.url}/g/{game_id}".upper(),
    ):
        player.page.goto("/lobby")
        player.field("Game id").fill(typed)
        player.button("Look up").click()
        expect(player.page.get_by_role("dialog")).to_contain_text(game_id)
        player.page.goto("/")
        player.field("Room code").fill(typed)
        player.button("Join").click()
        expect(player.page).to_have_url(f"{site.url}/g/{game_id}")

    solo = ann.create(board=BOARD_A)
    ann.act(solo, "pass")
    link = f"{site.url}/c/{ann.act(solo, 'challenge')['id']}"
    for path, box in (("/", "Room code"), ("/lobby", "Game id")):
        player.page.goto(path)
        player.field(box).fill(f"Can you beat that? {link}")
        player.field(box).press("Enter")
        expect(player.headline).to_have_text("Ann challenges you")


def test_a_u_after_a_q_is_part_of_its_tile_in_the_solver(player: Visitor) -> None:
    player.page.goto("/solver")
    expect(player.field("Tile in row 1, column 1")).to_be_focused()
    player.page.keyboard.type("QUEENqueuequuq")
    player.field("Tile in row 4, column 1").click()
    player.page.keyboard.type("u")
    tiles = player.page.locator("input.die-face").evaluate_all("all => all.map(t => t.value)")
    assert " ".join(tiles).strip() == "Qu E E N Qu E U E Qu U Qu  U"


def test_escape_clears_the_word_wherever_the_focus_is_unless_it_closes_a_dialog(
    player: Visitor,
) -> None:
    player.play_solo()
    for elsewhere in (player.button("Rotate"), player.tile(0, 0), player.page.get_by_role("main")):
        player.entry.fill("que")
        elsewhere.focus()
        player.page.keyboard.press("Escape")
        expect(player.entry).to_have_value("")
        expect(player.lit).to_have_count(0)
    player.entry.fill("que")
    player.button("I\N{RIGHT SINGLE QUOTATION MARK}m done").click()
    player.page.keyboard.press("Escape")
    expect(player.button("Finish")).to_be_hidden()
    expect(player.entry).to_have_value("que")


def test_no_refusal_shows_the_name_of_a_field_of_the_api(player: Visitor) -> None:
    alert = player.page.get_by_role("alert")
    player.page.goto("/play?min_length=few&max_players=lots&seconds=1")
    player.button("Play with friends").click()
    expect(alert).to_have_text("Seats must be a valid integer.")
    player.page.goto("/lobby")
    player.field("Your name").fill("Former player")
    player.button("Save").click()
    expect(alert).to_have_text(re.compile("^This is what deleted players are called"))
    player.page.goto("/solver?board=xxx/xxx/xxx")
    player.button("Play this board").click()
    expect(alert.last).to_have_text("It holds no word of 3 letters or more.")
