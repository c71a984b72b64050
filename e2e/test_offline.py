"""Offline play, updates and installing."""

from collections import Counter
from threading import Thread

import pytest
from player import Player
from playwright.sync_api import expect
from saved_data import fixture
from site_size import until_ready
from typed_games import saved_game

from farkle.tools.site.server import SiteServer

NOTE_FETCHED = """
new MutationObserver(() => {
  window.fetched = performance.getEntriesByType("resource").map(({ name }) => name);
}).observe(document, { subtree: true, attributeFilter: ["data-ready"] });
"""
UPDATE = """async () => {
  const registration = await navigator.serviceWorker.ready;
  const found = new Promise((resolve) => {
    registration.onupdatefound = () => resolve(registration.installing);
  });
  await registration.update();
  const worker = registration.installing ?? registration.waiting ?? (await found);
  while (!["activated", "redundant"].includes(worker.state)) {
    await new Promise((resolve) => (worker.onstatechange = resolve));
  }
  return worker.state;
}"""


def visit(page, url):
    page.goto("about:blank")
    page.goto(url)
    page.wait_for_selector("html[data-ready][data-offline]", state="attached")


def release(page):
    return page.locator("html").get_attribute("data-release") or "first"


def forget_http_cache(page):
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")


def test_a_first_visit_downloads_each_file_once_and_leaves_other_sites_alone(new_page, own_site):
    page = new_page(service_workers="allow")
    page.add_init_script(NOTE_FETCHED)
    visit(page, own_site.url)
    fetched = {url.removeprefix(own_site.url).partition("?")[0] for url in page.evaluate("fetched")}
    assert any(name.endswith(".wasm") for name in fetched)
    assert fetched <= until_ready(own_site.files, "en"), "the size budget misses a file"
    code = Counter(name for name in own_site.requests if name.startswith(("static-", "runtime-")))
    assert set(code.values()) == {1}, code

    page.wait_for_function("() => navigator.serviceWorker.controller")
    own_site.files["chess/engine.wasm"] = b"another site's"
    for name, is_ours in [("chess/engine.wasm", False), ("manifest.webmanifest", True)]:
        with page.expect_response(own_site.url + name) as answer:
            page.evaluate("name => fetch(name).then(() => {})", name)
        assert answer.value.from_service_worker == is_ours


def test_after_one_visit_it_can_be_installed_and_played_offline(new_page, own_site, tmp_path):
    page = new_page(service_workers="allow", profile=tmp_path)
    visit(page, own_site.url)
    devtools = page.context.new_cdp_session(page)
    assert devtools.send("Page.getAppManifest")["errors"] == []
    assert devtools.send("Page.getInstallabilityErrors")["installabilityErrors"] == []

    own_site.stop()
    forget_http_cache(page)
    page.reload()
    page.wait_for_selector(Player.READY, state="attached")
    page.get_by_role("button", name="Roll", exact=True).click()
    expect(page.locator("button[data-face]").first).to_be_visible()

    page.context.close()
    visit(new_page(service_workers="allow", profile=tmp_path), own_site.url + "index.html?x=1#y")


def test_an_update_arrives_whole_and_an_open_game_goes_on_with_its_own_files(
    new_page, own_site, next_release
):
    page = new_page(service_workers="allow")
    finished = {"game:game00001": fixture("finished.txt")}
    player = Player(page, own_site, game=saved_game("score 500", "farkle"), stored=finished)
    page.wait_for_selector("html[data-offline]", state="attached")
    player.roll("112346")
    page.evaluate("window.untouched = true; caches.open('farkle /another/copy/ 1').then(() => {})")
    forget_http_cache(page)
    own_site.files = dict(next_release)
    own_site.requests.clear()
    assert page.evaluate(UPDATE) == "activated"
    changed = {name.rpartition("/")[2] for name in own_site.requests}
    assert changed == {"sw.js", "index.html", "pyscript.toml", "main.py"}

    forget_http_cache(page)
    own_site.requests.clear()
    newer = page.context.new_page()
    visit(newer, own_site.url + "#guide")
    assert release(newer) == "next"
    newer.close()
    assert page.evaluate("window.untouched")
    own_script = "fetch(document.documentElement.dataset.static + 'main.py').then((r) => r.text())"
    assert "'next'" not in page.evaluate(own_script)

    # The host no longer has what the old page has yet to fetch.
    fetched = []
    page.on("response", lambda response: fetched.append((response.url, response.status)))
    player.press("Hint")
    player.press("Show the hint")
    expect(page.locator('#felt [aria-pressed="true"]').first).to_be_visible()
    pressed = player.pressed()
    page.evaluate("location.hash = 'stats'")
    page.wait_for_selector('[data-done="all"]')
    static = page.locator("html").get_attribute("data-static")
    page.evaluate("url => import(url).then(() => {})", f"{static}js/online.js?try=1")
    assert {"standard.bin", "openskill.zip.gz", "online.js?try=1"} <= {
        url.rpartition("/")[2]
        for url, status in fetched
        if url.startswith(static) and status == 200
    }
    assert sum(url.endswith("standard.bin") for url, _ in fetched) == 1
    expect(page.get_by_text("did not load")).to_have_count(0)
    assert set(own_site.requests) <= {"sw.js"}
    assert release(page) == "first"

    own_site.stop()
    forget_http_cache(page)
    visit(page, own_site.url)
    assert (release(page), player.faces(), player.pressed()) == ("next", "112346", pressed)
    player.expect_totals(500, 0)
    for _ in range(300):
        if len(names := page.evaluate("caches.keys()")) <= 2:
            break
        page.wait_for_timeout(100)
    assert sorted(name.split()[1] for name in names) == ["/another/copy/", "/games/farkle/"]


def test_the_update_button_opens_a_newer_release_once_it_is_whole(new_page, own_site, next_release):
    page = new_page(service_workers="allow", allow_errors=True)
    player = Player(page, own_site, game=saved_game().replace("Farkle 1", "Farkle 99"))
    page.wait_for_function("() => navigator.serviceWorker.controller")
    player.press("Update Farkle")
    expect(page.locator("#notice-update")).to_contain_text("no newer Farkle")

    main = next(name for name in next_release if name.endswith("main.py"))
    own_site.files = next_release | {main: b"# half a fi"}
    player.press("Update Farkle")
    expect(page.locator("#notice-update")).to_contain_text("could not be updated")

    own_site.files = dict(next_release)
    player.press("Update Farkle")
    page.wait_for_selector("html[data-release=next]", state="attached")


def test_a_damaged_update_is_refused_until_it_is_whole(new_page, own_site, next_release):
    page = new_page(service_workers="allow", allow_errors=True)
    visit(page, own_site.url)
    main = next(name for name in next_release if name.endswith("main.py"))
    own_site.files = next_release | {main: b"# half a fi"}
    assert page.evaluate(UPDATE) == "redundant"
    visit(page, own_site.url)
    assert release(page) == "first"

    own_site.files = dict(next_release)
    for _ in range(10):
        visit(page, own_site.url)
        if release(page) == "next":
            return
        page.wait_for_timeout(2000)  # The browser looks for an update shortly after each visit.
    pytest.fail("the mended release never arrived")


def test_farkle_serve_shows_a_change_at_once_and_works_when_stopped(
    new_page, site_files, next_release
):
    page = new_page(service_workers="allow")
    with SiteServer(site_files, 0) as server:
        Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        visit(page, server.url)
        server.files = next_release
        visit(page, server.url)
        assert release(page) == "next"
        server.shutdown()
    visit(page, server.url)
