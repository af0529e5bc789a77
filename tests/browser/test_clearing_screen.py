"""The screen on which a daily board is cleared."""

from typing import Any

from playwright.sync_api import expect

from tests.browser.auditing import faults_on
from tests.browser.large_text import large_text_faults
from tests.browser.playing import open_game, post
from tests.browser.visitor import Visitor

PAST_DAY = "2024-03-05"


def start_clearing(player: Visitor) -> tuple[Any, list[str], list[str]]:
    """The game, its common words, and its rarer ones."""
    game = open_game(player, "/daily/clear", day=PAST_DAY)
    board = "/".join(" ".join(row) for row in game["board"])
    solved = post(player, "/solve", board=board, grades=True)["words"]
    polite = [found for found in solved if not found.get("rude")]
    common = [found["word"] for found in polite if found["grade"] == "common"]
    return game, common, [found["word"] for found in polite if found["word"] not in common]


def expect_left(player: Visitor, words: int) -> None:
    expect(player.page.get_by_text(f"{words} words left", exact=True)).to_be_in_viewport()


def test_the_counts_follow_each_find_and_hints_come_for_the_last_ten(phone: Visitor) -> None:
    game, common, rare = start_clearing(phone)
    expect_left(phone, len(common))
    phone.find(rare[0])
    expect(phone.page.get_by_text("1 bonus word")).to_be_visible()
    expect_left(phone, len(common))
    for word in common[11:]:
        post(phone, f"/games/{game['id']}/words", word=word)
    expect_left(phone, 11)
    expect(phone.button("Hint")).to_have_count(0)
    phone.find(common[10])
    expect_left(phone, 10)

    clear = phone.page.request.get(f"/api/v1/games/{game['id']}").json()["clear"]
    lengths = phone.page.get_by_role("list", name="Words left by length").get_by_role("listitem")
    expect(lengths).to_contain_text(
        [f"{length} letters: {left} left" for length, left in clear["by_length"].items()]
    )
    for row, tiles in enumerate(clear["tiles"]):
        for column, counts in enumerate(tiles):
            tile, start, through = phone.tile(row, column), counts["start"], counts["through"]
            said = f"In {through} word{'s' * (through != 1)} left, and starts {start}"
            expect(tile).to_have_accessible_description(said if through else "Used up")
            expect(tile.locator(".die-face")).to_have_css("opacity", "1" if through else "0.45")

    phone.button("Hint").tap()
    expect(phone.lit).to_have_count(1)
    phone.page.get_by_text("Stuck?").tap()
    assert [*faults_on(phone, "clearing"), *large_text_faults(phone.page)] == []
    for word in common[:10]:
        post(phone, f"/games/{game['id']}/words", word=word)
    expect(phone.entry).to_have_count(0)


def test_a_board_waits_through_leaving_a_reload_and_a_second_tab(player: Visitor) -> None:
    _, common, _ = start_clearing(player)
    player.find(common[0])
    player.link("Finish later").click()
    expect(player.entry).to_have_count(0)
    player.page.go_back()
    expect_left(player, len(common) - 1)
    player.page.reload()
    other_tab = Visitor(player.page.context.new_page())
    other_tab.page.goto(player.page.url)
    other_tab.find(common[1])
    expect_left(player, len(common) - 2)


def test_giving_up_is_folded_away_and_asks_first(player: Visitor) -> None:
    _, common, _ = start_clearing(player)
    expect_left(player, len(common))
    expect(player.button("Give up")).to_be_hidden()
    player.page.get_by_text("Stuck?").click()
    player.button("Give up").click()
    player.button("Keep playing").click()
    player.find(common[0])
    player.button("Give up").click()
    player.button("Yes, give up").click()
    expect(player.entry).to_have_count(0)
