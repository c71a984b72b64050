"""Routes and the menu."""

import pytest
from saved_data import stored

from farkle.ui.routes import ROUTES


@pytest.mark.parametrize("route", [*ROUTES, "nowhere", "review/game00001", "rules/%"])
def test_every_route_opens_on_what_the_first_release_stored(visit, route):
    you = visit(route, stored=stored())
    you.wait(1)
    assert you.count("h1") == 1
    assert not you.stored_keys("unreadable:")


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
