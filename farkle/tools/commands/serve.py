"""`farkle serve`."""

import webbrowser
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from contextlib import suppress
from threading import Thread

from farkle.tools import ToolError, site
from farkle.tools.site.relays import add_relay_option, with_relays
from farkle.tools.site.server import SiteServer

SUMMARY = "Serve the game on this computer and open it."

# Browsers keep saved games by port, so the default never changes or falls back to another.
DEFAULT_PORT = 8642


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--port",
        type=_port,
        default=DEFAULT_PORT,
        help="the port, or 0 for any free one; each has its own saved games (default: %(default)s)",
    )
    parser.add_argument("--no-browser", action="store_true", help="do not open a browser")
    add_relay_option(parser)


def run(arguments: Namespace) -> None:
    files = with_relays(site.current(), arguments.relay)
    try:
        server = SiteServer(files, arguments.port)
    except OSError as error:
        raise ToolError(
            f"cannot listen on port {arguments.port}: {error.strerror}. "
            "Stop what is using it, or choose another with --port."
        ) from error
    with server, suppress(KeyboardInterrupt):
        print(f"Farkle is at {server.url} (Ctrl+C stops it)", flush=True)
        if not arguments.no_browser:
            # Some browsers' launchers do not return until the window closes.
            Thread(target=webbrowser.open, args=[server.url], daemon=True).start()
        server.serve_forever()


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise ArgumentTypeError(f"{text!r} is not a port: give a number from 0 to 65535")
    return int(text)
