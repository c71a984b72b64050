"""Routes and the menu."""

import gc
import weakref

import pytest
from fake_browser import LANGUAGES
from saved_data import stored
from typed_games import saved_game

from farkle.ui.routes import ROUTES


@pytest.mark.parametrize("route", [*ROUTES, "nowhere", "review/game00001", "rules/%"])
def test_every_route_opens_on_what_the_first_release_stored(visit, route):
    you = visit(route, stored=stored())
    you.wait(1)
    assert you.count("h1") == 1
    assert not you.stored_keys("unreadable:")


def test_a_closed_screen_is_let_go(visit):
    you = visit()
    table = weakref.ref(you.page.screen)
    you.go("home")
    you.wait(1)
    assert you.browser.memory_freed == 1
    gc.collect()
    assert table() is None


def test_speed_and_sound_are_remembered(visit):
    you = visit()
    you.press("Menu")
    you.press("Relaxed")
    you.press("Sound")
    you.reload()
    you.press("Menu")
    assert (you.is_checked("Relaxed"), you.is_checked("Sound")) == (True, False)
    you.press("Close")
    you.roll("112346")
    assert you.browser.sounds == []


def test_the_switches_for_play_start_at_their_defaults_and_are_stored(visit):
    you = visit()
    you.press("Menu")
    switches = {"shortcuts": "Quick picking", "outline": "Outline", "remarks": "Opponents"}
    assert [you.is_checked(name) for name in switches.values()] == [True, False, True]
    for name in (*switches.values(), "Instant"):
        you.press(name)
    values = you.services.settings.values()
    assert [values[key] for key in (*switches, "speed")] == [False, True, False, "instant"]


def test_the_back_arrow_retraces_the_way(visit):
    you = visit("stats")
    you.open("How to play")
    you.open("New game")
    for route in ("guide", "stats", "table"):
        assert you.attribute(".brand", "href") == "#home"
        you.tap(".back")
        assert you.browser.route == route
    assert you.browser.history == []


@pytest.mark.parametrize(("route", "behind"), [("guide", "pad"), ("pad", "home")])
def test_after_a_direct_link_the_back_arrow_leads_to_the_game_or_home(visit, route, behind):
    you = visit(route, playing="pad")
    you.tap(".back")
    assert you.browser.route == behind


def test_the_menu_stays_open_in_the_language_chosen(visit):
    you = visit()
    you.press("Menu")
    sheet = you.attribute("dialog", "key")
    you.press("Español")
    assert (you.text("#dialog-title"), you.attribute("dialog", "key")) == ("Menú", sheet)


def test_a_language_reaches_another_tab_which_leaves_the_game_where_it_is_played(visit):
    other = visit(game=saved_game("112346"))
    you = visit(beside=other)
    you.press("Menu")
    you.press("Deutsch")
    you.wait(1)
    assert other.browser.fetched.count("languages/de.json") == 1
    assert other.status == you.status
    assert other.text("#notice-other-tab p") == LANGUAGES["de"]["app.other_tab"]
    assert you.browser.tab_lock("table").mine


def test_a_tab_that_cannot_fetch_the_language_says_so_once(visit):
    other = visit("guide")
    other.browser.missing_files.add("languages/de.json")
    you = visit(beside=other)
    for name in ("Menu", "Deutsch"):
        you.press(name)
    you.tap("#sound")
    assert other.count("#notice-language") == 1
    assert other.browser.fetched.count("languages/de.json") == 1
