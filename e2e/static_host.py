"""A static web host on loopback that a test can update, break, slow down and stop."""

import base64
import hashlib
import json
import re
from threading import Event, Thread

from loopback import NO_RELAY

from farkle.tools.site.server import SiteHandler, SiteServer

SUB_PATH = "/games/farkle/"


class StaticHost(SiteServer):
    """Like GitHub Pages: a sub-path, ten minutes' caching and no special headers."""

    sub_path = SUB_PATH

    def __init__(self, files):
        super().__init__(dict(files), 0)
        self.RequestHandlerClass = Handler
        self.cache_control = "max-age=600"
        # No test may reach the public relays, so a host never serves the site's own list.
        self.use_relays(NO_RELAY)
        self.requests = []
        # By how a file's name ends: an HTTP status, "cut" halfway, or "held" halfway until resume.
        self.faults = {}
        self.resume = Event()
        Thread(target=self.serve_forever, args=[0.02], daemon=True).start()

    def content(self, name):
        return self.relays if name == "relays.json" else super().content(name)

    def headers(self, name):
        return {"Cache-Control": self.cache_control}

    def use_relays(self, *urls):
        self.relays = json.dumps(urls).encode()

    def run_first(self, script):
        """Put a script at the top of the page's first one, which is also kept for offline play."""
        name = re.search(r'<script[^>]* src="\./([^"]+\.js)"', self.files["index.html"].decode())[1]
        old, new = self.files[name], script.encode() + self.files[name]
        hashes = [base64.b64encode(hashlib.sha256(each).digest()) for each in (old, new)]
        self.files |= {name: new, "sw.js": self.files["sw.js"].replace(*hashes)}

    def stop(self):
        self.resume.set()
        self.shutdown()
        self.server_close()


class Handler(SiteHandler):
    """Notes each request, and acts out the host's faults."""

    def do_GET(self):  # noqa: N802
        name, faults = self.file_name, self.server.faults
        self.server.requests.append(name)
        self.fault = next((fault for end, fault in faults.items() if name.endswith(end)), None)
        if isinstance(self.fault, int):
            self.send_error(self.fault)
        else:
            super().do_GET()

    def send_body(self, content):
        half = len(content) // 2
        super().send_body(content[:half])
        if self.fault == "held":
            self.server.resume.wait()
        if self.fault != "cut":
            super().send_body(content[half:])
