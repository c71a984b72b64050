"""Backups, and files merged back in."""

import json
from dataclasses import replace
from functools import cache

import pytest
from bot_games import bot_game
from memory_storage import MemoryStorage
from saved_data import fixture
from soak import size

from farkle import Record, Rules, Seat
from farkle.engine.errors import FarkleError
from farkle.play import backup
from farkle.play.backup.identity import become, is_stranger
from farkle.play.pad.match import StoredPad, new_pad_record
from farkle.play.storage.house_rules import save_rules, saved_rules
from farkle.play.storage.settings import Settings
from farkle.play.storage.shelf import Shelf
from farkle.play.storage.store import TABLE, Store, SupersededError
from farkle.play.text.typed import read_text
from farkle.strategy.slices import finish

HEADER = "Farkle 1\nRules: standard\nSeats: You, Computer (easy)\nId: one\n\n"
WON = HEADER + "score 500\nfarkle\nscore 9500\nfarkle\n"
ROOM_TO_PLAY = 30_100


@cache
def game(number):
    return bot_game(number, rules="tavern")


class BackupDevice:
    def __init__(self, *games, playing=None, **storage):
        self.storage = MemoryStorage(**storage)
        self.store = Store(Shelf(self.storage))
        self.settings = Settings(self.store.shelf)
        for number in games:
            self.store.keep(game(number))
        if playing:
            self.store.begin(TABLE, Record.from_text(playing))

    def backup(self):
        list(backup.checking(self.store))
        return backup.write_backup(self.store, self.settings)

    def take(self, text):
        self.parcel = backup.Parcel()
        list(backup.reading(text, self.parcel))
        self.merged = finish(backup.merging(self.parcel, self.store, self.settings))
        return sorted(self.merged.added)


def test_a_backup_holds_a_game_alone_and_later_options():
    old, new = BackupDevice(), BackupDevice()
    alone, rules = bot_game(1, opponents=(), rules="five-dice"), Rules(six_alike="x10", name="Ours")
    old.store.keep(alone)
    save_rules(old.settings, rules)
    assert new.take(old.backup()) == ["game00001"]
    assert new.store.finished("game00001") == alone
    assert saved_rules(new.settings) == {"Ours": rules}


def test_a_backup_restores_everything():
    old, new = BackupDevice(1, 2, playing=HEADER + "112346"), BackupDevice()
    old.settings.set(speed="fast", from_a_later_release=[1])
    save_rules(old.settings, Rules(target=5000, name="Zoë's"))
    old.storage.set("farkle:game:bad", "nonsense")
    old.store.finished("bad")
    assert new.take(old.backup()) == ["game00001", "game00002", "one"]
    assert json.loads(new.backup()) == json.loads(old.backup())
    assert new.storage.items.keys() == old.storage.items.keys()
    assert new.take(old.backup()) == []


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-32"])
def test_a_backup_may_have_been_saved_again_on_windows(encoding):
    data = BackupDevice(1).backup().replace("\n", "\r\n").encode(encoding)
    assert BackupDevice().take(read_text(data)) == ["game00001"]


def test_a_backup_may_have_been_copied_from_a_chat():
    assert BackupDevice().take(f"My games\n```json\n{BackupDevice(1).backup()}\n```\n") == [
        "game00001"
    ]


def test_a_backup_may_have_a_mail_signature_under_it():
    assert BackupDevice().take(BackupDevice(1).backup() + "\n\n-- \nSent from my phone {x}") == [
        "game00001"
    ]


def test_a_backup_takes_a_new_number_only_if_it_holds_a_newer_record():
    device = BackupDevice(1)
    assert json.loads(device.backup())["farkle_backup"] == 1
    device.take(fixture("pad.txt", 2))
    assert json.loads(device.backup())["farkle_backup"] == 2
    assert len(BackupDevice().take(device.backup())) == 2


def pad_device(*turns):
    device = BackupDevice()
    record = new_pad_record(Rules(), (Seat("Ann"), Seat("Ben")), now=0)
    device.store.begin("pad", record)
    device.pad = StoredPad(record, device.store)
    for points in turns:
        device.pad.enter_points(str(points))
    return device


def winners(device):
    return [device.store.finished(each).game.winners for each in device.store.finished_ids()]


def test_a_corrected_pad_game_replaces_its_earlier_self_whichever_is_imported():
    here, there = pad_device(10_000, 9_000), BackupDevice()
    before = here.backup()
    there.take(before)
    here.pad.correct(1, 11_000)
    assert (here.take(before), here.merged.outdated) == ([], 1)
    assert len(there.take(here.backup())) == 1
    assert there.take(before) == []
    assert winners(here) == winners(there) == [(1,)]


def test_a_pad_game_that_was_corrected_before_revisions_were_counted_stays_one_game():
    device, text = BackupDevice(), WON.replace("Id:", "Mode: pad\nId:")
    device.take(text)
    assert device.take(text.replace("9500", "9600")) == []
    assert device.store.finished("one").game.totals == (10_000, 0)


