"""The built site on loopback, and a browser that can reach nothing else."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import Thread

from loopback import NO_RELAY, chromium_options
from playwright.sync_api import Browser, BrowserContext, sync_playwright

from farkle.tools.site.files import Files
from farkle.tools.site.relays import with_relays
from farkle.tools.site.server import SiteServer


@contextmanager
def serving(files: Files, *relays: str) -> Iterator[str]:
    """The address of a site, which never has the public relays."""
    with SiteServer(with_relays(files, relays or [NO_RELAY]), 0) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield server.url
        finally:
            server.shutdown()


@contextmanager
def chromium() -> Iterator[Browser]:
    """The system's Chromium, or else Playwright's."""
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(**chromium_options()) as browser,
    ):
        yield browser


@contextmanager
def profile(folder: Path) -> Iterator[BrowserContext]:
    """Chromium with a profile on disk, whose caches work as an ordinary window's do."""
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch_persistent_context(folder, **chromium_options()) as context,
    ):
        yield context


def load_line() -> str:
    """How busy the machine is, to print beside timings."""
    load = "unknown" if sys.platform == "win32" else f"{os.getloadavg()[0]:.1f}"
    return f"Load: {load} on {os.cpu_count()} cores"
