"""From navigation to a live page, against a stock PyScript page or another build."""

import argparse
import gzip
import sys
from functools import cache
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from threading import Thread

from loopback import NO_RELAY
from playwright.sync_api import BrowserContext

from bench.chromium import load_line, profile
from farkle.tools.site import CHECKOUT, current
from farkle.tools.site.files import Files, read_tree, under
from farkle.tools.site.relays import with_relays
from farkle.tools.site.server import SiteHandler, SiteServer

MOST_RATIO = 0.5
SETTLE_MS = 3000
"""A browser just opened is busy with its own window, on the same cores."""
SLOW_LINK = {
    "offline": False,
    "latency": 60,
    "downloadThroughput": 10e6 / 8,
    "uploadThroughput": 1e5,
}

_STOCK_PAGE = b"""<!doctype html><meta charset="utf-8"><title>Stock</title>
<link rel="stylesheet" href="pyscript/core.css">
<script type="module" src="pyscript/core.js"></script>
<script type="py" config='{"interpreter": "./pyodide/pyodide.mjs"}'>
from pyscript import document
document.documentElement.dataset.ready = ""
</script>"""

_WATCH = """
window.live = new Promise((resolve) => new MutationObserver(() => resolve(performance.now()))
  .observe(document, {subtree: true, attributeFilter: ["data-ready"]}));
"""


def stock_site() -> Files:
    """The same pinned PyScript and Pyodide, as they come."""
    packages = CHECKOUT / "node_modules"
    return {
        "index.html": _STOCK_PAGE,
        **under("pyscript", read_tree(packages / "@pyscript" / "core" / "dist")),
        **under("pyodide", read_tree(packages / "pyodide")),
    }


@cache
def _gzipped(content: bytes) -> bytes:
    return gzip.compress(content, 6)


class _KeepAlive(SiteHandler):
    protocol_version = "HTTP/1.1"


class _PagesServer(SiteServer):
    """A host like GitHub Pages: gzip, and ten minutes' caching."""

    def content(self, name: str) -> bytes | None:
        return _gzipped(self.files[name]) if name in self.files else None

    def headers(self, name: str) -> dict[str, str]:
        return {"Content-Encoding": "gzip", "Cache-Control": "max-age=600"}


def host(files: Files) -> str:
    """The address of a site that is served until the process ends."""
    server = _PagesServer(files, 0)
    server.RequestHandlerClass = _KeepAlive
    Thread(target=server.serve_forever, daemon=True).start()
    return server.url


def visit(context: BrowserContext, url: str, *, slow: bool = False) -> float:
    """Milliseconds until the page is live, in a new tab. It stays until the page has settled."""
    page = context.new_page()
    page.add_init_script(_WATCH)
    if slow:
        session = context.new_cdp_session(page)
        session.send("Network.enable")
        session.send("Network.emulateNetworkConditions", SLOW_LINK)
    page.wait_for_timeout(SETTLE_MS)
    page.goto(url, wait_until="commit")
    took = float(page.evaluate("live"))
    if page.locator("#roll").count():
        page.wait_for_selector("html[data-offline]", state="attached")
    page.close()
    return took


def one_round(url: str, *, throttled: bool) -> dict[str, float]:
    """Each kind of start, in profiles of its own."""
    with TemporaryDirectory() as folder:
        with profile(Path(folder) / "quick") as context:
            times = {"cold": visit(context, url), "warm": visit(context, url)}
        if throttled:
            with profile(Path(folder) / "slow") as context:
                times["throttled"] = visit(context, url, slow=True)
    return times


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--throttled", action=argparse.BooleanOptionalAction, default=True)
    parser.add_argument("--against", type=Path, help="a built site, in place of the stock page")
    asked = parser.parse_args()
    other = with_relays(read_tree(asked.against), [NO_RELAY]) if asked.against else stock_site()
    urls = host(with_relays(current(), [NO_RELAY])), host(other)
    for url in urls:
        one_round(url, throttled=False)  # Fills the server's own cache of gzipped files.
    pairs = [
        [one_round(url, throttled=asked.throttled) for url in urls] for _ in range(asked.rounds)
    ]
    ratios = {}
    for kind in pairs[0][0]:
        each = [ours[kind] / stock[kind] for ours, stock in pairs]
        ratios[kind], spread = median(each), f"{min(each):.2f} to {max(each):.2f}"
        ours_ms, stock_ms = (median(pair[side][kind] for pair in pairs) for side in (0, 1))
        print(f"{kind}: {ours_ms:.0f} ms against {stock_ms:.0f}, {ratios[kind]:.2f} ({spread})")
    print(load_line())
    return 0 if max(ratios["cold"], ratios["warm"]) <= (1 if asked.against else MOST_RATIO) else 1


if __name__ == "__main__":
    sys.exit(main())
