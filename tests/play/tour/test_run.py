"""Runs: how they go on, how they are stored, and what they add up to."""

import json
from collections import Counter
from dataclasses import replace
from datetime import date

import pytest
from memory_storage import MemoryStorage
from tour_runs import NOW, run_after, with_game

from farkle.engine.dice import FAIR
from farkle.engine.errors import FarkleError
from farkle.play import backup
from farkle.play.backup.restoring import restore
from farkle.play.games.headers import your_seat
from farkle.play.storage.settings import Settings
from farkle.play.storage.shelf import Shelf
from farkle.play.storage.store import Store, SupersededError
from farkle.play.tour.hosts import HARDEST
from farkle.play.tour.progress import attempt, best_runs, collection, hardest_open
from farkle.play.tour.run import tour_feats
from farkle.play.tour.saved import Runs, read_run, run_text
from farkle.play.tour.weeks import monday_of, week_seed
from farkle.strategy.slices import finish

STORIES = ("", "L", "w", "WLW", "LLL", "WWLWWLL", "WWWWWw", "WLWWLWWW")


def device(*runs):
    shelf = Shelf(MemoryStorage())
    for run in runs:
        Runs(shelf).save(run)
    return shelf


def import_into(shelf, text):
    parcel = backup.Parcel()
    finish(backup.reading(text, parcel))
    return finish(backup.merging(parcel, Store(shelf), Settings(shelf)))


def backup_of(shelf):
    return backup.write_backup(Store(shelf), Settings(shelf))


def test_a_loss_costs_a_life_and_the_same_table_is_played_again():
    run = run_after("WL")
    assert (run.lives, run.place, run.offers, run.is_over) == (2, 1, (), False)
    assert run.stop == run_after("W").stop


def test_a_win_must_have_its_prize_before_the_next_table():
    run = run_after("w")
    assert (run.place, run.offers) == (0, run.stops[0].offers)
    run = run.with_prize(die := run.offers[2])
    assert (run.place, run.offers) == (1, ())
    assert Counter(run.bag) == {die: 1, FAIR: 5}
    assert run.held == {die: 1, FAIR: 6}


def test_a_run_ends_with_the_last_life_or_with_owls_prize():
    assert [story for story in STORIES if run_after(story).is_over] == [
        "LLL",
        "WWLWWLL",
        "WLWWLWWW",
    ]
    assert [story for story in STORIES if run_after(story).is_finished] == ["WWWWWw", "WLWWLWWW"]


@pytest.mark.parametrize("level", [1, HARDEST])
def test_each_player_has_their_own_bag_whoever_starts(level):
    for place in range(6):
        run = with_game(run_after("W" * place, level=level))
        you, game = your_seat(run.game), run.game.game
        assert you == run.stop.host_starts
        assert (game.bags[you], game.bags[1 - you]) == (run.bag, run.stop.bag)
        assert (game.rules, run.game.seats[1 - you].level) == (run.stop.rules, run.stop.host)


def test_help_in_any_game_marks_the_whole_run():
    run = with_game(run_after("W"))
    assert not run.is_helped
    run.game.notes["Assisted"] = "yes"
    assert run.is_helped
    over = replace(run.game, game=run.game.game.tally(run.stop.rules.target))
    assert run.with_game(over, NOW).game is None
    assert run.with_game(over, NOW).is_helped


@pytest.mark.parametrize(
    ("story", "level", "won", "feats"),
    [
        ("WWWW", 1, True, set()),
        ("WWWWW", 1, False, set()),
        ("WLWWWW", 1, True, {"tour"}),
        ("WWWWW", 4, True, {"tour", "unbeaten"}),
        ("LWWWWW", HARDEST, True, {"tour", "summit"}),
    ],
)
def test_only_beating_owl_earns_the_badges(story, level, won, feats):
    record = with_game(run_after(story, level=level)).game
    game = record.game if won == (your_seat(record) == 0) else record.game.tally(0)
    assert tour_feats(replace(record, game=game.tally(5000))) == feats


def test_what_runs_add_up_to():
    lost, nearly = run_after("LLL", run_id="a"), run_after("WWWWWLLL", level=2, run_id="b")
    finished, going = run_after("WWWWWW", seed="x", run_id="c"), run_after("W", run_id="d")
    runs = [going, finished, nearly, lost]
    assert best_runs(runs) == [finished, nearly, lost]
    assert [hardest_open(each) for each in ([], [lost, nearly], runs)] == [1, 1, 2]
    assert hardest_open([run_after("WWWWWW", level=HARDEST)]) == HARDEST
    assert collection(runs).total() == 12
    assert [attempt(run, runs) for run in runs] == [3, 1, 2, 1]


def test_a_week_runs_from_monday_to_sunday_even_across_new_year():
    days = date(2026, 12, 27), date(2026, 12, 28), date(2027, 1, 3), date(2027, 1, 4)
    assert [*map(week_seed, days)] == ["2026-W52", "2026-W53", "2026-W53", "2027-W01"]
    assert monday_of("2026-W53") == days[1]
    assert {monday_of(each) for each in ("2027-W53", "0000-W01", "2026-W5", "", "01")} == {None}


