"""The site's list of relays, which a host may replace."""

import json
from argparse import ArgumentParser
from collections.abc import Sequence
from urllib.parse import urlsplit

from farkle.tools import ToolError
from farkle.tools.site.files import Files

FILE = "relays.json"

# Browsers refuse an unencrypted socket from a secure page, except to the same computer.
_LOOPBACK = ("127.0.0.1", "localhost")


def add_relay_option(parser: ArgumentParser) -> None:
    """Add the `--relay` option to a command. Pass its values to `with_relays`."""
    about = "a Nostr relay for online play, in place of the public ones; may be repeated"
    parser.add_argument("--relay", action="append", default=[], metavar="URL", help=about)


def with_relays(site: Files, urls: Sequence[str]) -> Files:
    """The site with these relays in place of its own. An empty list leaves it unchanged."""
    for url in urls:
        try:
            scheme, host, _port = (parts := urlsplit(url)).scheme, parts.hostname, parts.port
        except ValueError as error:
            raise ToolError(f"{url} is not a relay's address: {error}") from error
        if not host or not (scheme == "wss" or (scheme == "ws" and host in _LOOPBACK)):
            raise ToolError(
                f"{url} is not a relay's address: it must begin with wss://, "
                f"or with ws:// for {' or '.join(_LOOPBACK)}"
            )
    return {**site, FILE: json.dumps(list(urls), indent=2).encode()} if urls else site
