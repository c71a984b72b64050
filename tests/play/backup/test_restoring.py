"""Living beside an older release, which sets aside what it cannot read."""

import pytest
from memory_storage import MemoryStorage
from saved_data import fixture, profile

from farkle import Record
from farkle.play.backup.restoring import restore
from farkle.play.storage.keys import fingerprint
from farkle.play.storage.settings import Settings
from farkle.play.storage.shelf import Shelf
from farkle.play.storage.store import Store

STORED = profile("f923f79")
GAMES = {key: text for key, text in STORED.items() if key.startswith(("game:", "pad", "table"))}
CLAIMED = fixture("pad.txt", 2).removesuffix("farkle\n")


def started(stored=(), set_aside=(), **options):
    items = dict(stored) | {f"unreadable:{fingerprint(text)}": text for text in set_aside}
    storage = MemoryStorage({f"farkle:{key}": text for key, text in items.items()}, **options)
    store = Store(Shelf(storage))
    restore(store, Settings(store.shelf), store.shelf.set_aside_keys())
    return {key.removeprefix("farkle:"): text for key, text in storage.items.items()}


def test_every_game_that_the_first_release_set_aside_comes_back():
    assert started(set_aside=[*GAMES.values(), STORED["daily"]]) == GAMES


def test_a_pad_that_was_set_aside_after_every_entry_comes_back_once_and_whole():
    lines = STORED["pad"].splitlines(keepends=True)
    copies = ["".join(lines[:-cut]) for cut in (2, 1, 3)]
    assert started(set_aside=[*copies, STORED["pad"]]) == {"pad": STORED["pad"]}


def test_a_game_that_has_taken_the_slot_since_is_left_alone():
    now = started({"pad": fixture("pad.txt")}, [STORED["pad"]])
    assert now == {"pad": fixture("pad.txt"), "game:1a2c9c8f2f108cf0a": STORED["pad"]}


@pytest.mark.parametrize("text", ["Farkle 1\nRul", "Farkle 9\n\n", "{", '{"format": 9}', "", "[]"])
def test_what_still_cannot_be_read_stays_set_aside(text):
    assert list(started(set_aside=[text]).values()) == [text]


def test_a_text_stays_set_aside_while_there_is_no_room_for_it():
    for text in GAMES.values():
        assert list(started(set_aside=[text], room=len(text) + 50).values()) == [text]


def test_settings_come_back_without_overwriting():
    now = started({"settings": '{"speed": "fast"}'}, [STORED["settings"]])
    assert now.keys() == {"settings"}
    assert '"speed": "fast"' in now["settings"]
    assert '"family": ["Cy", "Ann", "Ben"]' in now["settings"]


def test_an_earlier_online_game_is_left_to_be_filed():
    online = profile("f923f79", "online-guest")["online"]
    assert list(started(set_aside=[online]).values()) == [online]


def test_a_newer_record_moves_to_a_key_that_older_releases_never_read_and_back():
    storage = MemoryStorage()
    store, earlier = Store(Shelf(storage)), CLAIMED.removesuffix("order 3\n")
    for text, key in (earlier, "pad"), (CLAIMED, "format-2:pad"), (earlier, "pad"):
        store.save("pad", Record.from_text(text))
        assert list(storage.items) == [f"farkle:{key}"]
    store.save("pad", finished := Record.from_text(fixture("pad.txt", 2)))
    assert all(key.startswith("farkle:format-2:") for key in storage.items)
    assert list(map(store.finished, store.finished_ids())) == [finished]


def test_a_game_that_an_older_tab_stores_beneath_a_newer_one_is_kept_too():
    both = {"format-2:pad": CLAIMED, "pad": STORED["pad"]}
    assert started(both) == {"format-2:pad": CLAIMED, "game:1a2c9c8f2f108cf0a": STORED["pad"]}

    storage = MemoryStorage({f"farkle:{key}": text for key, text in both.items()})
    store = Store(Shelf(storage))
    assert store.load("pad").to_text() == CLAIMED
    store.save("pad", Record.from_text(CLAIMED.removesuffix("order 3\n")))
    assert STORED["pad"] in storage.items.values()
