"""What any release has saved opens whole in this one."""

import json

import pytest
from memory_storage import MemoryStorage
from play.online.friends import World, take_turn
from saved_data import fixture, profile, stored

from farkle import Record, Rules, Seat
from farkle.engine import record
from farkle.engine.dice import bag_text
from farkle.play import backup
from farkle.play.backup.identity import become
from farkle.play.backup.online_games import taking_in
from farkle.play.daily.game import days_played
from farkle.play.games.teams import Teams
from farkle.play.online import saved
from farkle.play.online.earlier.filing import filing
from farkle.play.online.proof import first_false_throw
from farkle.play.online.session import Session
from farkle.play.pad.match import Pad
from farkle.play.stats.summary import summarising
from farkle.play.storage import settings
from farkle.play.storage.house_rules import saved_rules
from farkle.play.storage.keys import PREFIX, SET_ASIDE
from farkle.play.storage.shelf import Shelf
from farkle.play.storage.store import Store
from farkle.play.table.match import Match
from farkle.play.text.rule_links import from_link
from farkle.play.tour import saved as tours
from farkle.strategy.slices import finish

HOUSE = Rules.from_dict(
    {"base": "zilch", "entry": 500, "target": 5000, "name": "Zoë’s Sunday, late"}
)
SEATS = [Seat('Zoë, "Jr"'), Seat("Computer", "hard")]


def from_storage(items=None):
    items = items or stored()
    return Store(Shelf(MemoryStorage({PREFIX + key: text for key, text in items.items()})))


def from_backup(version=1, name="backup.json"):
    store, parcel = Store(Shelf(MemoryStorage())), backup.Parcel()
    list(backup.reading(fixture(name, version), parcel))
    finish(backup.merging(parcel, store, settings.Settings(store.shelf)))
    become(settings.Settings(store.shelf), parcel.settings)
    return store


@pytest.fixture(params=[from_storage, from_backup])
def store(request):
    return request.param()


def test_each_format_written_today_has_a_fixture():
    assert fixture("pad.txt", record.FORMAT).startswith(f"Farkle {record.FORMAT}\n")
    for name, key, version in [
        ("settings.json", "format", settings.FORMAT),
        ("online-session.json", "format", saved.FORMAT),
        ("backup.json", "farkle_backup", backup.FORMAT),
    ]:
        assert json.loads(fixture(name, version))[key] == version
    assert json.loads(fixture("tour.json", 3))["farkle_tour"] == tours.FORMAT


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


def test_the_first_releases_online_game_is_filed():
    store = from_storage({"online": fixture("online-session.json")})
    game = finish(filing(store, "online", 2e9, lambda level, count: [level] * count)).record.game
    assert (game.totals, game.dice) == ((0, 650, 1000), (5, 2, 6, 3, 6, 6))


@pytest.mark.parametrize("source", ["storage", "backup"])
def test_an_online_game_goes_on(source):
    device, text = World().device(), fixture("online-session.json", 2)
    if source == "backup":
        list(backup.reading(fixture("backup.json", 3), parcel := backup.Parcel()))
        finish(taking_in(*parcel.online, device))
    else:
        device.shelf.set(f"online:{json.loads(text)['code']}", text)
    session = Session(*saved.load_all(device.shelf), device)
    finish(session.view.updating())
    assert session.view.game == Record.from_text(fixture("online-as-shown.txt", 2)).game
    assert take_turn(session)


@pytest.mark.parametrize(
    "opened",
    [lambda: from_storage(profile("f923f79")), lambda: from_backup("1-f923f79")],
    ids=["storage", "backup"],
)
def test_a_late_player_games_alone_a_daily_game_and_translated_names(opened):
    store = opened()
    pad, alone = store.load("pad"), Match(store.load("table"), None, None)
    assert [seat.name for seat in pad.seats] == ["Ann", "Ben", "Cy"]
    assert (pad.game.totals, pad.game.seat) == ((350, 600, 600), 0)
    assert (alone.game.seats, alone.game.dice, alone.selected) == (1, (1, 1, 5, 2, 3, 6), {0})
    daily, finished_alone, in_spanish = map(store.finished, store.finished_ids())
    assert [each.game.over for each in (daily, finished_alone, in_spanish)] == [True] * 3
    assert {str(day): each.total for day, each in days_played(store).items()} == {
        "2026-12-31": 4250
    }
    assert in_spanish.seats == (Seat("You"), Seat("Fox", "fox"))
    mine = settings.Settings(store.shelf)
    assert (mine.get("family", []), mine.rules("rules").target) == (["Cy", "Ann", "Ben"], 2000)
    assert store.shelf.keys(SET_ASIDE) == []


def test_a_backup_of_format_2():
    assert from_backup(2).shelf.get("game:1a0d03c2e00681c42") == fixture("pad.txt", 2)


@pytest.mark.parametrize(
    "opened",
    [
        lambda: from_storage({"tour:1a2d11f0200c15dc8": fixture("tour.json", 3)}),
        lambda: from_backup(3, "backup-with-tour.json"),
    ],
    ids=["storage", "backup"],
)
def test_a_tour_goes_on_in_the_middle_of_its_game(opened):
    (run,) = tours.Runs(opened().shelf).all()
    assert (run.level, run.wins, run.lives, run.stop.host) == (1, 2, 2, "hare")
    assert bag_text(run.bag) == "honey,ivy,fair,fair,fair,fair"
    assert run.prizes == (run.stops[0].offers[1], run.stops[1].offers[1])
    match = Match(run.game, None, None)
    game = match.game
    assert (game.rules, game.bags) == (run.stop.rules, (run.bag, run.stop.bag))
    assert (game.totals, game.turn_points, game.dice) == ((600, 0), 100, (2, 1, 3, 3, 4))
    assert match.selected == {1}


def test_a_backup_with_a_tour_has_its_games_and_dice():
    store = from_backup(3, "backup-with-tour.json")
    (run,) = tours.Runs(store.shelf).all()
    games = [finish(summarising(store.finished(result.game))) for result in run.results]
    assert [game.winners == [game.you] for game in games] == [True, False, True]
    assert settings.Settings(store.shelf).get("held_dice", {}) == {"honey": 1, "ivy": 1}


def test_a_rematch_of_teams_with_a_late_member():
    record = from_storage({"pad": fixture("teams.txt", 3)}).load("pad")
    teams = Teams.of(record)
    assert (teams.people, record.game.totals) == (
        (("Cy", "Zoë"), ("Ann", "Ben", "Eve")),
        (3550, 2300),
    )
    assert " ".join(teams.throwers([0, 1] * 4 + [0])) == "Zoë Ben Cy Ann Zoë Ben Cy Eve Zoë"
    assert teams.thrower(record.game) == "Ann"


def test_a_rule_link():
    assert from_link(fixture("rule-link.txt")) == HOUSE
