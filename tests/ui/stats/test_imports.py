"""What an import stores, and how the open screens notice."""

import json

import pytest
from saved_data import fixture, profile, stored

from farkle import Record
from farkle.play.online.proof import first_false_throw
from farkle.play.storage.store import DONE
from farkle.tools.wording import catalogue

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
    assert playing.page.services.store.peek(slot) is None
    assert not playing.page.services.store.is_superseded(slot)
    assert playing.stored(DONE + "one") == written(HEAD + mode + WON)


def test_the_table_notices_an_import_that_ends_after_the_player_has_returned(visit):
    you = visit("stats", game=written(HEAD + BEGUN))
    you.own_words |= {"Ann", "Bo"}
    card = you.page.screen._data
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
    storage.room = (
        used + 3 * len(f"farkle:game:g0{games[0]}") + 30_100
    )  # An import leaves room to play.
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


def test_an_imported_game_swaps_with_the_one_on_the_table_and_back(visit):
    you = visit()
    you.roll("112346")
    you.go("stats")
    upload(you, HEAD + "score 500\nscore 300\n")
    you.press("Continue", "#notice-imported")
    assert (you.browser.route, you.totals) == ("table", [500, 300])
    you.go("stats")
    you.wait_until(lambda: you.count(".past-games .button"))
    assert you.texts(".past-games strong") == ["Unfinished"]
    you.press("Continue", ".past-games")
    assert (you.faces, you.stored_keys(DONE)) == ("112346", [DONE + "one"])
    assert "Abandoned" not in you.stored(DONE + "one")


@pytest.mark.parametrize(
    ("notes", "route", "slot"),
    [
        ("Abandoned: yes", "table", "table"),
        ("Mode: pad", "pad", "pad"),
        ("Mode: daily\nDay: 2027-01-01", "daily/2027-01-01", "daily"),
        ("Mode: daily\nDay: 2026-12-01", "daily/2026-12-01/again", "daily-practice"),
    ],
)
def test_any_unfinished_game_in_the_history_can_be_continued(visit, notes, route, slot):
    head = "Rules: standard\nOptions: ending=rounds\nSeats: Ann" + ", Bo" * ("daily" not in notes)
    text = written(f"Farkle 1\n{head}\nId: one\n{notes}\n\n112346 keep 11 bank\n")
    you = visit("stats", stored={DONE + "one": text})
    you.wait_until(lambda: you.count(".past-games .button"))
    you.press("Continue", ".past-games")
    assert (you.browser.route, you.totals[0], you.stored_keys(DONE)) == (route, 200, [])
    assert "Abandoned" not in you.record(slot).notes


def test_an_import_asks_before_the_device_takes_the_backups_name_and_key(visit):
    theirs = {"lasting_key": "a" * 64, "online_name": "Ann"}
    you = visit("stats")
    upload(you, json.dumps({"farkle_backup": 1, "games": [], "settings": theirs}))
    assert "lasting_key" not in you.stored("settings")
    you.press("I am Ann")
    assert json.loads(you.stored("settings")).items() >= theirs.items()


def test_an_exported_online_game_holds_nobodys_key(visit):
    text = fixture("online-record.txt")
    you = visit("review/df0da4f79fec036e0", stored={DONE + "df0da4f79fec036e0": text})
    you.wait_until(lambda: you.count(".verdict"))
    you.press(catalogue()["review.export"])
    exported = you.browser.downloads["farkle-game.txt"]
    assert not any(key in exported for key in Record.from_text(text).notes["Keys"].split())
    assert first_false_throw(Record.from_text(exported)) is None


@pytest.mark.parametrize("set_aside", [False, True])
@pytest.mark.parametrize("items", [stored(), profile("f923f79")], ids=["f92b561", "f923f79"])
def test_all_that_a_release_stored_opens_on_its_screen_unchanged(visit, items, set_aside):
    games = {key: text for key, text in items.items() if text.startswith("Farkle")}
    moved = {f"unreadable:{n}": text for n, text in enumerate(games.values())}
    you = visit("table", stored=(items | moved).items() - games.items() if set_aside else items)
    assert you.faces == "".join(map(str, Record.from_text(games["table"]).game.dice))
    you.go("pad")
    totals = Record.from_text(games["pad"]).game.totals
    assert you.texts(".pad .total") == [f"{total:,}" for total in totals]
    for key in you.stored_keys(DONE):
        you.go(f"review/{key.removeprefix(DONE)}")
        you.wait_until(lambda: you.count(".verdict"))
    games.pop("daily", None)
    assert {key: you.stored(key) for key in games} == games
    assert you.stored_keys("unreadable:") == []


def test_an_imports_notice_stands_alone_and_does_not_follow_to_the_table(visit):
    games = {f"{DONE}{n}": written(HEAD.replace("one", str(n)) + WON) for n in range(5)}
    playing = written(HEAD.replace("one", "playing") + BEGUN)
    you = visit("stats", stored={**games, "table": playing})
    you.browser.persisted = False
    upload(you, HEAD + BEGUN)
    you.wait(1)
    assert you.count(".notice") == 1
    you.wait_until(lambda: you.count(".past-games .button"))
    you.press("Continue", ".past-games")
    assert not you.count("#notice-imported")
