"""What the site weighs: before the first paint, in all, and for an update of our code."""

import gzip
import re
import sys

from farkle.tools.site import current
from farkle.tools.site.assemble import NOT_FOR_PLAY
from farkle.tools.site.files import Files

MOST = {"first paint": 60_000, "everything": 5_500_000, "update": 500_000}


def weights(site: Files) -> dict[str, int]:
    """Bytes with gzip. The first paint does not wait for fonts."""
    zipped = {
        name: len(gzip.compress(content, 6))
        for name, content in site.items()
        if not name.startswith(NOT_FOR_PLAY)
    }
    linked = re.findall(r'(?:src|href)="\./([^"]+\.(?:css|js))"', site["index.html"].decode())
    # The service worker keeps the pinned runtime and fonts from one release to the next.
    ours = [name for name in zipped if not (name.startswith("runtime-") or name.endswith(".woff2"))]
    return {
        "first paint": sum(zipped[name] for name in ("index.html", *linked)),
        "everything": sum(zipped.values()),
        # The worst case: every file that is ours has changed, the tables and icons too.
        "update": sum(zipped[name] for name in ours),
    }


def main() -> int:
    found = weights(current())
    for what, size in found.items():
        print(f"{what:12} {size:9,} bytes, of {MOST[what]:,}")
    return 0 if all(found[what] <= most for what, most in MOST.items()) else 1


if __name__ == "__main__":
    sys.exit(main())
