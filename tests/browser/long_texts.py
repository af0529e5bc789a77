"""Looks at an English page as it would be in another language, on the smallest phone.

Translations are put in place of the page's own texts, so a story need not be played once for each
language. A text that holds a name or a number stays English.
"""

import json
from functools import cache

from playwright.sync_api import Page

from tests.browser.large_text import FIND_MISFITS
from tests.browser.translated import CATALOGUES, catalogue

WINDOW = {"width": 320, "height": 568}
_TRANSLATE_AND_FIND_MISFITS = f"""async (width) => {{
    const found = document.evaluate(
        "//text() | //@placeholder", document, null, XPathResult.ORDERED_NODE_SNAPSHOT_TYPE
    );
    const changed = [];
    for (let at = 0; at < found.snapshotLength; at++) {{
        const node = found.snapshotItem(at);
        const [english, text] = [node.nodeValue, longestTexts.get(node.nodeValue.trim())];
        if (!text) continue;
        node.nodeValue = english.replace(english.trim(), text);
        changed.push([node, english, node.nodeValue]);
    }}
    const misfits = await ({FIND_MISFITS.rstrip().removesuffix(";")})(width);
    for (const [node, english, text] of changed)
        if (node.nodeValue === text) node.nodeValue = english;
    return misfits;
}}"""


@cache
def _longest_texts() -> list[tuple[str, str]]:
    """For each English text, the translation with the longest word, which is the hardest to fit."""
    translations = [
        (english, text)
        for path in sorted(CATALOGUES.glob("*.po"))
        for (english, context), text in catalogue(path.stem).items()
        if english and context != "on dice" and "{" not in english
    ]
    translations.sort(key=lambda pair: (max(map(len, pair[1].split())), len(pair[1])))
    return list(dict(translations).items())


def long_text_faults(page: Page) -> list[str]:
    """Leaves the page as it was."""
    window = page.viewport_size
    if not page.evaluate("'longestTexts' in window"):
        page.evaluate(
            "(json) => void (window.longestTexts = new Map(JSON.parse(json)))",
            json.dumps(_longest_texts()),
        )
    page.set_viewport_size(WINDOW)
    misfits = page.evaluate(_TRANSLATE_AND_FIND_MISFITS, WINDOW["width"])
    page.set_viewport_size(window)
    return [f"translated, at 320 px: {misfit}" for misfit in misfits]
