"""Storage that is full or damaged, and unexpected errors."""

import json

from saved_data import stored
from typed_games import saved_game

from farkle import Record
from farkle.ui.table.screen import Table


def broken(*_):
    raise RuntimeError("no dice")


def test_an_unreadable_save_is_set_aside_and_a_new_game_can_be_played(visit):
    damaged = saved_game("112456 keep 11", "1666 keep 4")
    you = visit(game=damaged)
    assert "A copy is kept on this device. Line 7" in you.text("[role=alert]")
    you.roll("112456")
    (copy,) = you.stored_keys("unreadable:")
    assert you.stored(copy) == damaged


def test_each_kind_of_unreadable_save_is_kept_and_reported_and_the_rest_open(visit):
    good = stored()
    bad = {
        "table": good["table"].partition(", Computer")[0] + ", Comp",
        "pad": good["pad"].replace("Farkle 1", "Farkle 3"),
        "game:cut": good["game:game00001"][:-6],
        "settings": good["settings"][:100],
        "online": '{"format": 2}',
    }
    you = visit(stored=good | bad)
    assert "A copy is kept on this device. It was cut short." in you.text("#notice-set-aside-table")
    assert "Your settings could not be opened" in you.text("#notice-set-aside-settings")
    for route, key, words in [
        ("pad", "pad", "A saved game needs a newer Farkle"),
        ("online", "online", "A copy is kept on this device"),
        ("stats", "game", "A copy is kept on this device"),
    ]:
        you.go(route)
        you.wait(1)
        assert words in you.text(f"#notice-set-aside-{key}")
    assert you.count(".stats a.line") == 2
    assert {you.stored(key) for key in you.stored_keys("unreadable:")} == set(bad.values())


def test_with_storage_full_play_goes_on_and_a_backup_has_the_game(visit):
    you = visit(game=saved_game("score 500", "farkle"))
    you.device.storage.room = 0
    you.roll("112346")
    assert "not being saved" in you.text("#notice-unsaved")
    you.press("Download a backup")
    (backup,) = you.browser.downloads.values()
    assert Record.from_text(json.loads(backup)["playing"][0]).game.dice == (1, 1, 2, 3, 4, 6)

    # Carrying on after an error must not reload, which would lose the game.
    you.services.tasks.report(RuntimeError())
    you.browser.errors.clear()
    you.wait(0.1)
    assert "is saved" not in you.text("#notice-trouble")
    you.press("Carry on")
    assert (you.browser.reloaded, you.faces) == (False, "112346")

    you.device.storage.room = 10**6
    you.select("1")
    assert (you.count("#notice-unsaved"), you.record().game.throws) == (0, 1)


def test_persistent_storage_is_asked_for_when_a_game_ends_but_only_once_a_week(visit):
    you = visit(game=saved_game("111234", rules="classic", target=1000))
    you.select("111")
    assert you.browser.persist_requests == 0
    you.bank()
    you.wait_for_my_move()
    you.press("Rematch")
    you.play_to_the_end()
    assert (len(you.stored_keys("game:")), you.browser.persist_requests) == (2, 1)
    you.device.epoch += 7 * 24 * 3600
    you.press("Rematch")
    you.play_to_the_end()
    assert you.browser.persist_requests == 2


def test_an_error_can_be_copied_and_the_computer_goes_on_once_it_is_dismissed(visit, monkeypatch):
    you = visit(game=saved_game("111234"))
    with monkeypatch.context() as patch:
        patch.setattr(Table, "choose_for", broken)
        you.bank("111")
        you.wait_until(lambda: you.count("#notice-trouble"))
    assert "RuntimeError" not in you.text("#app")
    you.press("Copy details")
    assert you.browser.copied == you.browser.errors.pop()
    assert "no dice" in you.browser.copied
    you.will_throw("223346")
    you.press("Dismiss")
    you.wait_for_my_move()
    assert you.totals == [1000, 0]


def test_a_screen_that_always_fails_gives_way_to_the_table(visit, monkeypatch):
    monkeypatch.setattr("farkle.ui.pad.screen.open_screen", broken)
    you = visit(stored={"pad": saved_game("score 500")}, playing="pad")
    assert "no dice" in you.browser.errors.pop()
    assert "Something went wrong" in you.text("#notice-trouble")
    you.reload("")
    you.roll("112346")
    assert you.record("pad").game.totals == (500, 0)


def test_a_table_that_always_fails_gives_way_to_a_new_game(visit, monkeypatch):
    monkeypatch.setattr(Table, "view", broken)
    you = visit(game=saved_game("111234"))
    assert "no dice" in you.browser.errors.pop()
    assert (you.browser.route, you.record().game.throws) == ("new", 1)
