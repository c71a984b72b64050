"""Chromium, Firefox and WebKit behind the few commands that Playwright and WebDriver share.

Firefox and WebKit resolve no names, and send whatever is not for 127.0.0.1 to a proxy that refuses
it. A tab's `take_errors()` gives the console errors and uncaught exceptions since the last call.
"""

import os
import shutil
import subprocess
import time
from contextlib import ExitStack, contextmanager
from tempfile import TemporaryDirectory

from loopback import dead_proxy, firefox_prefs, without_dns
from player import DESKTOP
from selenium import webdriver
from selenium.common import ElementClickInterceptedException
from selenium.webdriver.common.by import By
from selenium.webdriver.common.proxy import Proxy
from selenium.webdriver.remote.client_config import ClientConfig
from selenium.webdriver.support.wait import WebDriverWait

PATIENCE = 4 * int(os.environ.get("FARKLE_TIMEOUT_MS", "30000")) // 1000
# WebKit's driver aims at where a node was last painted, which lags behind its animation.
AFTER_THREE_FRAMES = """
const [done] = arguments;
requestAnimationFrame(() => requestAnimationFrame(() => requestAnimationFrame(() => done())));
"""
# WebKit's driver cannot read the console, so the page keeps its errors where a reload leaves them.
KEEP_ERRORS = """
(() => {
  const keep = (error) => {
    sessionStorage.errors = JSON.stringify([...JSON.parse(sessionStorage.errors ?? "[]"), error]);
  };
  const real = console.error.bind(console);
  console.error = (...parts) => (keep(parts.map(String).join(" ")), real(...parts));
  addEventListener("error", ({ message, target }) =>
    keep(message ?? `${target.src ?? target.href} did not load`), true);
  addEventListener("unhandledrejection", ({ reason }) => keep(String(reason)));
  addEventListener("securitypolicyviolation", (event) => keep(`CSP: ${event.violatedDirective}`));
})();
"""
TAKE_ERRORS = """
const errors = JSON.parse(sessionStorage.errors ?? "[]");
delete sessionStorage.errors;
return errors;
"""


class Tab:
    def until(self, expression):
        deadline = time.monotonic() + PATIENCE
        while not self.evaluate(f"Boolean({expression})"):
            assert time.monotonic() < deadline, (expression, self.text("body"))
            time.sleep(0.1)

    def wait_for(self, selector):
        self.until(f"document.querySelector({selector!r})")

    def text(self, selector):
        return self.evaluate(f"document.querySelector({selector!r}).innerText")


class PlaywrightTab(Tab):
    def __init__(self, page):
        page.set_default_timeout(PATIENCE * 1000)
        self.goto, self.reload = page.goto, page.reload
        self.evaluate, self.click = page.evaluate, page.click
        self.press = page.keyboard.press
        self._errors = []
        page.on("pageerror", lambda error: self._errors.append(str(error)))
        page.on("console", self._on_console)

    def _on_console(self, message):
        if message.type == "error":
            self._errors.append(message.text)

    def take_errors(self):
        self.evaluate("0")  # Playwright delivers events only during a call.
        errors, self._errors = self._errors, []
        return errors


class WebDriverTab(Tab):
    """A WebKitGTK window. It sees errors only on a site that runs KEEP_ERRORS first."""

    def __init__(self, driver):
        self._driver = driver
        self.goto, self.reload = driver.get, driver.refresh

    def evaluate(self, expression):
        return self._driver.execute_script(f"return ({expression.strip()})")

    def click(self, selector):
        """Like Playwright, wait until nothing is in the way."""
        self._driver.execute_async_script(AFTER_THREE_FRAMES)
        wait = WebDriverWait(self._driver, PATIENCE, 0.1, [ElementClickInterceptedException])
        wait.until(lambda driver: not driver.find_element(By.CSS_SELECTOR, selector).click())

    def press(self, key):
        webdriver.ActionChains(self._driver).send_keys(key).perform()

    def take_errors(self):
        return self._driver.execute_script(TAKE_ERRORS)


@contextmanager
def firefox(playwright):
    path = shutil.which("firefox-esr")
    with (
        dead_proxy() as proxy,
        playwright.firefox.launch(
            firefox_user_prefs=firefox_prefs(proxy),
            **_confined(proxy),
            **({"channel": "moz-firefox", "executable_path": path} if path else {}),
        ) as browser,
    ):
        yield PlaywrightTab(browser.new_page(**DESKTOP))


@contextmanager
def webkit(playwright):
    has_gtk = shutil.which("WebKitWebDriver") and shutil.which("Xvfb")
    with (
        dead_proxy() as proxy,
        _webkit_gtk(proxy) if has_gtk else _with_profile(playwright.webkit, proxy) as tab,
    ):
        yield tab


def _confined(proxy):
    return {"proxy": {"server": proxy, "bypass": "127.0.0.1"}, "env": without_dns()}


@contextmanager
def _with_profile(engine, proxy):
    """Playwright's WebKit keeps Cache Storage across a reload only in a profile on disk."""
    with (
        TemporaryDirectory() as profile,
        engine.launch_persistent_context(profile, **_confined(proxy), **DESKTOP) as context,
    ):
        yield PlaywrightTab(context.new_page())


@contextmanager
def _webkit_gtk(proxy):
    with ExitStack() as stack:
        # Without -noreset the screen restarts whenever its last client leaves, and drops the next.
        command = [
            "Xvfb",
            "-displayfd",
            "1",
            "-noreset",
            "-nolisten",
            "tcp",
            "-screen",
            "0",
            "1280x900x24",
        ]
        screen = stack.enter_context(subprocess.Popen(command, stdout=subprocess.PIPE, text=True))
        stack.callback(screen.terminate)
        display = {"DISPLAY": f":{screen.stdout.readline().strip()}", "GDK_BACKEND": "x11"}
        options = webdriver.WebKitGTKOptions()
        options.proxy = Proxy({"httpProxy": proxy, "sslProxy": proxy, "noProxy": ["127.0.0.1"]})
        env = without_dns() | display
        service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"), env=env)
        service.start()
        stack.callback(service.stop)
        client = ClientConfig(service.service_url, timeout=PATIENCE)
        driver = webdriver.Remote(service.service_url, options=options, client_config=client)
        stack.enter_context(driver).set_window_size(1280, 840)
        yield WebDriverTab(driver)
