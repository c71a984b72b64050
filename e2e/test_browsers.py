"""The main path in every engine. A missing browser, a crash or a console error fails its test."""

import engines
import pytest
from player import DESKTOP, LOADED_DICE
from soak import soak_only

THROW = """[...document.querySelectorAll("#dice [data-face]")]
  .map((die) => die.dataset.face + (die.getAttribute("aria-pressed") === "true" ? "*" : ""))
  .join(" ")"""
# A new page has no such mark, so its readiness cannot be mistaken for the old one's.
MARK_AS_OLD = "document.documentElement.dataset.old = 'yes'"
SETTLED = "html[data-ready]:not([data-old]), html:not([data-old]) #loading[data-failed]"
UNSTEADY = soak_only("WebKitGTK hangs in about one launch in fifteen, before any page is open")
ENGINES = [
    pytest.param("chromium", marks=soak_only("test_offline.py takes Chromium the same way")),
    "firefox",
    pytest.param("webkit", marks=UNSTEADY),
]


@pytest.fixture(params=ENGINES)
def tab(request, playwright, own_site, tmp_path):
    if request.param == "chromium":
        new_page = request.getfixturevalue("new_page")
        page = new_page(service_workers="allow", profile=tmp_path / "profile", **DESKTOP)
        yield engines.PlaywrightTab(page)
        return
    with getattr(engines, request.param)(playwright) as tab:
        if isinstance(tab, engines.WebDriverTab):
            own_site.run_first(engines.KEEP_ERRORS)
        yield tab
        # An error of our own shows that this engine's errors are being heard at all.
        tab.evaluate("console.error('the only error')")
        assert tab.take_errors() == ["the only error"]


def load_dice(tab, faces):
    tab.wait_for(SETTLED)
    # The page reloads itself after a crash, so only this mark is left of one.
    assert not tab.evaluate("sessionStorage['farkle:crashed']"), ("It crashed", tab.take_errors())
    assert tab.evaluate("'ready' in document.documentElement.dataset"), tab.text("#loading")
    tab.evaluate(LOADED_DICE.replace("SEED", "1"))
    tab.evaluate(f"queuedFaces.push(...{[int(face) for face in faces]})")


def reload(tab):
    assert tab.take_errors() == []
    tab.evaluate(MARK_AS_OLD)
    tab.reload()


def expect_dice(tab, dice):
    tab.until(f"{THROW} === {dice!r}")
    tab.until("document.getAnimations().every((each) => each.playState !== 'running')")
    tab.wait_for("html:not([data-guarded]) #dice [aria-disabled=false]")


def test_play_reload_and_go_offline(tab, own_site):
    own_site.cache_control = "no-store"  # So that only the service worker can answer offline.
    tab.goto(own_site.url)
    load_dice(tab, "152336")
    tab.click("#roll")
    expect_dice(tab, "1 5 2 3 3 6")
    tab.click('#dice [data-face="5"]')
    expect_dice(tab, "1 5* 2 3 3 6")
    tab.wait_for("html[data-offline]")

    reload(tab)
    load_dice(tab, "44426")
    expect_dice(tab, "1 5* 2 3 3 6")
    tab.click("#roll")
    expect_dice(tab, "4* 4* 4* 2 6")

    own_site.stop()
    reload(tab)
    load_dice(tab, "666234")
    expect_dice(tab, "4* 4* 4* 2 6")
    tab.press("h")  # The hint needs a file that the page has not asked for until now.
    tab.wait_for("dialog .answers")
    tab.wait_for("html:not([data-guarded])")
    tab.click("dialog .answers .plain")
    tab.wait_for("[data-advised]")
    tab.wait_for("html:not([data-guarded])")
    assert "about" not in tab.text("#status")
    tab.click("#bank")
    tab.until("document.querySelector('#status').innerText.includes('Badger banked 600')")
    assert [tab.text(f".seat:nth-child({seat}) .total") for seat in (1, 2)] == ["450", "600"]
    assert tab.text("#notices") == ""
