"""Badges, bests, form and the overview, all read off the records."""

import random
from dataclasses import replace
from datetime import date, timedelta
from functools import cache

import pytest
from bot_games import as_stored, bot_game
from memory_storage import MemoryStorage

from farkle import Record
from farkle.engine.record import LEVELS
from farkle.play.daily.game import daily_record
from farkle.play.daily.par import par_game
from farkle.play.games.modes import DAILY_GAME, DAILY_PRACTICE
from farkle.play.stats import badges, rating
from farkle.play.stats.deleting import deleting
from farkle.play.stats.form import worst_habit
from farkle.play.stats.history import Entry, History
from farkle.play.stats.overview import adding_up, save_overview, stored_overview
from farkle.play.stats.summary import summarising
from farkle.play.storage.shelf import OVERVIEW, Shelf
from farkle.play.storage.store import Store
from farkle.strategy.slices import finish

WIN, LOSS = "score 10000\nfarkle", "farkle\nscore 10000\nfarkle"
HOT = "111555 keep 111555\n"
DAY = date(2027, 1, 5)


def entry(moves, seats="You, Computer (medium)", headers="", **known):
    text = f"Farkle 1\nRules: standard\nSeats: {seats}\nId: 1\n{headers}\n{moves}"
    return Entry(0, finish(summarising(Record.from_text(text))), **known)


def earned(*entries):
    return {each.badge for each in badges.earned(entries)}


@pytest.mark.parametrize(
    ("badge", "earns", "falls_short"),
    [
        ("first_win", WIN, LOSS),
        ("hot_dice", HOT, "farkle\n" + HOT),
        ("straight", "123456 keep 123456", "123456 keep 15"),
        ("three_pairs", "223344 keep 223344", HOT),
        ("six_alike", "222222", "farkle\n222222"),
        ("last_die", "111552 keep 11155\n1 keep 1", "111523 keep 1115\n15 keep 15"),
        ("on_fire", HOT * 3, HOT * 2 + "223466\nfarkle\n" + HOT),
        ("big_turn", "score 3000", "score 2950"),
        ("comeback", "farkle\nscore 3000\n" + WIN, "score 50\nscore 3000\n" + WIN),
        ("comeback", "farkle\nscore 3000\n" + WIN, LOSS),
        ("photo_finish", "score 10000\nscore 9800", "score 10000\nscore 9750"),
        ("sure_footed", "score 2000\nfarkle\n" * 5, "score 2500\nfarkle\n" * 4),
        ("sure_footed", "score 2000\nfarkle\n" * 5, "farkle\nfarkle\n" * 5 + WIN),
    ],
)
def test_a_badge_of_one_game(badge, earns, falls_short):
    assert badge in earned(entry(earns)) - earned(entry(falls_short))


def test_badges_of_many_games():
    win, loss = entry(WIN), entry(LOSS)
    assert "streak" in earned(*[win] * 5) - earned(*[win] * 4, loss, win)
    assert "regular" in earned(*[loss] * 50) - earned(*[loss] * 49, entry("farkle"))
    wins = [entry(WIN, f"You, A ({level})") for level in LEVELS]
    short = earned(*wins[:-1], entry(LOSS, "You, A (hard)"))
    assert earned(*wins) - short == {"owl", "all_animals"}


def test_an_animal_is_beaten_only_from_first_place():
    wins = [entry(WIN, f"You, A ({level})") for level in LEVELS[:-1]]
    seats = "You, A (hard), B (easy)"
    second = entry("score 500\nfarkle\nscore 10000\nfarkle\nfarkle", seats)
    first = entry("score 10000\nfarkle\nfarkle", seats)
    assert {"owl", "all_animals"} <= earned(*wins, first) - earned(*wins, second)


def test_a_shared_device_earns_only_good_company():
    assert earned(entry(HOT * 4 + "123456 keep 123456 bank\nfarkle", "Ann, Bo")) == {"family"}
    assert "family" not in earned(entry(WIN))


def test_a_flawless_game_has_enough_choices_and_no_help():
    assert "flawless" in earned(entry(LOSS, errors=[0, 10]))
    helped = entry(WIN, headers="Assisted: late", errors=[0, 30])
    assert "flawless" not in earned(
        helped, entry(WIN, errors=[0, 9]), entry(WIN, errors=[0.01, 30])
    )


