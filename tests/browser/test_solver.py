"""The solver's page."""

from playwright.sync_api import expect

from tests.browser.visitor import Visitor


def test_a_visitor_types_a_board_on_arrival_and_changes_it_without_losing_the_focus(
    player: Visitor,
) -> None:
    first_tile = player.field("Tile in row 1, column 1")
    player.page.goto("/solver")
    expect(first_tile).to_be_focused()
    expect(player.button("16 tiles to go")).to_be_in_viewport(ratio=1)
    player.page.keyboard.type("perslatgsineters\n")
    expect(player.words("10 letters")).to_contain_text(["plastering"], ignore_case=True)
    expect(player.page.get_by_role("main")).to_be_focused()
    player.button("Change the board").press("Enter")
    expect(first_tile).to_be_focused()
    expect(first_tile).to_have_value("P")
