"""A static web host on loopback that a test can update, break, slow down and stop."""

import json
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Thread

from bench.chromium import NO_RELAY
from farkle.tools.site.server import content_type

SUB_PATH = "/games/farkle/"


class StaticHost(ThreadingHTTPServer):
    """Like GitHub Pages: a sub-path, ten minutes' caching and no special headers."""

    request_queue_size = 64

    def __init__(self, files):
        super().__init__(("127.0.0.1", 0), Handler)
        self.files = dict(files)
        # No test may reach the public relays, so a host never serves the site's own list.
        self.use_relays(NO_RELAY)
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.url = self.origin + SUB_PATH
        self.requests = []
        # By how a file's name ends: an HTTP status, "cut" halfway, or "held" halfway until resume.
        self.faults = {}
        self.resume = Event()
        Thread(target=self.serve_forever, args=[0.02], daemon=True).start()

    def use_relays(self, *urls):
        self.relays = json.dumps(urls).encode()

    def stop(self):
        self.resume.set()
        self.shutdown()
        self.server_close()


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        host = self.server
        name = self.path.partition("?")[0].removeprefix(SUB_PATH) or "index.html"
        host.requests.append(name)
        fault = next((fault for end, fault in host.faults.items() if name.endswith(end)), None)
        with suppress(ConnectionError):
            if isinstance(fault, int) or name not in host.files:
                self.send_error(fault or 404)
            else:
                content = host.relays if name == "relays.json" else host.files[name]
                self.send_file(name, content, fault)

    def do_HEAD(self):
        self.do_GET()

    def send_file(self, name, content, fault):
        self.send_response(200)
        self.send_header("Content-Type", content_type(name))
        self.send_header("Content-Length", str(len(content)))
        self.send_header("Cache-Control", "max-age=600")
        self.end_headers()
        if self.command == "HEAD":
            return
        half = len(content) // 2
        self.wfile.write(content[:half])
        if fault == "held":
            self.server.resume.wait()
        if fault != "cut":
            self.wfile.write(content[half:])

    def log_message(self, *_):
        pass
