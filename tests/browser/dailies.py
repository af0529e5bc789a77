"""Steps that the stories about the daily board share."""

from typing import Any

from playwright.sync_api import expect

from tests.browser.visitor import Visitor
from wordtrail.rules.model.durations import DAY


def start_a_day(site: Any) -> None:
    """Moves the server to just after its next midnight."""
    site.clock.skip((DAY - site.clock() % DAY) / 1000 + 1)


def _solve(visitor: Visitor) -> list[dict[str, Any]]:
    tiles = visitor.read_board()
    board = " / ".join(" ".join(tiles[at : at + 4]) for at in range(0, 16, 4))
    asked = {"board": board, "grades": True, "family": True}
    return list(visitor.page.request.post("/api/v1/solve", data=asked).json()["words"])


def words_in_play(visitor: Visitor) -> list[str]:
    """The board's common words, shortest first, as the solver tells them to anyone."""
    return sorted((word["word"] for word in _solve(visitor) if word["grade"] == "common"), key=len)


def trace(visitor: Visitor, word: str) -> None:
    """Finds a word of the board with a finger."""
    visitor.swipe(*next(found["path"] for found in _solve(visitor) if found["word"] == word))
    expect(visitor.verdict).to_contain_text(f"{word.upper()} scores")


def play_daily(visitor: Visitor) -> list[str]:
    """Starts the timed try from the home page, and returns the board's common words."""
    visitor.page.goto("/")
    visitor.link("Daily board").click()
    visitor.button("Play today\N{RIGHT SINGLE QUOTATION MARK}s board").click()
    return words_in_play(visitor)


def find_by_api(visitor: Visitor, words: list[str]) -> None:
    """Plays words in the game on the page as another device would, which is quicker than typing."""
    address = visitor.page.url.replace("/g/", "/api/v1/games/")
    for word in words:
        answer = visitor.page.request.post(f"{address}/words", data={"word": word})
        assert answer.ok, answer.text()
