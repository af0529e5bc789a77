"""What a newcomer's browser has to fetch before their first board shows."""

from playwright.sync_api import expect

from tests.browser.visitor import Visitor

NOTE_ARRIVALS = """() => new MutationObserver(() => {
    if (document.querySelector("[role=group][aria-label=Board]"))
        window.fetchedBeforePlay ??= performance.getEntriesByType("resource");
}).observe(document.body, { childList: true, subtree: true })"""


def kb_before_play(visitor: Visitor, preset: str) -> dict[str, float]:
    """The size of each asset, as it was sent."""
    page = visitor.page
    page.goto("/")
    page.get_by_label(preset).check()
    page.evaluate(NOTE_ARRIVALS)
    visitor.button("Play solo").click()
    expect(visitor.board).to_be_visible()
    sizes = page.evaluate("fetchedBeforePlay.map((it) => [it.name, it.encodedBodySize])")
    return {url: size / 1000 for url, size in sizes if "/assets/" in url}
