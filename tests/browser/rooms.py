"""Steps that the stories about lasting rooms share."""

from typing import Any

from playwright.sync_api import Locator, expect

from tests.browser.visitor import QUEUE_BOARD, Visitor
from tests.support.api import Client

HOUR = 3600
DAY = 24 * HOUR


def code_of(link: str) -> str:
    return link.rsplit("/", 1)[1]


def begin(site: Any, starter: Visitor) -> None:
    starter.button("Start").click()
    expect(starter.headline).to_have_text("Get ready")
    site.clock.skip(3)


def rows(visitor: Visitor, name: str) -> Locator:
    return visitor.page.get_by_role("list", name=name, exact=True).get_by_role("listitem")


def sees(visitor: Visitor, text: str) -> None:
    expect(visitor.page.get_by_text(text).first).to_be_visible()


def id_of(visitor: Visitor) -> str:
    return visitor.page.context.request.get("/api/v1/session").json()["player"]["id"]


class HostedRoom:
    """A private room whose host does not play, and uses REST."""

    def __init__(self, site: Any, **settings: Any) -> None:
        self.site = site
        self.host = Client(site.url, "Ms Hill")
        asked = {"max_players": 30, "plays": False, "listed": False, "board": QUEUE_BOARD}
        self.code = self.host.create(**asked | settings)["room"]["code"]
        self.link = f"/r/{self.code}"

    @property
    def game(self) -> dict[str, Any]:
        return self.host.get(f"/rooms/{self.code}")

    def admit(self, name: str) -> Client:
        pupil = Client(self.site.url, name)
        pupil.post(f"/rooms/{self.code}/enter")
        return pupil

    def set_up(self) -> dict[str, Any]:
        return self.host.act(self.game, "next?keep_seats=false")

    def start(self) -> dict[str, Any]:
        game = self.host.act(self.game, "start")
        self.site.clock.skip(3)
        return self.host.wait_for(game, "active")

    def finish(self) -> dict[str, Any]:
        game = self.game
        self.site.clock.skip(181)
        return self.host.wait_for(game, "finished")

    def play_round(self) -> dict[str, Any]:
        self.start()
        return self.finish()

    def lapse(self) -> None:
        game = self.game
        self.site.clock.skip(HOUR + 1)
        self.host.wait_for(game, "cancelled")
