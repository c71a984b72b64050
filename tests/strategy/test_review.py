"""A review accounts for the whole of a game's result."""

import random
from functools import cache
from math import sqrt
from statistics import mean, stdev

import pytest
from soak import size

from farkle import Game, Record, Rules
from farkle.engine.options import PRESETS
from farkle.strategy.choice import Choice
from farkle.strategy.grades import GRADES, SKILLS, grade, skill
from farkle.strategy.review import review
from farkle.strategy.win_table import table_name
from farkle.tools.arena import play_game

SOLVED = [name for name in PRESETS if table_name(Rules.preset(name))]
PAIRS = [("easy", "medium"), ("medium", "hard"), ("hard", "easy"), ("easy", "easy")]


@cache
def reviewed(preset, seed):
    return review(play_game(Rules.preset(preset), PAIRS[seed % 4], random.Random(seed)))


def typed(*lines, options="", seats="Ann, Bo"):
    header = f"Farkle 1\nRules: standard\nOptions: {options}\nSeats: {seats}\n"
    return review(Record.from_text(header + "\n".join(lines)).game)


def seeds(preset):
    return range({"standard": size(1, 12), "tavern": size(8, 60)}.get(preset, size(1, 4)))


def test_there_are_solved_presets():
    assert {"standard", "tavern"} <= set(SOLVED)


@pytest.mark.parametrize("preset", SOLVED)
@pytest.mark.slow
def test_start_and_luck_less_errors_is_the_result(preset):
    for seed in seeds(preset):
        result = reviewed(preset, seed)
        winners = result.game.winners
        assert result.exact
        for seat, (own, other) in enumerate([result.seats, result.seats[::-1]]):
            told = result.moments[0].chances[seat] + own.net_luck - (own.lost - other.lost)
            assert told == pytest.approx((seat in winners) / len(winners), abs=0.002), seed
            assert own.net_luck == pytest.approx(own.luck - other.luck, abs=1e-9)


@pytest.mark.slow
def test_mean_luck_is_zero():
    # Easy errs often, so luck that had errors mixed into it would not be.
    for seat in (0, 1):
        lucks = [reviewed("tavern", seed).seats[seat].luck for seed in seeds("tavern")]
        assert abs(mean(lucks)) < 1.96 * stdev(lucks) / sqrt(len(lucks))
        assert stdev(lucks) > 0.1


def test_the_luck_of_a_throw_is_zero_over_all_the_ways_it_can_fall():
    before = ("score 4000", "score 6500", "111235 keep 1115")
    throws = [(a, b) for a in range(1, 7) for b in range(1, 7)]
    so_far = typed(*before).seats[0].luck
    lucks = [typed(*before, f"{a}{b}").seats[0].luck - so_far for a, b in throws]
    assert mean(lucks) == pytest.approx(0, abs=1e-4)
    assert min(lucks) < -0.05 < 0.05 < max(lucks)


@pytest.mark.parametrize(
    ("preset", "seated"),
    [
        ("standard", ["hard", "easy"]),
        ("tavern", ["easy", "hard"]),
        ("zilch", ["hard", "easy"]),
        ("tavern", ["easy", "hard", "medium"]),
    ],
)
def test_hard_is_flawless_and_easy_is_not(preset, seated):
    result = review(play_game(Rules.preset(preset), seated, random.Random(2)))
    hard, easy = (result.seats[seated.index(level)] for level in ("hard", "easy"))
    assert hard.decisions > 3
    assert hard.lost == 0
    assert skill(hard.lost, hard.decisions) == "flawless"
    assert skill(easy.lost, easy.decisions) != "flawless"
    assert not result.errors([seated.index("hard")])


def test_errors_come_worst_first_with_the_better_choice():
    result = typed("123346 keep 1 bank", "223466", "111115 keep 5 bank")
    (moment, worst), (_, lesser) = result.errors([0])
    assert (moment.game.dice, worst.grade) == ((1, 1, 1, 1, 1, 5), "blunder")
    assert worst.played.choice == Choice((5,), bank=True)
    assert worst.ranking[0].keep == (1, 1, 1, 1, 1, 5)
    assert worst.lost + lesser.lost == pytest.approx(result.seats[0].lost)
    assert (result.seats[1].decisions, result.errors([1])) == (0, [])


@pytest.mark.parametrize("last", ["112346", "112346 keep 11"])
def test_a_decision_that_the_record_does_not_finish_is_not_judged(last):
    result = typed(last)
    assert result.moments[-1].game == result.game
    assert (result.seats[0].decisions, result.seats[0].lost) == (0, 0)
    assert result.seats[0].luck < 0


def test_a_game_with_no_throws_has_one_moment():
    (moment,) = review(Game.new(Rules())).moments
    assert 0.5 < moment.chances[0] < 0.55


def test_a_typed_score_is_neither_luck_nor_skill():
    result = typed("score 10000", "farkle")
    assert [moment.chances[0] > 0.9 for moment in result.moments] == [False, True, True]
    assert [(seat.lost, seat.luck, seat.decisions) for seat in result.seats] == [(0, 0, 0)] * 2


@pytest.mark.parametrize(
    ("answer", "carried"), [("carry\n123", True), ("carry\nscore 3100", True), ("123346", False)]
)
def test_an_offer_is_a_decision(answer, carried):
    result = typed("111234 keep 111 bank", answer, options="carry_over=after_bank")
    (offer,) = (moment.decision for moment in result.moments if moment.game.offer)
    assert offer.played.carry == carried
    assert (offer.lost == 0) == carried
    assert not result.exact


def test_at_a_larger_table_chances_sum_to_one_and_luck_to_nothing():
    result = review(play_game(Rules.preset("tavern"), ["medium"] * 4, random.Random(3)))
    assert not result.exact
    assert all(sum(moment.chances) == pytest.approx(1) for moment in result.moments)
    assert sum(seat.net_luck for seat in result.seats) == pytest.approx(0, abs=1e-9)
    assert result.moments[-1].chances[result.game.winners[0]] == 1


def test_each_grade_and_skill_begins_at_its_own_figure():
    assert [grade(least) for least in GRADES.values()] == list(GRADES)
    assert [skill(least * 32, 32) for least in SKILLS.values()] == list(SKILLS)
    assert grade(GRADES["blunder"] * 0.99) == "mistake"