@cache
def daily(mode=DAILY_GAME):
    record = replace(daily_record(DAY, mode, "You", 0), game=finish(par_game(DAY)))
    return finish(summarising(record))


def days(*offsets):
    return [Entry(0, daily()._replace(day=daily().day + offset)) for offset in offsets]


def test_the_daily_badges_count_first_attempts_and_no_day_twice():
    assert (daily().day, daily().par) == (DAY.toordinal(), daily().totals[0])
    assert earned(*days(0)) & {"daily", "par", "week"} == {"daily", "par"}
    assert "par" not in earned(Entry(0, daily()._replace(par=daily().par + 50)))
    assert "week" in earned(*days(*range(7))) - earned(*days(0, 1, 2, 3, 4, 5, 5, 7))
    assert "week" in earned(*days(0, 1, 2, 3, 4, 6, 5))  # Tomorrow can be played before today.
    assert earned(Entry(0, daily(DAILY_PRACTICE), errors=[0, 20])) == set()
    overview = finish(adding_up(days(-5, -1, 0, 0)))
    assert [overview.daily_streak(DAY + timedelta(later)) for later in (0, 1, 2)] == [2, 2, 0]


def test_the_bests_and_badges_name_the_first_game_to_reach_them():
    moves = "score 4000\nscore 7500\nscore 6500\nfarkle"
    games = [entry(moves).summary._replace(id=name) for name in "ab"]
    assert badges.bests(games) == [
        ("turn", 6500, "a"),
        ("score", 10500, "a"),
        ("comeback", 3500, "a"),
    ]
    assert {each.game for each in badges.earned([Entry(0, game) for game in games])} == {"a"}


@pytest.mark.parametrize(
    ("costs", "trend"),
    [
        ([0.1] * 5, "unknown"),
        ([0.1] * 6, "steady"),
        ([0.1] * 3 + [0.02] * 3, "fading"),
        ([0.02] * 3 + [0.1] * 3, "growing"),
    ],
)
def test_the_worst_habit_is_the_costliest_and_has_a_trend(costs, trend):
    habits = [{"banking_too_soon": 0.03, "pushing_too_far": cost} for cost in costs]
    worst = worst_habit([entry(WIN, errors=[1, 20], habits=each) for each in habits])
    assert (worst.habit, worst.trend) == ("pushing_too_far", trend)


def test_the_overview_of_thousands_fits_the_room_that_was_reserved_before_storage_filled():
    luck, entries = random.Random(1), []
    game = entry(HOT * 3 + "123456 keep 123456 bank\nscore 10000\nscore 1000\n").summary
    for _ in range(2000):
        game_id, key, name, rules = (luck.randbytes(size).hex() for size in (8, 32, 20, 40))
        changed = game._replace(id=game_id, players=["", key], names=["You", name], rules=rules)
        entries.append(Entry(0, changed))
    list(rating.rating_all(entries))
    overview, storage = finish(adding_up(entries)), MemoryStorage()
    shelf = Shelf(storage)
    shelf.reserve(OVERVIEW)
    storage.room = sum(len(key) + len(text) for key, text in storage.items.items())
    shelf.set("game:more", "No room")
    save_overview(shelf, overview)
    assert stored_overview(Shelf(storage)) == overview


def test_the_cache_is_a_small_part_of_the_records():
    stored = as_stored(bot_game(number) for number in range(30))
    storage = MemoryStorage({f"farkle:{key}": text for key, text in stored.items()})
    history = History(Store(Shelf(storage)))
    list(history.reading())
    list(history.catching_up())
    history.save()
    assert len(storage.get("farkle:cache:history")) < sum(map(len, stored.values())) / 10


def test_deleting_makes_room_for_a_game_that_was_waiting():
    storage = MemoryStorage({"farkle:game:old": "x" * 100}, room=150)
    store = Store(Shelf(storage))
    store.shelf.set("game:new", "y" * 100)
    list(deleting(store, ["old"]))
    assert (list(storage.items), store.shelf.has_unsaved) == (["farkle:game:new"], False)
