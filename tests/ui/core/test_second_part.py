"""The page while the second part of its Python is on its way, or fails to come."""

import asyncio

import pytest
from typed_games import saved_game

NOTICE = "#notice-second-part"
WAITING, FAILED = "still loading", "could not load"


@pytest.fixture
def early(visit):
    """Like `visit`, with the second part held back."""

    def early(route="", *, game=None, stored=(), **settings):
        you = visit("guide", game=game, **settings)
        you.device.storage.items |= {f"farkle:{key}": text for key, text in dict(stored).items()}
        you.device.second_part = asyncio.Queue()
        you.reload(route)
        you.do(you.services.second_part.fetch)
        return you

    return early


def answer(you, outcome=True):
    you.device.second_part.put_nowait(outcome)
    you.wait(0.1)


def wait_and_let_in(you):
    you.wait_until(lambda: you.count(NOTICE), at_most=10)
    assert WAITING in you.text(NOTICE)
    answer(you)
    assert not you.count(NOTICE)


def test_a_turn_and_the_menu_need_no_wait_and_the_computer_moves_after_one(early):
    you = early()
    you.roll("111234")
    you.press("Menu")
    you.press("Close")
    you.wait(1)
    assert not you.count(NOTICE)
    you.bank("111")
    you.wait(30)
    assert you.record().game.throws == 1
    wait_and_let_in(you)
    you.wait_until(lambda: you.record().game.throws > 1, at_most=10)


def test_a_result_waits(early):
    you = early(game=saved_game("score 1000", rules="classic", target=1000))
    assert not you.count("#outcome")
    wait_and_let_in(you)
    assert (you.count("#outcome"), you.browser.focused) == (1, "#outcome")


def test_a_hint_waits(early):
    you = early(game=saved_game("score 500", "farkle", "122346"), shortcuts=False)
    you.press("Hint")
    you.press("Show the hint")
    assert not any(you.pressed)
    wait_and_let_in(you)
    you.wait_until(lambda: any(you.pressed), at_most=5)


def test_a_backup_waits(early):
    you = early()
    you.device.storage.room = 0
    you.roll("112346")
    you.press("Download a backup")
    assert not you.browser.downloads
    wait_and_let_in(you)
    assert len(you.browser.downloads) == 1


def test_what_was_set_aside_is_put_back_before_the_table_opens(early):
    you = early(stored={"unreadable:1": saved_game("score 500", "farkle")})
    assert not you.count("#table")
    wait_and_let_in(you)
    assert you.totals == [500, 0]


def test_only_the_last_screen_asked_for_opens(early):
    you = early("stats")
    you.go("new")
    wait_and_let_in(you)
    assert (you.browser.route, you.text("h1")) == ("new", "New game")


def test_going_back_to_the_table_ends_the_wait(early):
    you = early()
    you.open("Home")
    you.wait(1)
    assert WAITING in you.text(NOTICE)
    you.press("Back")
    assert (you.count("#table"), you.count(NOTICE)) == (1, 0)
    screen = you.page.screen
    answer(you)
    assert you.page.screen is screen


def test_a_brief_wait_passes_without_a_word(early):
    you = early("new")
    you.wait(0.1)
    assert not you.count(NOTICE)
    answer(you)
    you.wait(1)
    assert (you.text("h1"), you.count(NOTICE)) == ("New game", 0)


def test_a_failure_is_told_only_to_somebody_who_waits_and_can_be_retried(early):
    you = early()
    answer(you, OSError())
    assert not you.count(NOTICE)
    you.go("new")
    for control in ("Try again", "Dismiss"):
        answer(you, OSError())
        assert FAILED in you.text(NOTICE)
        you.press(control, within=NOTICE)
        assert WAITING in you.text(NOTICE)
    answer(you)
    assert (you.text("h1"), you.count(NOTICE), you.browser.reloaded) == ("New game", 0, False)


@pytest.mark.parametrize(
    ("has_update", "is_full", "reloads"),
    [(True, False, True), (True, True, False), (False, False, False), (None, False, False)],
)
def test_a_retry_opens_the_release_that_has_replaced_this_one(early, has_update, is_full, reloads):
    you = early()
    you.browser.has_update = has_update
    if is_full:
        you.device.storage.room = 0
    you.roll("112346")
    you.go("new")
    answer(you, FileNotFoundError())
    assert not you.browser.reloaded
    you.press("Try again")
    answer(you, FileNotFoundError())
    assert you.browser.reloaded == reloads
