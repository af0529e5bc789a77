"""The ways into an account, and what a profile shows."""

from playwright.sync_api import Locator, expect

from tests.browser.visitor import Visitor
from tests.support.api import PASSWORD, Client


def submit(visitor: Visitor, action: str, entries: dict[str, str]) -> None:
    for label, text in entries.items():
        visitor.field(label).fill(text)
    visitor.button(action).click()


def sign_up(visitor: Visitor, name: str) -> str:
    """Ends on the home page, and returns the recovery code."""
    visitor.page.goto("/sign-up")
    submit(visitor, "Sign up", {"Name": name, "Password": PASSWORD})
    return save_code(visitor)


def save_code(visitor: Visitor) -> str:
    code = visitor.field("Your recovery code").input_value()
    visitor.link("I have saved it").click()
    return code


def sign_in(visitor: Visitor, name: str, password: str = PASSWORD) -> None:
    visitor.link("Sign in").click()
    submit(visitor, "Sign in", {"Name": name, "Password": password})


def expect_signed_in(visitor: Visitor, name: str) -> None:
    expect(visitor.link(f"{name}: my profile")).to_be_visible()


def record(visitor: Visitor, name: str) -> Locator:
    return visitor.page.locator(f"dt:text-is('{name}') + dd")


def best_word(visitor: Visitor, solver: Client) -> str:
    """The longest word on the 4x4 board that the visitor sees."""
    letters = visitor.read_board()
    board = [letters[start : start + 4] for start in range(0, 16, 4)]
    return solver.best_word({"board": board, "settings": {"family": False, "language": "en"}})
