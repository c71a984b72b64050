"""The daily dice, par, and which game counts for a day."""

import time
from datetime import UTC, date, datetime, timedelta
from statistics import mean, stdev

import pytest
from soak import size

from farkle import Choice, Game
from farkle.play.daily.animals import animal_turns
from farkle.play.daily.game import RULES, after_choice, daily_roll, local_day, read_day, streak
from farkle.play.daily.marks import marks_of
from farkle.play.daily.par import par_game, turn_scores
from farkle.strategy.bots import BOTS
from farkle.strategy.bots.rules_of_thumb import mean_turn
from farkle.strategy.review import review
from farkle.strategy.slices import finish

DAY = date(2027, 1, 5)


def test_the_dice_never_change():
    rolls = [daily_roll(DAY, turn, roll) for turn, roll in ((1, 1), (1, 2), (2, 1))]
    assert ["".join(map(str, faces)) for faces in rolls] == ["351636", "434645", "466141"]


def test_a_roll_depends_only_on_its_place_in_the_game():
    first = after_choice(DAY, Game.new(RULES, 1), Choice())
    assert after_choice(DAY, first, Choice((1,))).dice == (4, 3, 4, 6, 4)
    assert after_choice(DAY, first, Choice((1, 5))).last_turn.dice == (4, 3, 4, 6)
    banked = after_choice(DAY, first, Choice((1,), bank=True))
    assert after_choice(DAY, banked, Choice()).dice == (4, 6, 6, 1, 4, 1)


def test_the_par_of_a_day_never_changes():
    turns = turn_scores(finish(par_game(DAY)))
    assert turns == (500, 2850, 0, 750, 0, 1900, 450, 3300, 350, 1900)


def played_by(bot, day):
    game = Game.new(RULES, 1)
    while not game.over:
        game = after_choice(day, game, bot(game))
    return game


def test_each_animal_scores_what_its_own_play_would():
    for day in (DAY + timedelta(n) for n in range(size(5, 500))):
        own = {level: turn_scores(played_by(bot, day)) for level, bot in BOTS.items()}
        assert finish(animal_turns(day)) == own


def test_a_turn_is_marked_by_its_choices_and_not_by_its_points():
    def first_mark(*rolls):
        game = Game.new(RULES, 1)
        for faces, choice in rolls:
            game = game.roll(faces)
            game = choice.apply(game) if choice else game
        return marks_of(review(game)).turns[0]

    five_ones = (1, 1, 1, 1, 1, 2), Choice((1,) * 5)
    assert first_mark(five_ones, ((5,), Choice((5,), bank=True))) == "mistake"
    one = (1, 2, 3, 3, 4, 6), Choice((1,))
    assert first_mark(one, ((2, 2, 3, 4, 6), None)) == "best"
    assert first_mark(((2, 2, 3, 3, 4, 6), None)) == "best"
    assert first_mark(((1, 1, 5, 2, 3, 6), Choice((5,))), ((2, 2, 3, 4, 6), None)) == "near"


def test_par_has_a_mean_of_6016():
    assert round(10 * mean_turn(RULES)) == 6016
    days = size(150, 5000)
    pars = [finish(par_game(DAY + timedelta(n))).totals[0] for n in range(days)]
    assert abs(mean(pars) - 6016) < 3 * stdev(pars) / days**0.5


@pytest.mark.parametrize(("zone", "day"), [("WEST11", 4), ("UTC0", 5), ("EAST-14", 6)])
def test_the_day_is_the_local_one(zone, day):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TZ", zone)
        time.tzset()
        found = local_day(datetime(2027, 1, 5, 10, 30, tzinfo=UTC).timestamp())
    time.tzset()
    assert found == date(2027, 1, day)


@pytest.mark.parametrize("text", ["", "20270105", "2027-W01-2", "2027-02-30", "2027-1-5"])
def test_a_day_has_one_spelling(text):
    assert read_day(text) is None


@pytest.mark.parametrize(
    ("played", "expected"),
    [
        ([], (0, 0)),
        ([-2, -1, 0], (3, 3)),
        ([-2, -1], (2, 2)),
        ([-3, -2], (0, 2)),
        ([-9, -8, -7, 0], (1, 3)),
        ([-1, 0, 1, 2], (4, 4)),
        ([-1, 0, 400], (2, 2)),
    ],
)
def test_a_streak_lasts_until_a_whole_day_is_missed(played, expected):
    assert streak([DAY + timedelta(n) for n in played], DAY) == expected