@pytest.mark.parametrize("turns", [(500, 300), (10_000, 300)])
@pytest.mark.parametrize("change", [StoredPad.undo, lambda pad: pad.correct(0, 600)])
def test_a_backup_does_not_bring_back_what_the_pad_has_since_taken_back(turns, change):
    device = pad_device(*turns)
    before = device.backup()
    change(device.pad)
    assert device.take(before) == []
    assert (device.store.peek("pad").game, winners(device)) == (device.pad.game, [])


def test_when_room_runs_out_the_settings_the_pad_and_the_newest_are_stored_and_play_goes_on():
    old = pad_device(500)
    save_rules(old.settings, Rules(target=5000, name="Ours"))
    for day in range(1, 29):
        headers = f"Id: {99 - day}\nStarted: 2026-02-{day:02}T12:00:00Z"
        old.take(WON.replace("Id: one", headers))
    new = BackupDevice(room=ROOM_TO_PLAY + 6000)
    added = new.take(old.backup())
    assert new.merged.no_room == 29 - len(added) > 10
    new.store.begin(TABLE, game(1))
    assert not new.store.shelf.has_unsaved

    later = Store(Shelf(new.storage))
    assert later.finished_ids() == [*map(str, range(71, 70 + len(added))), "game00001"]
    assert later.peek("pad").game.totals == (500, 0)
    assert list(saved_rules(Settings(later.shelf))) == ["Ours"]
    new.storage.room *= 2
    assert len(new.take(old.backup())) == 29 - len(added)


@pytest.mark.parametrize(
    "theirs",
    [
        {"lasting_key": "a" * 64, "online_name": "Ann"},
        {"seats": [["Ann", None], ["Owl", "hard"]], "seats_typed": ["Ann", ""]},
    ],
)
def test_a_device_becomes_the_backups_player_only_when_it_is_told_to(theirs):
    old, new = BackupDevice(), BackupDevice()
    old.settings.adopt({**theirs, "online_code": "Q3W3T-22VFR", "speed": "fast"})
    new.take(old.backup())
    assert new.settings.values().keys() == {"format", "speed"}
    assert is_stranger(new.settings, new.parcel.settings)
    become(new.settings, new.parcel.settings)
    assert new.settings.values().items() >= theirs.items()
    assert not is_stranger(new.settings, new.parcel.settings)


def test_a_finished_game_still_on_the_table_is_in_the_backup_once():
    found = json.loads(BackupDevice(playing=WON).backup())
    assert (len(found["games"]), found["playing"]) == (1, [])


def test_merging_adds_only_what_is_missing_and_keeps_this_devices_choices():
    here, there = BackupDevice(1, 2), BackupDevice(2, 3)
    for device, speed, target in ((here, "fast", 5000), (there, "relaxed", 6000)):
        device.settings.set(speed=speed)
        save_rules(device.settings, Rules(target=target, name="Ours"))
    assert here.take(there.backup()) == ["game00003"]
    assert here.take(there.backup()) == []
    assert len(here.store.finished_ids()) == 3
    assert here.settings.get("speed", "") == "fast"
    targets = {name: rules.target for name, rules in saved_rules(here.settings).items()}
    assert targets == {"Ours": 5000, "Ours (2)": 6000}


def test_a_game_with_no_id_is_the_same_game_however_it_is_typed():
    device, text = BackupDevice(), WON.replace("Id: one\n", "")
    assert len(device.take(text)) == 1
    assert device.take("Sunday\r\n" + text.replace("score", "SCORE ").replace("\n", "\r\n")) == []


def test_a_game_finished_elsewhere_leaves_the_table():
    device = BackupDevice(playing=HEADER + "score 500")
    assert device.take(WON) == ["one"]
    assert device.store.peek(TABLE) is None
    assert device.take(HEADER + "score 500") == []


def test_a_stale_tab_cannot_play_on_in_a_game_that_was_finished_elsewhere():
    device = BackupDevice(playing=HEADER + "score 500")
    device.take(WON)
    with pytest.raises(SupersededError):
        device.store.save(TABLE, Record.from_text(HEADER + "score 500\nscore 50"))


@pytest.mark.parametrize("ending", ["finished", "abandoned"])
def test_a_game_that_went_on_differently_here_never_replaces_the_imported_one(ending):
    device = BackupDevice(playing=HEADER + "score 500\nscore 50")
    device.take(WON)
    mine = device.store.load(TABLE)
    if ending == "finished":
        device.store.save(TABLE, replace(mine, game=mine.game.tally(0).tally(10_000).tally(0)))
    else:
        device.store.begin(TABLE, game(1))
    assert device.store.finished("one") == Record.from_text(WON)
    assert device.store.finished(mine.notes["Id"]).game.totals[1] >= 50


@pytest.mark.parametrize("moves", ["score 500", "score 50", "score 10000\nfarkle"])
def test_a_stale_copy_left_by_an_earlier_release_never_replaces_a_finished_game(moves):
    device = BackupDevice()
    device.take(WON)
    device.store.begin(TABLE, Record.from_text(HEADER + moves))
    device.store.begin(TABLE, Record.from_text(HEADER.replace("one", "two")))
    assert device.store.finished("one") == Record.from_text(WON)


