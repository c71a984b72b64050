from functools import cache

import pytest
from engine import brute_force
from engine.playing import CLASSIC, STANDARD

from farkle.engine.odds import throws
from farkle.strategy import aims
from farkle.strategy.turn import Turn
from farkle.strategy.turn.table import NEVER

# Busche and Neller, "Optimal Play of the Farkle Dice Game" (2017).
PUBLISHED = CLASSIC.but(of_a_kind="none", straight=0, three_pairs=0, four_and_pair=0)


@pytest.mark.parametrize(
    ("rules", "mean", "digits"),
    [(STANDARD, 601.5587, 4), (CLASSIC, 607.9653, 4), (PUBLISHED, 446.57144, 5)],
)
def test_the_mean_of_the_turn_that_maximises_points(rules, mean, digits):
    assert round(aims.most_points(rules.scoring).throw(0, 6), digits) == mean


def test_where_that_turn_banks():
    turn = aims.most_points(STANDARD.scoring)
    points = range(50, aims.FARTHEST, 50)
    first = [next(p for p in points if turn.banks(p, dice)) for dice in range(1, 6)]
    assert first == [350, 300, 450, 1050, 3100]


def slow_turn(settled, lost, room=None):
    """A fresh turn by plain recursion over every throw. `settled` gives (bank, whether to stop)."""
    selections = cache(brute_force.scorer({}))

    @cache
    def worth(points, dice):
        stop, final = settled(points, dice)
        return stop if final else max(stop, throw(points, dice))

    def throw(points, dice):
        total = 0
        for faces, ways in throws(dice):
            after = [
                worth(points + gain, dice - len(kept) or 6)
                for kept, gain in selections(faces).items()
                if room is None or points + gain <= room
            ]
            total += ways * max(after, default=lost)
        return total / 6**dice

    return throw(0, 6)


def test_a_chase_agrees_with_plain_recursion():
    def settled(points, dice):
        return (points > 600) + (points == 600) / 2, points > 600

    turn = aims.reaching(STANDARD.scoring, False, 0.5)
    assert turn.throw(aims.place_in_chase(600), 6) == pytest.approx(slow_turn(settled, 0))


def test_an_exact_landing_agrees_with_plain_recursion():
    turn = aims.landing(STANDARD.scoring, True, 300, 500, 900)
    expected = slow_turn(lambda points, dice: (turn.bank(points, dice), points == 900), -500, 900)
    assert turn.throw(0, 6) == pytest.approx(expected)


def test_entry_and_a_penalty_agree_with_a_turn_worked_out_whole():
    whole = Turn(
        STANDARD.scoring,
        bank=lambda points, dice: points if points >= 1000 else NEVER,
        farkle=lambda points, dice: -500,
        horizon=aims.FARTHEST,
    )
    turn = aims.most_points(STANDARD.scoring, False, 1000, 500)
    for points in (0, 950, 1000, 2550):
        assert turn.throw(points, 5) == pytest.approx(whole.throw(points, 5))


@pytest.mark.parametrize("cliff", [400, 1500])
def test_fewer_points_are_kept_where_more_are_worth_less(cliff):
    def bank(points, dice):
        return points / 4000 if points < cliff else 0.05

    turn = Turn(STANDARD.scoring, bank=bank, farkle=lambda *_: 0, horizon=1600, ceiling=1)
    expected = slow_turn(lambda points, dice: (bank(points, dice), points >= 1600), 0)
    assert turn.throw(0, 6) == pytest.approx(expected)
