"""An operator, and a script for them to deal with."""

from typing import Any

from playwright.sync_api import Locator

from tests.browser.visitor import Visitor
from tests.support.api import Client
from tests.support.commands import wordtrail


def account(site: Any, name: str) -> Client:
    client = Client(site.url, None)
    client.sign_up(name)
    return client


def operator(site: Any, name: str = "Olga") -> Client:
    client = account(site, name)
    wordtrail("players", "promote", name, database=site.database_url)
    return client


def feed_solver(cheat: Client, game: dict[str, Any], most: int) -> list[str]:
    """Plays the board's longest words, and returns them."""
    game = cheat.wait_for(game, "active")
    board = "/".join(" ".join(row) for row in game["board"])
    solved = cheat.post("/solve", board=board, family=game["settings"]["family"])["words"]
    words = sorted((found["word"] for found in solved), key=len, reverse=True)[:most]
    for word in words:
        cheat.play(game, word)
    return words


def section(visitor: Visitor, name: str) -> Locator:
    return visitor.page.get_by_role("navigation", name="Run the site").get_by_role(
        "link", name=name
    )


def part(visitor: Visitor, name: str) -> Locator:
    return visitor.page.get_by_role("region", name=name, exact=True)
