"""What keeps a browser on this computer: no name resolves, and the relays are on loopback."""

import os
import shutil
import socket
from contextlib import contextmanager

NO_RELAY = "ws://127.0.0.1:9"
NO_HOSTS = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"


def chromium_options():
    """For the whole Chromium, as players have it."""
    # Debian's comes with its headless shell. Any other on the path is of an unknown version.
    path = shutil.which("chromium") if shutil.which("chromium-headless-shell") else None
    return {"executable_path": path, "channel": None if path else "chromium", "args": [NO_HOSTS]}


def firefox_prefs(proxy):
    """No DNS of any kind, and a proxy for the browser's own requests too."""
    host, port = proxy.split(":")
    prefs = {"type": 1, "http": host, "ssl": host, "http_port": int(port), "ssl_port": int(port)}
    prefs |= {"failover_direct": False, "allow_bypass": False}
    no_dns = {"network.dns.disabled": True, "network.trr.mode": 5}
    return no_dns | {f"network.proxy.{name}": value for name, value in prefs.items()}


def without_dns():
    """An environment in which glibc asks no name server. WebKit has no setting for that."""
    return {**os.environ, "RES_OPTIONS": "attempts:0"}


@contextmanager
def dead_proxy():
    """A port that is ours, and on which nothing listens."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield f"127.0.0.1:{held.getsockname()[1]}"
