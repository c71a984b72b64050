"""Where a visit with an empty address opens."""

import json

import pytest
from typed_games import saved_game

DAY = 24 * 3600
FINISHED = saved_game("score 10000", "farkle")
UNDER_WAY = saved_game("score 500", "farkle")


def come_back(you, days, route=""):
    you.device.epoch += days * DAY
    you.reload(route)
    return "home" if you.count(".home") else "table" if you.count("#table") else you.browser.route


def test_a_first_visit_lands_on_standard_to_ten_thousand(visit):
    assert visit(welcomed=False).attribute("#rules", "title") == "Standard · 10,000"


@pytest.mark.parametrize(
    ("game", "days", "route", "opens"),
    [
        (None, 0, "", "table"),
        (None, 1, "", "home"),
        (saved_game(), 1, "", "home"),
        (FINISHED, 0, "", "table"),
        (FINISHED, 1, "", "home"),
        (FINISHED, -1, "", "table"),
        (FINISHED, 1, "table", "table"),
        (UNDER_WAY, 40, "", "table"),
    ],
)
def test_a_later_day_opens_on_home_unless_a_game_goes_on(visit, game, days, route, opens):
    assert come_back(visit(game=game), days, route) == opens


def test_it_opens_on_home_all_that_day_until_the_table_is_used(visit):
    you = visit(game=FINISHED)
    assert [come_back(you, 1), come_back(you, 0)] == ["home", "home"]
    you.tap("#play-fox")
    assert come_back(you, 0) == "table"


def test_somebody_who_came_by_a_link_returns_to_home(visit):
    assert come_back(visit("guide"), 1) == "home"


@pytest.mark.parametrize(("game", "opens"), [(FINISHED, "home"), (UNDER_WAY, "pad")])
def test_the_score_pad_is_treated_like_the_table(visit, game, opens):
    you = visit("pad", stored={"pad": game.replace("Seats:", "Mode: pad\nSeats:")})
    assert [come_back(you, 0), come_back(you, 1)] == ["pad", opens]


def test_a_roll_from_before_python_arrived_is_a_game_that_goes_on(visit):
    you = visit()
    you.device.storage.set("farkle:early", json.dumps({"game": None, "faces": [1, 5, 2, 3, 4, 4]}))
    assert (come_back(you, 1), you.faces) == ("table", "152344")


def test_a_table_that_was_offered_just_before_midnight_stays(visit, monkeypatch):
    you = visit()
    monkeypatch.setattr("fake_browser.FakeBrowser.offers_early_table", True)
    assert come_back(you, 1) == "table"
