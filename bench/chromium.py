"""The built site on loopback, and a browser that can reach nothing else."""

import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import Thread
from typing import Any

from playwright.sync_api import Browser, BrowserContext, sync_playwright

from farkle.tools.site.files import Files
from farkle.tools.site.relays import with_relays
from farkle.tools.site.server import SiteServer

NO_RELAY = "ws://127.0.0.1:9"
NO_HOSTS = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"


@contextmanager
def serving(files: Files, *relays: str) -> Iterator[str]:
    """The address of a site, which never has the public relays."""
    with SiteServer(with_relays(files, relays or [NO_RELAY]), 0) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield server.url
        finally:
            server.shutdown()


def launch_options() -> dict[str, Any]:
    """For the whole Chromium, as players have it."""
    # Debian's comes with its headless shell. Any other on the path is of an unknown version.
    path = shutil.which("chromium") if shutil.which("chromium-headless-shell") else None
    return {"executable_path": path, "channel": None if path else "chromium", "args": [NO_HOSTS]}


@contextmanager
def chromium() -> Iterator[Browser]:
    """The system's Chromium, or else Playwright's."""
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(**launch_options()) as browser,
    ):
        yield browser


@contextmanager
def profile(folder: Path) -> Iterator[BrowserContext]:
    """Chromium with a profile on disk, whose caches work as an ordinary window's do."""
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch_persistent_context(folder, **launch_options()) as context,
    ):
        yield context


def load_line() -> str:
    """How busy the machine is, to print beside timings."""
    load = "unknown" if sys.platform == "win32" else f"{os.getloadavg()[0]:.1f}"
    return f"Load: {load} on {os.cpu_count()} cores"
