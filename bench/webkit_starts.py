"""How often WebKitGTK crashes while it starts Python, on our page and on a stock PyScript page."""

import argparse
from collections import Counter
from typing import Any

import engines
from static_host import StaticHost

from bench.start import stock_site
from farkle.tools.site import current
from farkle.tools.site.files import Files

STARTS_A_BROWSER = 10
# A page that has been replaced never counts, and ours notes a crash before it reloads.
_ENDED = """!window.isOld && (document.querySelector("html[data-ready], #loading[data-failed]")
  || sessionStorage.errors?.length > 2)"""
_CRASHED = """Boolean(sessionStorage["farkle:crashed"])
  || /out of bounds memory/i.test(sessionStorage.errors)"""


def outcome(tab: Any) -> str:
    """How the start that is under way ends."""
    tab.until(_ENDED)
    if tab.evaluate(_CRASHED):
        return "crashed"
    return "started" if tab.evaluate("'ready' in document.documentElement.dataset") else "failed"


def one_browser(files: Files) -> Counter[str]:
    """The outcomes of a first visit and its reloads, in a new browser."""
    host = StaticHost(files)
    outcomes: Counter[str] = Counter()
    with engines.webkit(None) as tab:
        for _ in range(STARTS_A_BROWSER):
            tab.goto(host.url)
            outcomes[outcome(tab)] += 1
            tab.evaluate("sessionStorage.clear(), window.isOld = true")
    host.stop()
    return outcomes


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--browsers", type=int, default=10, help="for each page")
    stock = stock_site()
    stock["index.html"] = stock["index.html"].replace(
        b"</title>", f"</title><script>{engines.KEEP_ERRORS}</script>".encode()
    )
    sites = {"ours": current(), "stock": stock}
    totals: dict[str, Counter[str]] = {name: Counter() for name in sites}
    for _ in range(parser.parse_args().browsers):
        for name, files in sites.items():
            totals[name] += one_browser(files)
            print(name, dict(totals[name]), flush=True)


if __name__ == "__main__":
    main()