def test_a_longer_game_with_the_same_id_does_not_replace_a_finished_one():
    device, longer = BackupDevice(), WON.replace("Id:", "Target: 12000\nId:") + "score 2000\nfarkle"
    device.take(WON)
    assert len(device.take(longer)) == 1
    assert device.store.finished("one") == Record.from_text(WON)


def test_an_exported_game_that_is_no_longer_abandoned_is_resumed():
    device, text = BackupDevice(), Record.from_text(HEADER + "Abandoned: yes\nscore 500").to_text()
    device.take(text.replace("Abandoned: yes", "Abandoned: no"))
    assert device.store.peek(TABLE).game.totals == (500, 0)


def test_an_import_counts_what_was_stored_and_reads_storage_a_few_times_a_game():
    texts = [Record.from_text(WON.replace("one", f"{n:03}")).to_text() for n in range(600)]
    device, reads = BackupDevice(room=ROOM_TO_PLAY + 13 * len(f"farkle:game:000{texts[0]}")), []
    get = device.storage.get
    device.storage.get = lambda key: reads.append(key) or get(key)
    assert (
        len(device.take("".join(texts))) == len(Store(Shelf(device.storage)).finished_ids()) == 13
    )
    assert len(reads) < 20 * 600


def test_the_longer_of_two_unfinished_copies_is_resumed():
    device = BackupDevice(playing=HEADER + "score 500")
    device.take(HEADER + "score 500\nfarkle")
    device.take(HEADER + "score 500")
    assert (device.store.peek(TABLE).game.turns, device.store.finished_ids()) == (2, [])


def test_copies_that_part_ways_are_both_kept_once():
    device = BackupDevice(playing=WON)
    other = WON.replace("9500", "9600")
    assert (len(device.take(other)), device.take(other)) == (1, [])
    assert len(device.store.finished_ids()) == 2


def test_an_import_never_ends_the_game_in_progress():
    device = BackupDevice(playing=HEADER + "score 50")
    device.take(HEADER + "score 500")
    device.take(HEADER.replace("one", "two") + "score 100")
    assert device.store.peek(TABLE).game.totals == (50, 0)
    assert len(device.store.finished_ids()) == 2


@pytest.mark.parametrize("between", ["", "\n\n", "\ufeff"])
def test_a_file_may_hold_several_records(between):
    text = "Our games\n" + game(1).to_text() + between + game(2).to_text()
    assert BackupDevice().take(text) == ["game00001", "game00002"]


def test_what_does_not_fit_in_storage_is_still_in_the_next_backup():
    device = BackupDevice(room=len(game(1).to_text()) + 200)
    device.take(BackupDevice(1, 2, 3).backup())
    assert len(json.loads(device.backup())["games"]) == 3


def test_a_damaged_game_does_not_spoil_the_backup_of_the_rest():
    device, other = BackupDevice(1), BackupDevice()
    device.storage.items |= {"farkle:game:bad": HEADER + "777\n", "farkle:pad": "Farkle 3\n"}
    assert other.take(device.backup()) == ["game00001"]
    assert len(other.store.shelf.keys("unreadable:")) == 2


def wrapped(*games, **changes):
    return json.dumps({"farkle_backup": 1, "games": games, **changes}, indent=1)


def test_half_a_character_is_not_stored():
    assert BackupDevice().take(wrapped(WON.replace("Id: one", "Id: one\ud800"))) == ["one?"]


SPOILED = HEADER + "112346 keep 12"
HUGE = size(1_000_000, 20_000_000)
WRONG = {
    "Line 15: The 2 does not score.": lambda: WON + SPOILED,
    "Line 16: The 2 does not score.": lambda: f"Title\n{WON}{SPOILED}".replace("\n", "\r\n"),
    "Game 2 of this backup cannot be read. Line 6: The 2": lambda: wrapped(WON, SPOILED),
    "cut short at line 4": lambda: wrapped(WON)[:-30],
    "cut short at line 6": lambda: wrapped(WON) + wrapped(WON),
    '"farkle_backup" is missing': lambda: '{"name": "something else"}',
    '"games" is missing or wrong': lambda: wrapped(WON, 7),
    '"settings" is missing or wrong': lambda: wrapped(WON, settings=[]),
    "This backup has format 4": lambda: wrapped(WON, farkle_backup=4)[:-30],
    "This record has format 3": lambda: "Farkle 3\n" + "\n." * (HUGE // 2),
    "not a Farkle record": lambda: "\n." * (HUGE // 2),
    "20,000 lines": lambda: HEADER + "farkle\n" * (HUGE // 7),
    "2,000 characters": lambda: HEADER + "1" * HUGE,
    "not a Farkle backup": lambda: '{"a":' * (HUGE // 5),
    "over the limit of 25 MB": lambda: WON + " " * backup.LARGEST_FILE,
}


@pytest.mark.parametrize("reason", WRONG)
def test_a_wrong_file_is_refused_with_its_reason_and_changes_nothing(reason):
    device = BackupDevice(1)
    before = dict(device.storage.items)
    with pytest.raises(FarkleError) as caught:
        device.take(WRONG[reason]())
    assert reason in str(caught.value)
    assert device.storage.items == before
