from dataclasses import replace

import pytest
from memory_storage import MemoryStorage
from saved_data import fixture

from farkle import Record, Rules, Seat
from farkle.play.storage.settings import Settings
from farkle.play.storage.shelf import Shelf
from farkle.play.storage.store import TABLE, Store, SupersededError
from farkle.play.table.match import new_record


def a_record(*turns, now=0):
    record = new_record(Rules.preset("classic"), (Seat("A"), Seat("B")), now)
    for points in turns:
        record = replace(record, game=record.game.tally(points))
    return record


def test_a_finished_game_outlives_its_slot_and_other_sites_keys_are_untouched():
    storage = MemoryStorage({"game:theirs": "x"})
    store, won = Store(Shelf(storage)), a_record(10_000)
    store.save(TABLE, won)
    store.save(TABLE, a_record(now=1))
    assert [store.finished(each) for each in store.finished_ids()] == [won]
    assert [key for key in storage.items if not key.startswith("farkle:")] == ["game:theirs"]


@pytest.mark.parametrize(
    "text", ["", "Farkle 3\nRules: standard", "Farkle 1\nRules: standard\nSea"]
)
def test_an_unreadable_game_is_set_aside_and_reported(text):
    storage, told = MemoryStorage({"farkle:table": text}), []
    store = Store(Shelf(storage))
    store.shelf.on_set_aside = lambda key, kept, reason: told.append((key, kept))
    assert store.load(TABLE) is None
    store.save(TABLE, a_record(500))
    assert told == [(TABLE, text)]
    assert text in storage.items.values()


def test_an_unreadable_game_is_not_written_over_while_there_is_no_room_for_its_copy():
    damaged = "?" * 2000
    storage = MemoryStorage({"farkle:table": damaged}, room=3000)
    store, record = Store(Shelf(storage)), a_record(500)
    store.load(TABLE)
    store.save(TABLE, record)
    assert storage.items == {"farkle:table": damaged}
    assert store.load(TABLE) == record
    storage.room = 10_000
    store.save(TABLE, record)
    assert sorted(storage.items.values()) == [damaged, record.to_text()]


def test_play_goes_on_while_storage_is_full_and_is_saved_once_there_is_room():
    storage, told = MemoryStorage(room=0), []
    store = Store(Shelf(storage))
    store.shelf.on_unsaved = told.append
    store.save(TABLE, a_record(10_000))
    storage.room = 10_000
    store.save(TABLE, a_record(now=1))
    assert told == [True, False]
    assert len(Store(Shelf(storage)).finished_ids()) == 1


def test_a_tab_that_is_behind_cannot_write():
    storage = MemoryStorage()
    first, second, ahead = Store(Shelf(storage)), Store(Shelf(storage)), a_record(500)
    second.load(TABLE)
    first.save(TABLE, ahead)
    with pytest.raises(SupersededError):
        second.save(TABLE, a_record(300))
    assert second.load(TABLE) == ahead


def test_settings_keep_unknown_keys_and_ignore_wrong_types():
    storage = MemoryStorage({"farkle:settings": '{"later": "x", "sound": "loud", "seats": [1]}'})
    Settings(Shelf(storage)).set(speed="fast")
    settings = Settings(Shelf(storage))
    assert (settings.get("later", ""), settings.get("speed", "")) == ("x", "fast")
    assert (settings.get("sound", True), settings.seats("seats")) == (True, [])


@pytest.mark.parametrize("text", ["{", "[]", '{"format": 2}'])
def test_unreadable_settings_are_set_aside(text):
    storage = MemoryStorage({"farkle:settings": text})
    Settings(Shelf(storage)).set(speed="fast")
    assert text in storage.items.values()


def test_a_save_cut_anywhere_is_set_aside_or_is_the_same_game_some_whole_lines_earlier():
    text = fixture("table.txt")
    whole, opened = Record.from_text(text), 0
    for length in range(len(text)):
        storage = MemoryStorage({"farkle:table": text[:length]})
        record = Store(Shelf(storage)).load(TABLE)
        assert list(storage.items.values()) == [text[:length]]
        if record:
            opened += 1
            assert record.to_text() == text[:length]
            assert replace(record, game=whole.game) == whole
    assert opened == 4


@pytest.mark.parametrize("turns", [(500,), (10_000,)], ids=["abandoned", "finished"])
def test_a_new_game_does_not_replace_one_that_there_is_no_room_to_keep(turns):
    old, new = a_record(*turns), a_record(now=1)
    storage = MemoryStorage({"farkle:table": old.to_text()}, room=len(old.to_text()) + 50)
    store = Store(Shelf(storage))
    store.begin(TABLE, new)
    assert storage.items == {"farkle:table": old.to_text()}
    assert store.load(TABLE) == new
    storage.room = 10_000
    store.save(TABLE, new)
    later = Store(Shelf(storage))
    assert (later.load(TABLE), later.finished(old.notes["Id"]).game) == (new, old.game)


def test_a_game_that_was_waiting_for_room_does_not_land_on_another_tabs():
    storage, told = MemoryStorage(room=0), []
    first, second = Store(Shelf(storage)), Store(Shelf(storage))
    mine, theirs = a_record(500), a_record(300)
    first.shelf.on_set_aside = lambda key, text, reason: told.append(text)
    first.save(TABLE, mine)
    storage.room = 10_000
    second.save(TABLE, theirs)
    Settings(first.shelf).set(sound=False)
    assert first.is_superseded(TABLE)
    assert second.load(TABLE) == theirs
    assert told == [mine.to_text()]
    assert mine.to_text() in storage.items.values()
