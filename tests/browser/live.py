"""Steps for stories about Live."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from playwright.sync_api import expect

from tests.browser.playing import post
from tests.browser.visitor import Visitor
from wordtrail.rules.model.live_clock import ends_at, round_at, starts_at


def start_a_round(site: Any) -> int:
    """Returns its number."""
    number = round_at(site.clock()) + 1
    skip_to(site, starts_at(number))
    return number


@contextmanager
def during_results(site: Any, number: int) -> Iterator[None]:
    """Holds the clock, so that a slow machine does not run into the next round."""
    with site.clock.stopped():
        skip_to(site, ends_at(number) + 1500)
        yield


def skip_to(site: Any, moment: int) -> None:
    site.clock.skip(max(0, moment - site.clock() + 1) / 1000)


def best_words(player: Visitor) -> list[str]:
    """The words of the board that they are playing, longest first."""
    expect(player.board).to_be_visible()
    solved = post(player, "/solve", board=post(player, "/live")["board"], family=True)
    return sorted((word["word"] for word in solved["words"]), key=len, reverse=True)
