"""A visitor whose pages are not in English. A story still names each thing by its English text."""

import json
import re
from functools import cache
from pathlib import Path

from playwright.sync_api import Locator, Page, expect

from tests.browser.visitor import Visitor

CATALOGUES = Path(__file__).parents[2] / "client/src/locales"
_ENTRY = re.compile(r'^(?:msgctxt (".*")\n)?msgid (".*")\nmsgstr (".*")$', re.MULTILINE)


@cache
def catalogue(language: str) -> dict[tuple[str, str], str]:
    text = (CATALOGUES / f"{language}.po").read_text(encoding="utf-8")
    return {
        (json.loads(english), json.loads(context or '""')): json.loads(translated)
        for context, english, translated in _ENTRY.findall(text)
    }


class Translated(Visitor):
    def __init__(self, page: Page, language: str) -> None:
        super().__init__(page)
        self.language = language
        self.entry = page.get_by_role("textbox", name=self.text("Your word"))
        self.board = page.get_by_role("group", name=self.text("Board"), exact=True)

    def text(self, english: str, context: str = "") -> str:
        return catalogue(self.language)[english, context]

    def button(self, name: str, context: str = "") -> Locator:
        return super().button(self.text(name, context))

    def link(self, name: str) -> Locator:
        return super().link(self.text(name))

    def field(self, label: str) -> Locator:
        return super().field(self.text(label))

    def common_words(self) -> list[str]:
        """Of the board on the page, as the solver tells them to anyone."""
        tiles = self.read_board()
        board = " / ".join(" ".join(tiles[at : at + 4]) for at in range(0, 16, 4))
        asked = {"board": board, "language": self.language, "grades": True, "family": True}
        solved = self.page.request.post("/api/v1/solve", data=asked).json()["words"]
        return [it["word"] for it in solved if it["grade"] == "common"]

    def find(self, *words: str) -> None:
        for word in words:
            self.enter(word)
            expect(self.verdict.locator("[data-tone=good]")).to_contain_text(word.upper())
