"""A person at a browser: what they see and what they do, in the game's own words."""

import re
from urllib.parse import urlencode

from playwright.sync_api import ConsoleMessage, Locator, Page, expect

PATIENCE_MS = 20_000
QUEUE_BOARD = "Qu E U E / I T S N / R A L O / C D G M"


class Visitor:
    def __init__(self, page: Page) -> None:
        self.page = page
        self.faults: list[str] = []
        page.on("pageerror", lambda error: self.faults.append(error.message))
        page.on("console", self._note_blocked_resource)

        self.entry = page.get_by_role("textbox", name="Your word")
        self.verdict = page.locator(".feedback")
        self.score = page.get_by_role("figure", name="Score").locator("strong")
        self.clock = page.get_by_role("timer")
        self.board = page.get_by_role("group", name="Board", exact=True)
        self.letters = page.locator(".die-face")
        self.lit = page.locator(".die[data-step]")
        self.headline = page.get_by_role("heading", level=1)
        self.standings = page.get_by_role("list", name="Standings").get_by_role("listitem")
        self.scores = self.standings.locator(".standing-score")
        self.people = page.get_by_role("list", name="Who is here").get_by_role("listitem")
        self.history = page.get_by_role("list", name="History").get_by_role("listitem")
        self.reconnecting = page.get_by_text("Reconnecting")

    def _note_blocked_resource(self, message: ConsoleMessage) -> None:
        if "Content Security Policy" in message.text:
            self.faults.append(message.text)

    def button(self, name: str) -> Locator:
        return self.page.get_by_role("button", name=name, exact=True)

    def link(self, name: str) -> Locator:
        return self.page.get_by_role("link", name=name, exact=True)

    def field(self, label: str) -> Locator:
        return self.page.get_by_label(label, exact=True)

    def words(self, heading: str = "Your words") -> Locator:
        return self.page.get_by_role("list", name=heading, exact=True).locator(".chip-word")

    def tile(self, row: int, column: int) -> Locator:
        place = re.compile(f"row {row + 1}, column {column + 1}$")
        return self.board.get_by_role("button", name=place)

    def points(self, *places: tuple[float, float]) -> list[tuple[float, float]]:
        """Where these rows and columns are on screen. Whole numbers are the centres of tiles."""
        box = self.tile(0, 0).bounding_box()
        assert box
        return [
            (box["x"] + (column + 0.5) * box["width"], box["y"] + (row + 0.5) * box["height"])
            for row, column in places
        ]

    def read_board(self) -> list[str]:
        expect(self.board).to_be_visible()
        return self.letters.all_inner_texts()

    def seconds_left(self) -> int:
        minutes, seconds = self.clock.inner_text().split(":")
        return 60 * int(minutes) + int(seconds)

    def play_solo(self, board: str = QUEUE_BOARD, **options: object) -> None:
        self.page.goto(f"/play?{urlencode({'board': board, **options})}")
        self.button("Play solo").click()
        expect(self.board).to_be_visible()

    def open_room(self, name: str, **options: object) -> str:
        """Returns the invitation link."""
        self.page.goto(f"/play?{urlencode({'board': QUEUE_BOARD, **options})}")
        self.button("Play with friends").click()
        self.rename(name)
        return self.page.get_by_label("Invitation link").input_value()

    def join(self, link: str, name: str) -> None:
        self.page.goto(link)
        self.rename(name)

    def rename(self, name: str) -> None:
        self.page.get_by_label("Your name").fill(name)
        self.page.keyboard.press("Enter")
        expect(self.people.filter(has_text="(you)")).to_contain_text(name)

    def enter(self, word: str) -> None:
        self.entry.fill(word)
        self.entry.press("Enter")

    def find(self, *words: str) -> None:
        for word in words:
            self.enter(word)
            expect(self.verdict).to_contain_text(f"{word.upper()} scores")

    def swipe(self, *places: tuple[float, float]) -> None:
        """A finger's drag, of which the browser hears only these places."""
        self.touch_along(self.points(*places))

    def touch_along(self, points: list[tuple[float, float]]) -> None:
        touch = self.page.context.new_cdp_session(self.page)
        for step, (x, y) in enumerate(points):
            kind = "touchMove" if step else "touchStart"
            touch.send(
                "Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]}
            )
        touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    def stop_timers(self) -> None:
        """On a page whose clock was installed before it loaded."""
        self.page.clock.pause_at(self.page.evaluate("Date.now()") / 1000 + 2)

    def finish(self) -> None:
        self.button("I\N{RIGHT SINGLE QUOTATION MARK}m done").click()
        self.button("Finish").click()

    def open_review(self) -> None:
        self.button("Review").click()
        expect(self.page.locator(".results-lists")).to_be_visible()

    def open_sharing(self) -> None:
        self.button("Share").click()
        expect(self.headline).to_have_text("Share")

    def back_to_results(self) -> None:
        self.button("Results").click()
        expect(self.button("Home")).to_be_visible()

    def show_answers(self) -> None:
        """Chooses a daily board's answers over clearing it."""
        self.button("Show the answers").click()
        self.button("Show them").click()
        expect(self.button("Show the answers")).to_have_count(0)

    def follow_more(self, name: str) -> None:
        """Follows a link that the home page folds away."""
        self.page.locator(".home-more > summary").click()
        self.link(name).click()


def start_together(host: Visitor, guest: Visitor, **options: object) -> None:
    """Seats the two as Host and Guest, and waits for the board."""
    guest.join(host.open_room("Host", **options), "Guest")
    host.button("Start").click()
    expect(host.board).to_be_visible()
    expect(guest.board).to_be_visible()