@pytest.mark.parametrize("story", STORIES)
def test_a_stored_run_reads_back_the_same(story):
    run = run_after(story)
    run = run if run.is_over or run.offers else with_game(run, mine=1000)
    assert run_text(read_run(run_text(run))) == run_text(run)
    assert read_run(run_text(run))._replace(game=None) == run._replace(game=None)


@pytest.mark.parametrize(
    "damage",
    [
        {"level": 9},
        {"level": True},
        {"seed": 5},
        {"id": "a/b"},
        {"results": [["x", 1, 0]]},
        {"results": [["x", False, False]] * 4, "prizes": []},
        {"prizes": ["sun", "sun"]},
        {"prizes": ["fair"]},
        {"bag": "jester,jester,jester,fair,fair,fair"},
        {"bag": "fair"},
        {"game": "Farkle 1"},
        {"game": "Farkle 1\nRules: tavern\nSeats: A, B\n\n"},
        {"game": 7},
    ],
    ids=str,
)
def test_a_damaged_run_is_set_aside_whole_and_disturbs_nothing(damage):
    text = json.dumps(json.loads(run_text(run_after("W"))) | damage)
    shelf = device(run_after("L", run_id="ok"))
    shelf.set("tour:01", text)
    assert [run.id for run in Runs(shelf).all()] == ["ok"]
    restore(Store(shelf), Settings(shelf), shelf.set_aside_keys())
    assert [shelf.get(key) for key in shelf.set_aside_keys()] == [text]
    assert Settings(shelf).values() == {}


def test_a_newer_run_is_refused_as_newer():
    with pytest.raises(FarkleError) as refusal:
        read_run(run_text(run_after()).replace('"farkle_tour": 1', '"farkle_tour": 2'))
    assert refusal.value.code == "newer_format"


def test_a_sound_run_that_was_set_aside_comes_back():
    shelf = device(run := run_after("WL"))
    shelf.set_aside("tour:01", ValueError())
    restore(Store(shelf), Settings(shelf), shelf.set_aside_keys())
    assert (Runs(shelf).all(), shelf.set_aside_keys()) == ([run], [])


def test_a_tab_cannot_write_over_what_another_has_stored():
    shelf = device(run_after())
    first, second = Runs(shelf), Runs(shelf)
    first.load("01"), second.load("01")
    first.save(run_after("L"))
    with pytest.raises(SupersededError):
        second.save(run_after("W"))


def test_a_backup_carries_runs_with_their_games_in_progress():
    going = with_game(run_after("WL"), mine=1000)
    text = backup_of(device(going, run_after("LLL", run_id="b"), run_after(run_id="unplayed")))
    assert json.loads(text)["farkle_backup"] == 3
    shelf = device()
    assert [import_into(shelf, text).tours for _ in range(2)] == [2, 0]
    assert shelf.get("tour:01") == run_text(going)


def test_of_two_copies_the_one_that_is_further_on_is_kept():
    early = with_game(run_after("W"), mine=1000)
    record = early.game
    for game in (record.game.tally(1000), record.game.tally(1000).tally(0).tally(5000)):
        later = early.with_game(replace(record, game=game), NOW)
        for mine, theirs in ((early, later), (later, early)):
            import_into(shelf := device(mine), backup_of(device(theirs)))
            assert [*map(run_text, Runs(shelf).all())] == [run_text(later)]


def test_two_copies_that_have_parted_ways_are_both_kept_once():
    won = run_after("w")
    mine, theirs = (won.with_prize(die) for die in won.offers[:2])
    shelf = device(mine)
    for _ in range(2):
        import_into(shelf, backup_of(device(theirs)))
    assert collection(Runs(shelf).all()) == Counter(won.offers[:2])


def test_a_backup_with_a_damaged_run_is_refused_before_anything_is_imported():
    text = backup_of(device(run_after("W"))).replace('\\"level\\": 1', '\\"level\\": 0')
    with pytest.raises(FarkleError, match="Tour is damaged"):
        import_into(device(), text)


def test_copies_that_have_parted_do_not_multiply_as_backups_go_back_and_forth():
    def played(run, *, wins):
        return with_game(run, **{"mine" if wins else "theirs": run.stop.rules.target})

    start = run_after("W")
    phone, tablet = Runs(Shelf(MemoryStorage())), Runs(Shelf(MemoryStorage()))
    phone.save(played(start, wins=True))
    tablet.save(lost := played(start, wins=False))
    assert phone.merge(tablet.all()) == 1
    tablet.save(played(lost, wins=False))
    assert phone.merge(tablet.all()) == 1
    assert tablet.merge(phone.all()) == 1
    assert phone.merge(tablet.all()) == 0
    for runs in (phone, tablet):
        assert sorted((run.wins, run.lives) for run in runs.all()) == [(1, 1), (2, 3)]
