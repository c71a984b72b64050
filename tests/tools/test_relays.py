"""The list of relays. Nothing here connects to one."""

import json
from urllib.parse import urlsplit

import pytest

from farkle.tools import ToolError, site
from farkle.tools.cli import main
from farkle.tools.site.relays import FILE, with_relays

SITE = {"index.html": b"Farkle", FILE: b'["ws://127.0.0.1:1"]'}


def test_the_defaults_are_six_to_eight_encrypted_relays():
    urls = json.loads((site.CHECKOUT / "static" / FILE).read_text())
    assert 6 <= len(urls) == len({urlsplit(url).hostname for url in urls}) <= 8
    assert all(url.startswith("wss://") for url in urls)


def test_relays_replace_the_list_and_nothing_else():
    urls = ["wss://relay.example/path", "ws://127.0.0.1:7000", "ws://localhost:7001"]
    changed = with_relays(SITE, urls)
    assert json.loads(changed[FILE]) == urls
    assert {**changed, FILE: SITE[FILE]} == SITE == with_relays(SITE, [])


@pytest.mark.parametrize(
    "url",
    [
        "",
        "relay.example",
        "https://relay.example",
        "ws://relay.example",
        "ws://127.0.0.1.example",
        "wss://",
        "wss://relay.example:port",
        "wss://[",
    ],
)
def test_an_address_that_a_browser_would_refuse_is_named(url):
    with pytest.raises(ToolError, match="is not a relay's address") as caught:
        with_relays(SITE, ["ws://127.0.0.1:7000", url])
    assert str(caught.value).startswith(f"{url} is")


def test_build_writes_the_relays_given_or_nothing(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(site, "current", lambda: SITE)
    out, urls = tmp_path / "site", ["ws://127.0.0.1:7000", "ws://127.0.0.1:7001"]
    assert main(["build", "--out", str(out), "--relay", "relay.example"]) == 1
    assert "must begin with wss://" in capsys.readouterr().err
    assert not out.exists()
    assert main(["build", "--out", str(out), "--relay", urls[0], "--relay", urls[1]]) == 0
    assert json.loads((out / FILE).read_text()) == urls
