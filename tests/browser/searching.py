"""A search game whose words a story knows, and where they lie."""

from itertools import product
from typing import Any

from playwright.sync_api import Locator, expect

from tests.browser.visitor import Visitor
from tests.support.api import Client

METALS = {"mode": "search", "seed": "metals", "words": "neon,iron,gold,zinc"}
Place = tuple[int, int]


def play_search(player: Visitor, **options: object) -> None:
    player.play_solo("", **METALS | options)


def join_as_second(player: Visitor, site: Any, host: Client, **settings: object) -> Any:
    usual = {"mode": "search", "max_players": 2, "words": ["neon", "iron", "gold"]}
    game = host.create(**usual | settings)
    player.page.goto(f"/r/{game['room']['code']}")
    host.wait_for(game, "starting")
    site.clock.skip(3)
    expect(player.board).to_be_visible()
    return game


def letters(visitor: Visitor) -> Locator:
    return visitor.board.get_by_role("button")


def capsules(visitor: Visitor, look: str = "planted") -> Locator:
    return visitor.page.locator(f".capsules [data-look={look}]")


def ends_of(visitor: Visitor, word: str) -> tuple[Place, Place]:
    """Reads the grid as a player does."""
    expect(visitor.board).to_be_visible()
    return ends_among(letters(visitor).all_text_contents(), word)


def ends_among(shown: list[str], word: str, *, lower_case: bool = False) -> tuple[Place, Place]:
    size = round(len(shown) ** 0.5)
    grid = dict(zip(product(range(size), repeat=2), shown, strict=True))
    for (row, column), (down, across) in product(grid, product((-1, 0, 1), repeat=2)):
        line = [(row + step * down, column + step * across) for step in range(len(word))]
        if [grid.get(place) for place in line] == list(word if lower_case else word.upper()):
            return line[0], line[-1]
    raise AssertionError(f"{word} is not on the grid")


def pass_for_good(player: Visitor) -> None:
    player.button("Pass").click()
    player.button("Yes, pass").click()
