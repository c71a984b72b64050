"""The picture that chat apps show with a link to the site."""

from html import escape
from urllib.parse import urlsplit

from farkle.tools import ToolError
from farkle.tools.site.files import Files, integrity

FILE = "preview.jpg"


def with_preview(site: Files, url: str) -> Files:
    """The site with tags that name its picture, which needs the site's whole address.

    An empty address leaves it unchanged.
    """
    if not url:
        return site
    try:
        parts = urlsplit(url)
    except ValueError as error:
        raise ToolError(f"{url} is not a site's address: {error}") from error
    if parts.scheme not in ("http", "https") or not parts.hostname or set(url) & set("?# "):
        raise ToolError(f"{url} is not a site's address, such as https://example.org/farkle/")
    home = escape(url.removesuffix("index.html").rstrip("/") + "/")
    tags = (
        f'  <meta property="og:url" content="{home}">\n'
        f'  <meta property="og:image" content="{home}{FILE}">\n'
        f'  <meta name="twitter:image" content="{home}{FILE}">\n'
    )
    # Ahead of the scripts' data, because some apps read only the start of a page.
    old, anchor = site["index.html"], b'  <meta name="twitter:card"'
    new = old.replace(anchor, tags.encode() + anchor, 1)
    # The service worker keeps only a page whose hash it knows.
    worker = site["sw.js"].replace(integrity(old).encode(), integrity(new).encode())
    return {**site, "index.html": new, "sw.js": worker}
