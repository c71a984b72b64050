"""What any release has saved opens whole in this one."""

import json

import pytest
from memory_storage import MemoryStorage
from play.online.network import Device, Network
from saved_data import fixture, stored

from farkle import Rules, Seat
from farkle.engine import record
from farkle.play import backup, settings
from farkle.play.house_rules import saved_rules
from farkle.play.match import Match
from farkle.play.online import session
from farkle.play.online.proof import first_false_throw
from farkle.play.pad import Pad
from farkle.play.rule_links import from_link
from farkle.play.shelf import PREFIX, SET_ASIDE, Shelf
from farkle.play.store import Store
from farkle.strategy.slices import finish

HOUSE = Rules.from_dict(
    {"base": "zilch", "entry": 500, "target": 5000, "name": "Zoë’s Sunday, late"}
)
SEATS = [Seat('Zoë, "Jr"'), Seat("Computer", "hard")]


def from_storage():
    return Store(Shelf(MemoryStorage({PREFIX + key: text for key, text in stored().items()})))


def from_backup():
    store, parcel = Store(Shelf(MemoryStorage())), backup.Parcel()
    list(backup.reading(fixture("backup.json"), parcel))
    finish(backup.merging(parcel, store, settings.Settings(store.shelf)))
    return store


@pytest.fixture(params=[from_storage, from_backup])
def store(request):
    return request.param()


def test_each_format_written_today_has_a_fixture():
    assert fixture("pad.txt", record.FORMAT).startswith(f"Farkle {record.FORMAT}\n")
    for name, key, version in [
        ("settings.json", "format", settings.FORMAT),
        ("online-session.json", "format", session.FORMAT),
        ("backup.json", "farkle_backup", backup.FORMAT),
    ]:
        assert json.loads(fixture(name, version))[key] == version


def test_the_game_on_the_table(store):
    match = Match(store.load("table"), None, None)
    game = match.game
    assert (game.rules, list(match.seats)) == (HOUSE, SEATS)
    assert (game.totals, game.turn_points, game.dice) == ((1000, 0), 50, (3, 1, 2, 1, 6))
    assert (match.selected, match.record.notes["Assisted"]) == ({1}, "yes")


def test_the_score_pad(store):
    pad = Pad(store.load("pad"), None)
    assert [seat.name for seat in pad.seats] == ["Ann", "Bo", "Cy"]
    assert (pad.game.totals, pad.entering) == ((1500, 0, 600), (1, 5))


def test_finished_games(store):
    online, local = map(store.finished, store.finished_ids())
    assert (local.game.over, local.game.totals, local.game.throws) == (True, (10050, 10050), 81)
    assert (online.game.over, online.game.totals) == (True, (1000, 650, 1000))
    assert first_false_throw(online) is None


def test_settings_and_house_rules(store):
    mine = settings.Settings(store.shelf)
    assert (mine.get("speed", ""), mine.get("sound", True)) == ("fast", False)
    assert (mine.rules("rules"), mine.seats("seats")) == (HOUSE, SEATS)
    assert saved_rules(mine) == {HOUSE.name: HOUSE}


def test_what_a_backup_had_set_aside():
    shelf = from_backup().shelf
    assert [shelf.get(key) for key in shelf.keys(SET_ASIDE)] == ["Farkle 1\nRul"]


def test_an_online_game_resumes_with_no_relay():
    with Network(relays=0) as net:
        device = Device(net, session.Saved.from_text(fixture("online-session.json")))
        net.devices.append(device)
        assert (device.board.phase, device.board.seat) == ("playing", 0)
        assert (device.game.totals, device.game.dice) == ((0, 650, 1000), (5, 2, 6, 3, 6, 6))


def test_a_rule_link():
    assert from_link(fixture("rule-link.txt")) == HOUSE
