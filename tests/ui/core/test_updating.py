"""The button that updates the page, for whatever a newer release made."""

import json

import pytest
from typed_games import saved_game

NEWER_GAME = saved_game().replace("Farkle 1", "Farkle 99")


def test_a_saved_game_from_a_newer_release_offers_the_update(visit):
    you = visit(game=NEWER_GAME)
    you.press("Update Farkle", within="#notice-set-aside-table")
    assert you.browser.reloaded


@pytest.mark.parametrize(
    "text",
    [
        NEWER_GAME,
        json.dumps({"farkle_backup": 99}),
        json.dumps({"farkle_backup": 1, "games": [NEWER_GAME]}),
    ],
)
def test_so_does_a_file_from_a_newer_release(visit, text):
    you = visit("stats")
    you.upload(text.encode())
    you.press("Update Farkle")
    assert you.browser.reloaded
    you.upload(b"1234")
    assert "Update Farkle" not in you.texts("button")


def test_a_damaged_game_does_not(visit):
    you = visit(game=saved_game("112346")[:-3])
    assert you.texts("#notice-set-aside-table .row button") == ["Download it"]


@pytest.mark.parametrize(
    ("has_update", "words"), [(False, "has no newer Farkle"), (None, "Check your connection")]
)
def test_with_nothing_to_update_to_the_page_stays_and_says_why(visit, has_update, words):
    you = visit(game=NEWER_GAME)
    you.browser.has_update = has_update
    you.press("Update Farkle")
    assert words in you.text("#notice-update")
    assert not you.browser.reloaded


def test_play_that_storage_refused_is_not_lost_without_asking(visit):
    you = visit(game=NEWER_GAME)
    you.device.storage.room = 0
    you.roll("112346")
    you.press("Update Farkle")
    you.press("Cancel")
    assert not you.browser.reloaded
    you.press("Update Farkle")
    you.press("Update anyway")
    assert you.browser.reloaded
