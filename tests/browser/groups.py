"""The ways into a group, for stories that begin inside one."""

from tests.browser.visitor import Visitor
from tests.support.api import Client


def become(visitor: Visitor, client: Client) -> None:
    """Signs the browser in as a player who was made through the API."""
    visitor.page.context.add_cookies(
        [{"name": "wordtrail", "value": client.token, "url": client.url}]
    )


def open_tab(visitor: Visitor, name: str) -> None:
    visitor.page.get_by_role("tab", name=name).click()
