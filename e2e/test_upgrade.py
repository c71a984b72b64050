"""A profile that the first release made, opened by this one."""

import io
import subprocess
import sys
import tarfile

import pytest
from player import Player
from playwright.sync_api import expect
from saved_data import stored
from soak import size

from bench.chromium import NO_RELAY
from farkle import Record
from farkle.tools.site import CHECKOUT, folder

FIRST_RELEASE = "f92b561"
NEW_WORKER = """async () => {
  const taken = new Promise((resolve) => (navigator.serviceWorker.oncontrollerchange = resolve));
  await (await navigator.serviceWorker.ready).update();
  await taken;
}"""


def first_release(root):
    archive = subprocess.check_output(["git", "archive", FIRST_RELEASE], cwd=CHECKOUT)
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        files.extractall(root, filter="data")
    build = [sys.executable, "-m", "farkle", "build", "--out", "site", "--relay", NO_RELAY]
    subprocess.run(build, cwd=root, check=True)
    return folder.read(root / "site")


@pytest.mark.skipif(size(True, False), reason="soak only: it builds the first release from git")
def test_the_first_releases_profile_upgrades_and_opens_whole(new_page, own_site, tmp_path):
    current, own_site.files = own_site.files, first_release(tmp_path / "old")
    page = new_page(service_workers="allow", profile=tmp_path / "profile")
    player = Player(page, own_site, stored=stored(), route="#table")
    page.wait_for_selector("html[data-offline]", state="attached")
    player.reload()
    assert not page.locator("#stake").count()
    before = {key: player.stored(key) for key in stored()}
    dice = player.faces(), player.pressed()
    assert dice[0]

    own_site.files = current
    page.evaluate(NEW_WORKER)
    own_site.stop()
    player.reload()
    expect(page.locator("#stake")).to_be_attached()
    assert (player.faces(), player.pressed()) == dice
    page.evaluate("location.hash = 'pad'")
    totals = [f"{total:,}" for total in Record.from_text(before["pad"]).game.totals]
    expect(page.locator(".pad .total")).to_have_text(totals)
    page.evaluate("location.hash = 'stats'")
    for key in player.stored_keys("game:"):
        review = f'.stats a[href="#review/{key.removeprefix("game:")}"]'
        expect(page.locator(review).last).to_be_visible()
    # A game that holds a best or a badge is linked more than once.
    links = page.locator('.stats a[href^="#review/"]')
    assert len(set(links.evaluate_all("links => links.map((link) => link.href)"))) == 2
    assert player.stored_keys("unreadable:") == []
    games = [key for key in before if key != "settings"]
    assert [player.stored(key) for key in games] == [before[key] for key in games]
    settings = page.evaluate("text => JSON.parse(text)", before["settings"])
    now = page.evaluate("JSON.parse(localStorage['farkle:settings'])")
    assert {**now, "playing": ""}.items() >= {**settings, "playing": ""}.items()
