"""Looks at a page as somebody does who has set the browser's text to 200%."""

from pathlib import Path

from playwright.sync_api import Page

FIND_MISFITS = Path(__file__).with_name("misfits.js").read_text(encoding="utf-8")
# Text this large gives a laptop the narrow layout, so the last is for the wide one.
WINDOWS = [(320, 568), (1280, 720), (2560, 1440)]
USUAL_TEXT_PX = 16


def large_text_faults(page: Page) -> list[str]:
    """Leaves the page as it was."""
    browser = page.context.new_cdp_session(page)
    window = page.viewport_size
    faults = []
    browser.send("Page.setFontSizes", {"fontSizes": {"standard": 2 * USUAL_TEXT_PX}})
    for width, height in WINDOWS:
        page.set_viewport_size({"width": width, "height": height})
        misfits = page.evaluate(FIND_MISFITS, width)
        faults += [f"200% text at {width} px: {misfit}" for misfit in misfits]
    browser.send("Page.setFontSizes", {"fontSizes": {"standard": USUAL_TEXT_PX}})
    page.set_viewport_size(window)
    return faults
