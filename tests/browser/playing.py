"""Opens a game through the API, as a guest, for stories that begin at the board."""

from typing import Any

from playwright.sync_api import expect

from tests.browser.visitor import Visitor


def post(visitor: Visitor, path: str, **body: object) -> Any:
    """A request with this browser's cookie."""
    answer = visitor.page.request.post(f"/api/v1{path}", data=body)
    assert answer.ok, answer.text()
    return answer.json()


def open_game(visitor: Visitor, path: str, **body: object) -> Any:
    post(visitor, "/guests", name="Sam")
    game = post(visitor, path, **body)
    visitor.page.goto(f"/g/{game['id']}")
    return game


def open_solo(visitor: Visitor, board: str, **settings: object) -> Any:
    game = open_game(visitor, "/games", mode="classic", max_players=1, board=board, **settings)
    expect(visitor.board).to_be_visible()
    return game
