"""The built site on loopback, and a browser that can reach nothing else."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Thread

from playwright.sync_api import Browser, sync_playwright

from farkle.tools.site.files import Files
from farkle.tools.site.relays import with_relays
from farkle.tools.site.server import SiteServer

_NO_RELAY = "ws://127.0.0.1:9"


@contextmanager
def serving(files: Files, *relays: str) -> Iterator[str]:
    """The address of a site, which never has the public relays."""
    with SiteServer(with_relays(files, relays or [_NO_RELAY]), 0) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield server.url
        finally:
            server.shutdown()


@contextmanager
def chromium() -> Iterator[Browser]:
    """The system's Chromium, or else Playwright's."""
    path = shutil.which("chromium")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=path,
            channel=None if path else "chromium",
            args=["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
        )
        try:
            yield browser
        finally:
            browser.close()
