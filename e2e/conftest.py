"""The built site on a loopback host, and browser pages that fail their test on any error."""

import os
import shutil
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from friends import Club
from loopback import NO_HOSTS, chromium_options
from playwright.sync_api import expect, sync_playwright
from static_host import StaticHost

from farkle.tools.site import CHECKOUT, assemble, current, folder, runtime

# Generous, since only a failing test waits this long.
TIMEOUT_MS = int(os.environ.get("FARKLE_TIMEOUT_MS", "30000"))
REPORT_VIOLATIONS = """
addEventListener("securitypolicyviolation", (event) =>
  console.error(`CSP violation: ${event.violatedDirective} ${event.blockedURI}`));
"""
THRIFT = [
    "--js-flags=--liftoff-only --wasm-lazy-validation --no-wasm-dynamic-tiering",
    "--disable-gpu",
    "--disable-software-rasterizer",
]
# Tests act faster than any person, so the guards against hasty taps are ended at once.
NO_TAP_GUARD = """
new MutationObserver((changes) =>
  changes.forEach(({ target, attributeName }) => target.removeAttribute(attributeName)),
).observe(document, { subtree: true, attributeFilter: ["data-guarded", "data-tapped"] });
"""

expect.set_options(timeout=TIMEOUT_MS)


@pytest.fixture(scope="session")
def site_files():
    """The site in the folder that FARKLE_SITE names, or else a fresh build."""
    built = os.environ.get("FARKLE_SITE")
    return folder.read(Path(built)) if built else current()


@pytest.fixture(scope="session")
def next_release(tmp_path_factory):
    """The site after a change to our code."""
    root = tmp_path_factory.mktemp("release")
    for name in ("farkle", "static"):
        shutil.copytree(CHECKOUT / name, root / name)
    for name in ("index.html", "pyscript.toml", "pyproject.toml"):
        shutil.copy(CHECKOUT / name, root)
    with (root / "static" / "main.py").open("a") as main:
        main.write("import js\njs.document.documentElement.dataset.release = 'next'\n")
    return assemble.from_source(root, runtime.prepare(CHECKOUT))


@pytest.fixture(scope="session")
def site(site_files):
    """The host that tests share. Open `site.url`."""
    host = StaticHost(site_files)
    yield host
    host.stop()


@pytest.fixture
def own_site(site_files):
    """A host for one test to change, break or stop."""
    host = StaticHost(site_files)
    yield host
    host.stop()


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="session")
def chromium(playwright):
    return playwright.chromium


@pytest.fixture(scope="session")
def browser(chromium):
    """Chromium without its window or its optimising compiler: a page starts on a third the CPU."""
    shell = shutil.which("chromium-headless-shell")
    browser = chromium.launch(executable_path=shell, args=[NO_HOSTS, *THRIFT])
    yield browser
    browser.close()


@pytest.fixture
def new_page(browser, chromium):
    """Opens a blank page in a fresh profile, given Playwright's context options.

    `allow_errors=True` permits page and console errors, but never a CSP violation or a request
    to another origin. `profile=FOLDER` starts the whole Chromium, with its profile on disk.
    `tap_guard=True` leaves the guards against hasty taps on, as for a player.
    """
    contexts, problems = [], []

    def new_page(*, allow_errors=False, profile=None, tap_guard=False, **options):
        options.setdefault("service_workers", "block")
        if profile:
            context = chromium.launch_persistent_context(profile, **chromium_options(), **options)
        else:
            context = browser.new_context(**options)
        contexts.append(context)
        context.set_default_timeout(TIMEOUT_MS)
        if not tap_guard:
            context.add_init_script(NO_TAP_GUARD)
        watch(context, problems, allow_errors)
        return context.new_page()

    yield new_page
    for context in contexts:
        context.close()
    assert not problems, "\n".join(problems)


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture
def club(own_site, new_page):
    """For online play: loopback relays, and people to meet on them."""
    club = Club(own_site, new_page)
    yield club
    club.close()


def watch(context, problems, allow_errors):
    origins = set()

    def on_console(message):
        if message.type == "error" and (not allow_errors or "CSP violation" in message.text):
            problems.append(f"console error: {message.text} ({message.location['url']})")

    def on_request(request):
        url = urlsplit(request.url)
        if request.is_navigation_request() and url.hostname == "127.0.0.1":
            origins.add(url.netloc)
        elif url.scheme in {"http", "https"} and url.netloc not in origins:
            problems.append(f"request to another origin: {request.url}")

    context.add_init_script(REPORT_VIOLATIONS)
    context.on("console", on_console)
    context.on("request", on_request)
    if not allow_errors:
        context.on("weberror", lambda error: problems.append(f"page error: {error.error}"))
