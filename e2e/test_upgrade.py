"""Earlier releases, built from git: their profiles, and their tabs left open."""

import io
import subprocess
import sys
import tarfile

from loopback import NO_RELAY
from player import Player
from playwright.sync_api import expect
from saved_data import fixture, profile, stored
from soak import soak_only

from farkle import Record
from farkle.tools.site import CHECKOUT, folder

pytestmark = soak_only("it builds releases from git")
NEW_WORKER = """async () => {
  const taken = new Promise((resolve) => (navigator.serviceWorker.oncontrollerchange = resolve));
  await (await navigator.serviceWorker.ready).update();
  await taken;
}"""


def release(commit, root):
    archive = subprocess.check_output(["git", "archive", commit], cwd=CHECKOUT)
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        files.extractall(root, filter="data")
    build = [sys.executable, "-m", "farkle", "build", "--out", "site", "--relay", NO_RELAY]
    subprocess.run(build, cwd=root, check=True)
    return folder.read(root / "site")


def test_the_first_releases_profile_upgrades_and_opens_whole(new_page, own_site, tmp_path):
    current, own_site.files = own_site.files, release("f92b561", tmp_path / "old")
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


def beside(commit, route, new_page, site, folder, stored):
    """A tab of an earlier release, and one of this release in the same browser."""
    current, site.files = site.files, release(commit, folder)
    site.cache_control = "no-store"
    old = Player(new_page(), site, stored=stored, route=route)
    site.files = {**site.files, **current}
    return old, Player(old.page.context.new_page(), site, route="#pad")


def test_a_pad_that_an_open_tab_of_the_first_release_removes_comes_back(
    new_page, own_site, tmp_path
):
    old, new = beside("f92b561", "#pad", new_page, own_site, tmp_path, {"pad": fixture("pad.txt")})
    late = profile("f923f79")["pad"]
    new.page.evaluate("text => localStorage.setItem('farkle:pad', text)", late)
    old.page.wait_for_function("() => !localStorage['farkle:pad']")
    old.page.close()
    new.reload()
    expect(new.page.locator(".pad .total")).to_have_text(["350", "600", "600"])
    assert (new.stored("pad"), new.stored_keys("unreadable:")) == (late, [])


def test_an_open_tab_of_the_second_release_leaves_a_newer_game_alone(new_page, own_site, tmp_path):
    before = fixture("pad.txt", 2).replace("Farkle 2", "Farkle 1").partition("order")[0]
    before = before.removesuffix("score 9000\n") + "score 8500\n"
    old, new = beside("f923f79", "#pad", new_page, own_site, tmp_path, {"pad": before})
    new.press("Players")
    new.page.get_by_role("dialog").get_by_role("button", name="Let Ann leave").click()
    new.page.keyboard.press("Escape")
    assert new.stored("format-2:pad").startswith("Farkle 2")
    for count in (1, 2):
        old.go("stats")
        old.page.wait_for_selector("[data-done=all]")
        old.go("pad")
        new.press("Farkle")
        assert new.record("format-2:pad").game.turns == 4 + count
    old.go("stats")
    old.page.wait_for_selector("[data-done=all]")
    new.reload()
    expect(new.result).to_contain_text("Ann wins")
    assert (len(new.stored_keys("format-2:game:")), new.stored_keys("unreadable:")) == (1, [])
