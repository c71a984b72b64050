"""The static web server, for `farkle serve`, the browser tests and the benchmarks."""

import sys
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import PurePosixPath
from typing import Any
from urllib.parse import unquote

from farkle.tools.site.files import Files

# Not the mimetypes module: on Windows it takes its answers from the registry, often wrongly.
CONTENT_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".gz": "application/gzip",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".mjs": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".py": "text/plain; charset=utf-8",
    ".svg": "image/svg+xml",
    ".toml": "text/plain; charset=utf-8",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webp": "image/webp",
    ".woff2": "font/woff2",
    ".webmanifest": "application/manifest+json",
}


def content_type(name: str) -> str:
    """The Content-Type header for a file of this name."""
    return CONTENT_TYPES.get(PurePosixPath(name).suffix, "application/octet-stream")


class SiteServer(ThreadingHTTPServer):
    """Serves a site from memory, to this computer only.

    To imitate another host, a subclass replaces `sub_path`, `content` or `headers`.
    """

    sub_path = "/"
    request_queue_size = 64
    # On Windows this option would let two servers share a port.
    allow_reuse_address = sys.platform != "win32"

    def __init__(self, files: Files, port: int) -> None:
        super().__init__(("127.0.0.1", port), SiteHandler)
        self.files = files
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.url = self.origin + self.sub_path

    def content(self, name: str) -> bytes | None:
        """The bytes to send for a file, or None if the site has no such file."""
        return self.files.get(name)

    def headers(self, name: str) -> dict[str, str]:
        """The headers to send with a file, besides its type and length."""
        hashed = name.startswith(("static-", "runtime-"))
        return {
            "Cache-Control": "max-age=31536000, immutable" if hashed else "no-cache",
            # Tells the service worker to prefer this server's page to the one it has kept.
            "Farkle-Serve": "1",
        }

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # A reload drops its downloads.
            super().handle_error(request, client_address)


class SiteHandler(BaseHTTPRequestHandler):
    """Answers a GET or HEAD request for one of a `SiteServer`'s files."""

    server: SiteServer

    @property
    def file_name(self) -> str:
        """The file asked for, as a path inside the site."""
        path = unquote(self.path.partition("?")[0])
        return path.removeprefix(self.server.sub_path) or "index.html"

    def do_GET(self) -> None:
        name = self.file_name
        content = self.server.content(name)
        if content is None:
            self.send_error(HTTPStatus.NOT_FOUND)
            return
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", content_type(name))
        self.send_header("Content-Length", str(len(content)))
        for header, value in self.server.headers(name).items():
            self.send_header(header, value)
        self.end_headers()
        if self.command != "HEAD":
            self.send_body(content)

    def do_HEAD(self) -> None:
        self.do_GET()

    def send_body(self, content: bytes) -> None:
        self.wfile.write(content)

    def log_message(self, format: str, *args: Any) -> None:  # noqa: A002
        """Log nothing, so that the address stays in view in the terminal."""
