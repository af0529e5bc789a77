"""WebKit and Firefox as Debian builds them, which Playwright cannot drive, and a player."""

import os
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from urllib.parse import urlencode

import pytest
from selenium import webdriver
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.actions.pointer_input import PointerInput
from selenium.webdriver.common.by import By
from selenium.webdriver.remote.webdriver import WebDriver
from selenium.webdriver.remote.webelement import WebElement

from tests.support.servers import eventually

FIREFOX_PREFERENCES = {
    "dom.w3c_touch_events.enabled": 1,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.proxy.type": 0,
    "ui.prefersReducedMotion": 1,
}


def program(*names: str) -> str:
    return next(filter(None, map(shutil.which, names)), None) or pytest.skip(f"no {names[0]}")


@contextmanager
def firefox() -> Iterator[WebDriver]:
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("-headless")
    for name, value in FIREFOX_PREFERENCES.items():
        options.set_preference(name, value)
    with webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver"))) as driver:
        yield driver


@contextmanager
def webkit() -> Iterator[WebDriver]:
    server = program("WebKitWebDriver")
    browser = next(Path("/usr/lib").glob("*/webkit2gtk-4.1/MiniBrowser"), None)
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(browser or pytest.skip("no MiniBrowser"))
    options.add_argument("--automation")
    with virtual_screen() as display:
        env = os.environ | {"DISPLAY": display, "GDK_BACKEND": "x11"}
        with webdriver.WebKitGTK(options, webdriver.WebKitGTKService(server, env=env)) as driver:
            yield driver


@contextmanager
def virtual_screen() -> Iterator[str]:
    command = [program("Xvfb"), "-displayfd", "1", "-screen", "0", "1280x1024x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            yield f":{screen.stdout.readline().strip()}"
        finally:
            screen.terminate()


class Player:
    def __init__(self, driver: WebDriver, url: str) -> None:
        self.driver = driver
        self.url = url

    def run(self, script: str, *arguments: Any) -> Any:
        return self.driver.execute_script(script, *arguments)

    def element(self, xpath: str) -> WebElement:
        return eventually(lambda: self.driver.find_elements(By.XPATH, xpath))[0]

    def press(self, name: str) -> None:
        self.element(f"//button[normalize-space()='{name}' or @aria-label='{name}']").click()

    def texts(self, selector: str) -> list[str]:
        script = "return [...document.querySelectorAll(arguments[0])].map((e) => e.textContent)"
        return self.run(script, selector)

    def sees(self, selector: str, text: str) -> None:
        eventually(lambda: any(text in shown for shown in self.texts(selector)))

    def open(self, **options: object) -> None:
        self.driver.get(f"{self.url}/play?{urlencode(options)}")

    def play_solo(self) -> None:
        self.press("Play solo")
        self.element("//*[@aria-label='Board']")
        self.wait_until_still()

    def wait_until_still(self) -> None:
        # The demonstration of the gesture repeats until the first word, and moves no tile.
        moving = """return document.getAnimations().some(
            (a) => a.playState === 'running' && a.effect.getTiming().iterations !== Infinity)"""
        eventually(lambda: not self.run(moving))

    def type(self, keys: str) -> None:
        self.element("//input[@aria-label='Your word']").send_keys(keys)

    def drag(self, pointer: str, *places: tuple[int, int]) -> None:
        """With a "mouse" or by "touch". One place is a click or a tap."""
        actions = ActionBuilder(self.driver, mouse=PointerInput(pointer, pointer), duration=30)
        for step, (row, column) in enumerate(places):
            ending = f"row {row + 1}, column {column + 1}"
            tile = self.driver.find_element(By.CSS_SELECTOR, f"button[aria-label$='{ending}']")
            actions.pointer_action.move_to(tile)
            if step == 0:
                actions.pointer_action.pointer_down()
        actions.pointer_action.pointer_up()
        actions.perform()
