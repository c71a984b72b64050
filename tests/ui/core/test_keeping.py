"""The advice on keeping a history safe."""

import pytest
from typed_games import saved_game

NEARLY_WON = saved_game("111234", rules="classic", target=1000)


def after_a_game(visit, persisted, method):
    you = visit(game=NEARLY_WON)
    you.browser.persisted, you.browser.installs_by = persisted, method
    you.go("home")
    you.go("table")
    you.bank("111")
    you.wait_for_my_move()
    assert not you.count(".notice"), "there is nothing to lose yet, and the result comes first"
    you.go("home")
    you.wait(1)
    return you


@pytest.mark.parametrize(
    ("persisted", "method", "buttons"),
    [
        (True, "", []),
        (True, "prompt", ["Install Farkle"]),
        (False, "", ["Download a backup"]),
        (False, "ios", ["Install Farkle", "Download a backup"]),
    ],
)
def test_the_advice_fits_the_browser_and_is_given_once(visit, persisted, method, buttons):
    you = after_a_game(visit, persisted, method)
    assert you.texts("#notice-keeping .row button") == buttons
    you.reload()
    you.browser.persisted = False
    you.go("table")
    you.wait(1)
    assert not you.count(".notice")


def test_the_advice_does_not_follow_the_player_to_the_next_screen(visit):
    you = after_a_game(visit, False, "ios")
    assert you.count(".notice")
    you.go("daily")
    you.wait(1)
    assert not you.count(".notice")


def test_install_uses_the_browsers_prompt_or_explains_the_iphones_way(visit):
    you = after_a_game(visit, False, "prompt")
    you.press("Install Farkle")
    assert you.browser.installed
    you = after_a_game(visit, False, "ios")
    assert "after a week" in you.text(".notice")
    you.press("Install Farkle")
    assert "paste it into Join" in you.text("dialog")
