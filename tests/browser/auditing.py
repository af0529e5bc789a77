"""Checks a screen with axe-core in both themes, with text at 200%, and with long translations."""

from collections.abc import Callable, Iterator
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.large_text import large_text_faults
from tests.browser.long_texts import long_text_faults
from tests.browser.visitor import Visitor

CLIENT = Path(__file__).parents[2] / "client"
AXE = CLIENT / "node_modules/axe-core/axe.min.js"
# A theme changes only colours, so the second needs only the rules about them.
THEMES = {"light": {}, "dark": {"runOnly": ["color-contrast", "link-in-text-block"]}}
FIND_FAULTS = """async (options) => {
    const { violations } = await axe.run({ ...options, resultTypes: ["violations"] });
    return violations
        .filter(({ impact }) => impact === "serious" || impact === "critical")
        .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}"""

Audit = Callable[[Visitor, str], None]


def faults_on(visitor: Visitor, screen: str) -> Iterator[str]:
    page = visitor.page
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text(encoding="utf-8"))
    for theme, options in THEMES.items():
        page.emulate_media(color_scheme=theme)
        page.wait_for_selector(f"html[data-theme={theme}]")
        yield from (f"{screen}, {theme}: {fault}" for fault in page.evaluate(FIND_FAULTS, options))


def audit_screen(visitor: Visitor, text: str) -> Iterator[str]:
    """The faults of the screen, once it shows this text."""
    expect(visitor.page.get_by_text(text).filter(visible=True).first).to_be_visible()
    expect(visitor.page.locator(".loading, [aria-busy=true]")).to_have_count(0)
    yield from faults_on(visitor, text)
    for check in (large_text_faults, long_text_faults):
        yield from (f"{text}, {fault}" for fault in check(visitor.page))
