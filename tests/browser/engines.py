"""Firefox and WebKit, which Playwright drives only in builds of its own."""

import os
import shutil
import subprocess
from contextlib import contextmanager, suppress

from marionette_driver.marionette import Marionette
from selenium.common import ElementClickInterceptedException
from selenium.webdriver import WebKitGTK, WebKitGTKOptions, WebKitGTKService
from selenium.webdriver.common.utils import free_port

from tests.browser.visitor import HURRY
from tests.support.stand_in import eventually

PATIENCE_SECONDS = 90
NOTE_FAULTS = """window.faults = [];
addEventListener("error", ({ message }) => faults.push(message));
addEventListener("unhandledrejection", ({ reason }) => faults.push(String(reason)));"""
SHOWN = """const [selector, words] = arguments;
return [...document.querySelectorAll(selector)]
  .filter(part => part.checkVisibility() && part.textContent.includes(words));"""


def program(package, *names):
    path = next(filter(None, map(shutil.which, names)), None)
    assert path, f"These tests need {names[0]}, which is in Debian's package {package}."
    return path


class Window:
    """What the two drivers have in common."""

    def __init__(self, driver, navigate):
        self.driver, self._navigate = driver, navigate

    def go_to(self, url=None):
        """Load a page, or this one again. An error that the last one threw fails the test."""
        self.assert_no_faults()
        self._navigate(url) if url else self.driver.refresh()
        self.run(HURRY + NOTE_FAULTS)

    def assert_no_faults(self):
        assert self.run("return window.faults ?? []") == []

    def run(self, script, *arguments):
        if isinstance(self.driver, Marionette):
            return self.driver.execute_script(script, arguments, sandbox=None)
        return self.driver.execute_script(script, *arguments)

    def shown(self, selector, words=""):
        return self.run(SHOWN, selector, words)

    def wait_for(self, selector, words=""):
        try:
            return eventually(lambda: self.shown(selector, words), PATIENCE_SECONDS, 0.2)[0]
        except AssertionError:
            seen = self.run("return [window.faults, document.body.innerText]")
            raise AssertionError(f"No {selector} said {words!r}. The page had {seen}") from None

    def click(self, selector, words=""):
        """A card that is being dealt may be in the way for a moment."""

        def clicked():
            with suppress(ElementClickInterceptedException):
                self.wait_for(selector, words).click()
                return True

        eventually(clicked, 10, 0.2)


@contextmanager
def firefox(folder):
    """Over Marionette, which is WebDriver as Firefox itself speaks it."""
    driver = Marionette(
        bin=program("firefox-esr", "firefox-esr", "firefox"),
        port=free_port(),
        headless=True,
        workspace=str(folder),
        gecko_log=str(folder / "firefox.log"),
        prefs={"network.dns.disabled": True, "network.proxy.type": 0},  # so it calls nobody
    )
    try:
        driver.start_session()
        yield Window(driver, driver.navigate)
    finally:
        driver.cleanup()
        driver.instance.profile.cleanup()


@contextmanager
def virtual_screen():
    command = [program("xvfb", "Xvfb"), "-displayfd", "1", "-screen", "0", "1400x1000x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            yield f":{screen.stdout.readline().strip()}"
        finally:
            screen.terminate()


@contextmanager
def webkit(folder):
    """WebKitGTK has no headless mode. Given the driver's path, Selenium downloads nothing."""
    with virtual_screen() as screen:
        service = WebKitGTKService(
            program("webkit2gtk-driver", "WebKitWebDriver"),
            env=os.environ | {"DISPLAY": screen, "GDK_BACKEND": "x11", "HOME": str(folder)},
            log_output=str(folder / "webkit.log"),
        )
        with WebKitGTK(WebKitGTKOptions(), service) as driver:
            yield Window(driver, driver.get)
