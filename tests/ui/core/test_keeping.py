"""The advice on keeping a history safe."""

import pytest
from typed_games import saved_game

NEARLY_WON = saved_game("111234", rules="classic", target=1000)
WON = saved_game("score 10000", "farkle")


def after_a_game(visit, persisted, method, earlier=4):
    games = {f"game:{n}": WON.replace("Seats:", f"Id: {n}\nSeats:") for n in range(earlier)}
    you = visit(game=NEARLY_WON, stored=games)
    you.browser.persisted, you.browser.installs_by = persisted, method
    you.go("guide")
    you.go("table")
    you.bank("111")
    you.wait_for_my_move()
    assert not you.count(".notice"), "there is little to lose yet, and the result comes first"
    is_advised(you)
    return you


def is_advised(you, days_later=0):
    you.device.epoch += days_later * 24 * 3600
    you.go("new" if you.browser.route == "guide" else "guide")
    you.wait(1)
    return bool(you.count(".notice"))


def test_the_advice_waits_for_a_fifth_game(visit):
    assert not after_a_game(visit, False, "ios", earlier=3).count(".notice")


@pytest.mark.parametrize(
    ("persisted", "method", "buttons"),
    [
        (True, "", []),
        (True, "prompt", ["Install"]),
        (False, "", ["Keep them"]),
        (False, "ios", ["Keep them"]),
    ],
)
def test_the_advice_returns_monthly_where_games_are_at_risk(visit, persisted, method, buttons):
    you = after_a_game(visit, persisted, method)
    assert you.texts("#notice-keeping .row button") == buttons
    advised = [is_advised(you, days) for days in (0, 29, 1, 1)]
    assert advised == [False, False, not persisted, False]


def test_a_backup_puts_the_advice_off(visit):
    you = after_a_game(visit, False, "")
    you.press("Keep them")
    you.device.epoch += 20 * 24 * 3600
    you.press("Download a backup")
    you.wait_until(lambda: you.browser.downloads)
    assert [is_advised(you, 20), is_advised(you, 10)] == [False, True]


def test_install_uses_the_browsers_prompt_or_explains_the_iphones_way(visit):
    you = after_a_game(visit, False, "prompt")
    you.press("Keep them")
    you.press("Install Farkle")
    assert you.browser.installed
    you = after_a_game(visit, False, "ios")
    you.press("Keep them")
    assert "after a week" in you.text("dialog")
    assert "paste it into Join" in you.text("dialog")
