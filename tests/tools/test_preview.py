"""The picture that goes with a link to the site."""

import pytest

from farkle.tools import ToolError
from farkle.tools.site import CHECKOUT
from farkle.tools.site.files import integrity
from farkle.tools.site.preview import FILE, with_preview

PAGE = (CHECKOUT / "index.html").read_bytes()
SITE = {"index.html": PAGE, "sw.js": integrity(PAGE).encode()}


@pytest.mark.parametrize("end", ["", "/", "/index.html"])
def test_the_picture_gets_its_whole_address_and_the_worker_the_new_hash(end):
    site = with_preview(SITE, f"https://example.org/farkle{end}")
    tag = f'property="og:image" content="https://example.org/farkle/{FILE}"'
    assert tag in site["index.html"].decode()
    assert site["sw.js"].decode() == integrity(site["index.html"])
    assert with_preview(SITE, "") == SITE


@pytest.mark.parametrize("url", ["example.org", "ftp://example.org", "https://", "http://a/#b"])
def test_what_is_not_an_address_is_refused(url):
    with pytest.raises(ToolError, match="not a site's address"):
        with_preview(SITE, url)
