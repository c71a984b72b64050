"""What an import stores, and how the open screens notice."""

import json

import pytest

from farkle import Record
from farkle.play.store import DONE

HEAD = "Farkle 1\nRules: standard\nSeats: Ann, Bo\nId: one\n"
BEGUN = "\nscore 500\nfarkle\n"
WON = BEGUN + "score 9500\nfarkle\n"


def written(text):
    return Record.from_text(text).to_text()


def upload(you, text):
    you.own_words |= {"Ann", "Bo"}
    you.upload(text.encode())
    you.wait_until(lambda: you.count("#notice-imported") or you.text("p.problem"))


@pytest.mark.parametrize(("slot", "mode"), [("table", ""), ("pad", "Mode: pad\n")])
def test_a_game_finished_elsewhere_leaves_the_screen_of_another_tab(visit, slot, mode):
    playing = visit(slot, stored={slot: written(HEAD + mode + BEGUN)})
    assert "Ann" in playing.text("main")
    upload(visit("stats", beside=playing), HEAD + mode + WON)
    playing.wait(1)
    assert "Ann" not in playing.text("main")
    assert playing.browser.page.services.store.peek(slot) is None
    assert not playing.browser.page.services.store.is_superseded(slot)
    assert playing.stored(DONE + "one") == written(HEAD + mode + WON)


def test_the_table_notices_an_import_that_ends_after_the_player_has_returned(visit):
    you = visit("stats", game=written(HEAD + BEGUN))
    you.own_words |= {"Ann", "Bo"}
    card = you.browser.page.screen._data
    you.go("table")
    assert list(you.totals) == [500, 0]
    you.do(lambda: card._import_text(HEAD + WON))
    you.wait_until(lambda: you.count("#notice-imported"))
    assert list(you.totals) == [0, 0]


def test_my_stats_notices_an_import_in_another_tab(visit):
    watching = visit("stats")
    upload(visit("stats", beside=watching), HEAD + WON)
    watching.wait_until(lambda: watching.count("a.line"))
    assert watching.count("a.line") == 1


def test_the_count_is_of_the_games_that_were_stored(visit):
    you = visit("stats")
    you.wait(1)
    games = [written(HEAD.replace("one", f"g{number}") + WON) for number in range(10)]
    storage = you.device.storage
    used = sum(len(key) + len(text) for key, text in storage.items.items() if "history" not in key)
    storage.room = used + 3 * len(f"farkle:game:g0{games[0]}") + 100
    upload(you, json.dumps({"farkle_backup": 1, "games": games}))
    assert sum(key.startswith(f"farkle:{DONE}") for key in storage.items) == 3
    assert "Imported 3 games. There was no room for 7 more" in you.text("#notice-imported")


def test_a_file_is_not_read_without_its_library(visit):
    you = visit("stats")
    you.browser.missing_files.add("charset_normalizer")
    upload(you, HEAD + WON)
    assert "Check your connection" in you.text("p.problem")


def test_a_forwarded_link_opens_its_screen(visit):
    you = visit("Review%2Fone.?fbclid=abc", stored={DONE + "one": written(HEAD + WON)})
    you.own_words |= {"Ann", "Bo"}
    you.wait_until(lambda: you.count(".verdict"))
    assert "Ann" in you.text(".verdict")
