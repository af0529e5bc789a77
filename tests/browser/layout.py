"""Checks that what is on a page fits, at the window's present size."""

from playwright.sync_api import Locator

from tests.browser.large_text import FIND_MISFITS
from tests.browser.visitor import Visitor


def fits(visitor: Visitor) -> None:
    assert visitor.page.evaluate(FIND_MISFITS, visitor.page.viewport_size["width"]) == []


def is_cut_short(name: Locator) -> bool:
    return bool(name.evaluate("name => name.scrollWidth > name.clientWidth"))


def count_lines(text: Locator) -> int:
    lines = "it => Math.round(it.offsetHeight / parseFloat(getComputedStyle(it).lineHeight))"
    return int(text.evaluate(lines))
