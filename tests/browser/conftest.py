"""A real Chromium, and a fresh visitor to it for each person in a story."""

import shutil
from collections.abc import Callable, Iterator
from typing import Any

import pytest
from playwright.sync_api import Browser, Error, Playwright, expect, sync_playwright

from tests.browser.auditing import Audit, audit_screen
from tests.browser.network import HOME_NETWORK_HOST
from tests.browser.visitor import PATIENCE_MS, Visitor

# The shell comes first: it draws no window of its own, and so takes under half the CPU.
CHROMIUM_NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
CHROMIUM_ON_PATH = next(filter(None, map(shutil.which, CHROMIUM_NAMES)), None)
CHROMIUM_FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-first-run",
    "--no-proxy-server",
    f"--host-resolver-rules=MAP {HOME_NETWORK_HOST} 127.0.0.1",
]
# A test's page is closed before these threads and compilers have paid for themselves.
SHORT_VISIT_FLAGS = [
    "--disable-gpu",
    "--in-process-gpu",
    "--num-raster-threads=1",
    "--js-flags=--disable-optimizing-compilers",
]
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}


def launch_chromium(playwright: Playwright, *flags: str) -> Browser:
    arguments = [*CHROMIUM_FLAGS, *flags]
    return playwright.chromium.launch(executable_path=CHROMIUM_ON_PATH, args=arguments)


# Not for the whole run: while Playwright is open, no other test can start an event loop.
@pytest.fixture(scope="package")
def browser() -> Iterator[Browser]:
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        try:
            chromium = launch_chromium(playwright, *SHORT_VISIT_FLAGS)
        except Error as error:
            if CHROMIUM_ON_PATH:
                raise
            reason = error.message.splitlines()[0]
            pytest.skip(f"no Chromium on PATH, and Playwright's own did not start: {reason}")
        yield chromium
        chromium.close()


@pytest.fixture
def arrive(browser: Browser, server: Any) -> Iterator[Callable[..., Visitor]]:
    """Makes a visitor with no cookies. A script error or a blocked resource fails the story."""
    visitors: list[Visitor] = []

    def arrive(url: str = server.url, **device: Any) -> Visitor:
        context = browser.new_context(base_url=url, reduced_motion="reduce", **device)
        context.set_default_timeout(PATIENCE_MS)
        visitors.append(Visitor(context.new_page()))
        return visitors[-1]

    yield arrive
    for visitor in visitors:
        visitor.page.context.close()
    assert [fault for visitor in visitors for fault in visitor.faults] == []


@pytest.fixture
def player(arrive: Callable[..., Visitor]) -> Visitor:
    return arrive()


@pytest.fixture
def friend(arrive: Callable[..., Visitor]) -> Visitor:
    return arrive()


@pytest.fixture
def phone(arrive: Callable[..., Visitor]) -> Visitor:
    return arrive(**PHONE)


@pytest.fixture
def audit() -> Iterator[Audit]:
    """The story goes on after a screen with faults, to report them all."""
    faults: list[str] = []
    yield lambda visitor, text: faults.extend(audit_screen(visitor, text))
    assert not faults, "\n".join(faults)
