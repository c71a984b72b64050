from itertools import combinations

import pytest

from farkle import FarkleError, Rules
from farkle.engine.dice import CATALOGUE, FAIR, read_bag
from farkle.strategy.bags import bag_figures, best_six
from farkle.strategy.bags.rough import rough_model
from farkle.strategy.slices import finish

TAVERN = Rules.preset("tavern")
SHORT = TAVERN.but(target=2000)
ONES, ODD, WILD = read_bag("10:1:1:1:1:1,4:1:4:1:4:1,1w:1:1:1:1:1")


@pytest.mark.parametrize(
    ("rules", "bag", "mean"),
    [
        (TAVERN, None, 564.0534),
        (TAVERN, "fair,fair,fair,fair,fair,1w:1:1:1:1:1", 653.4469),
        (TAVERN, [ODD] * 6, 1391.8242),
        (TAVERN, [ONES, ONES, ODD, ODD, WILD, FAIR], 1517.4265),
        (TAVERN.but(add_to_set=True), None, 680.5238),
    ],
)
def test_mean_turns_agree_with_a_separate_solver(rules, bag, mean):
    assert finish(bag_figures(rules, bag)).mean_turn == pytest.approx(mean, abs=1e-4)


def test_the_risk_is_that_of_the_first_throw():
    assert finish(bag_figures(TAVERN)).farkle_chance == 1440 / 6**6


def test_dice_that_never_farkle_reach_the_target():
    figures = finish(bag_figures(SHORT, ",".join(["1:0:0:0:1:0"] * 6)))
    assert figures[1:] == (pytest.approx(2000), 0)


@pytest.mark.parametrize(
    "options", [{}, {"add_to_set": True}, {"must_confirm": True, "min_bank": 350}], ids=str
)
def test_the_rough_model_is_close_where_all_dice_are_alike(options):
    rules, bag = SHORT.but(**options), (ODD,) * 6
    exact = finish(bag_figures(rules, bag)).mean_turn
    assert finish(rough_model(rules)).mean_turn(bag) == pytest.approx(exact, rel=0.01)


def test_best_six_finds_dice_that_are_good_only_in_company():
    dice = [CATALOGUE["clover"]] * 6 + [CATALOGUE["sun"]] * 3 + [FAIR] * 2
    every = [finish(bag_figures(SHORT, bag)) for bag in set(combinations(dice, 6))]
    shares = []
    best = finish(best_six(SHORT, dice, shares.append))
    assert best.mean_turn == max(each.mean_turn for each in every)
    assert best.bag.count(CATALOGUE["clover"]) > 3
    assert shares == sorted(shares)
    assert 0 < shares[0] < shares[-1] == 1


def test_fair_dice_make_up_for_too_few():
    assert set(finish(best_six(SHORT, [ONES])).bag) == {ONES, FAIR}
    assert finish(best_six(Rules.preset("five-dice"), [])).bag == (FAIR,) * 5


@pytest.mark.parametrize(
    ("work", "dice", "code"),
    [(bag_figures, "fair", "bag_size"), (bag_figures, 6, "bad_type"), (best_six, [1], "bad_type")],
)
def test_bad_dice_are_refused(work, dice, code):
    with pytest.raises(FarkleError) as caught:
        finish(work(TAVERN, dice))
    assert caught.value.code == code
