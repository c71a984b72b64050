"""What the site weighs with gzip: before the first paint, until Python is ready, and to update."""

import sys

from site_size import BUDGETS, weight, weights

from farkle.tools.site import current
from farkle.tools.site.assemble import NOT_FOR_PLAY

MOST = BUDGETS | {"update": 500_000}


def main() -> int:
    site = current()
    # The worst update: all has changed but the pinned runtime and fonts, which the worker keeps.
    ours = [
        name
        for name in site
        if not (name.startswith(("runtime-", *NOT_FOR_PLAY)) or name.endswith(".woff2"))
    ]
    found = weights(site) | {"update": weight(site, ours)}
    for what, size in found.items():
        print(f"{what:22} {size:9,} bytes, of {MOST[what]:,}")
    return 0 if all(found[what] <= most for what, most in MOST.items()) else 1


if __name__ == "__main__":
    sys.exit(main())
