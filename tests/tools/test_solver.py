from functools import cache, reduce

import numpy as np
import pytest
from plain_farkle import outcomes
from soak import size, soak_only

from farkle import Game, Rules, advise
from farkle.engine.dice import FAIR, read_bag
from farkle.strategy import win_table
from farkle.strategy.turn import Turn
from farkle.strategy.win_table import SCALE, decode, table_for
from farkle.tools import ToolError
from farkle.tools.solver import game
from farkle.tools.solver.encode import encode
from farkle.tools.solver.game import seats_for, solve, solve_seats

pytestmark = pytest.mark.slow

# Few ways to score, and low ones, keep value iteration quick and long turns rare.
SMALL = Rules(
    target=1000,
    three_ones=300,
    of_a_kind="none",
    straight=0,
    three_pairs=0,
    four_and_pair=0,
    two_triplets=0,
)
OPTIONS = [
    {},
    {"tie": "earliest"},
    {"entry": 500},
    {"min_bank": 350},
    {"must_roll_hot_dice": True},
    {"no_score": 200},
    {"ending": "first_to_bank", "entry": 600},
    {"ending": "first_to_bank", "min_bank": 400, "must_roll_hot_dice": True, "no_score": 300},
    {"ending": "exact"},
    {"ending": "exact", "entry": 500, "min_bank": 300, "must_roll_hot_dice": True},
    {"dice": 5, "must_keep_all": True, "full_house": 400, "four_alike": "plus100"},
    {"dice": 5, "must_confirm": True, "instant_win": "any"},
    {"ending": "first_to_bank", "must_confirm": True, "must_roll_hot_dice": True},
    {"ending": "exact", "dice": 5, "must_confirm": True, "instant_win": "ones"},
    {"ending": "exact", "dice": 5, "must_keep_all": True, "must_roll_hot_dice": True},
]

solved = cache(solve)


def chances(solution):
    def start(mine, theirs):
        if theirs < solution.rules.target:
            return float(solution.start[mine // 50, theirs // 50])
        return float(solution.chase.take((theirs - mine) // 50, mode="clip"))

    return start


def turns_at_once(rules, mine, banked, lost, far=70):
    """The best turn's worth for whole arrays of positions, in steps of 50."""
    room = rules.target // 50 - mine if rules.ending == "exact" else np.inf
    least = np.maximum(max(1, rules.min_bank // 50), np.where(mine == 0, rules.entry // 50, 0))
    top = rules.target // 50 if rules.ending == "exact" else far
    beyond = np.where(top + 1 > room, -1.0, banked(mine + top + 1))
    worth = {}
    for steps in range(top, -1, -1):
        bank = banked(mine + steps)
        for dice in range(1, rules.dice + 1):
            throw = 0.0
            for results, chance in outcomes(rules.scoring, dice):
                ahead = [
                    worth.get((steps + gain // 50, *rest), beyond) for gain, *rest in results or ()
                ]
                best = reduce(np.maximum, ahead) if ahead else 1.0 if results is None else lost
                throw += chance * (best if room is np.inf else np.where(best < 0, lost, best))
            for held in {False, rules.must_confirm}:
                forced = held or (rules.must_roll_hot_dice and dice == rules.dice)
                may_bank = (steps == room) | ((steps >= least) & (not forced))
                best = np.where(may_bank, np.maximum(bank, throw), throw)
                worth[steps, dice, held] = np.where(steps > room, -1.0, best)
    return worth[0, rules.dice, False]


def value_iteration(rules, guess):
    side, gaps = rules.target // 50, np.arange(120)
    level = 0.5 if rules.tie == "draw" else 0.0
    chase = np.zeros(len(gaps))
    if rules.ending == "last_round":
        chase = turns_at_once(
            rules, np.ones_like(gaps), lambda to: np.heaviside(to - 1 - gaps, level), 0 * chase, 160
        )
    mine, theirs = np.indices((side, side))
    start = np.full((side, side), guess)

    def banked(total):
        short = start[theirs, total.clip(max=side - 1)]
        return 1 - np.where(total < side, short, chase.take(total - theirs, mode="clip"))

    while True:
        before, start = start, turns_at_once(rules, mine, banked, 1 - start.T)
        if abs(start - before).max() < 1e-6:
            return start, chase


@pytest.mark.parametrize("options", OPTIONS, ids=str)
def test_the_solution_agrees_with_value_iteration(options):
    rules = SMALL.but(**options)
    solution = solved(rules)
    # The iteration leaves a wrong guess, so starting from the solution only saves passes.
    start, chase = value_iteration(rules, guess=size(solution.start, 0.5))
    assert solution.start == pytest.approx(start, abs=1e-5)
    assert solution.chase.take(range(1, 120), mode="clip") == pytest.approx(chase[1:], abs=1e-6)


@pytest.mark.parametrize("options", OPTIONS[-5:], ids=str)
def test_advice_from_a_table_gives_back_the_solution(options, monkeypatch):
    rules = SMALL.but(roll_cap=0, **options)
    solution = solved(SMALL.but(**options))
    monkeypatch.setattr(win_table, "_tables", {})
    assert win_table.install(rules, encode(solution))
    for mine, theirs in [(0, 0), (950, 0), (100, 950), (700, 800)]:
        best = advise(Game.position(rules, (mine, theirs)))[0]
        assert best.exact
        assert best.win_chance == pytest.approx(chances(solution)(mine, theirs), abs=2e-4)


@pytest.mark.parametrize(
    ("key", "value"), [("ending", "rounds"), ("ending", "equal_turns"), ("tie", "play_off")]
)
def test_the_solver_names_the_rule_that_it_cannot_solve(key, value):
    with pytest.raises(ToolError, match=f"does not apply to rules with {key} = {value}"):
        solve(SMALL.but(**{key: value}))


def test_plain_iteration_reaches_the_same_solution(monkeypatch):
    quick = solved(SMALL)
    monkeypatch.setattr(game, "_QUICK_PASSES", 0)
    assert solve(SMALL).start == pytest.approx(quick.start, abs=1e-7)


def test_the_published_solution_is_reproduced():
    rules = Rules.preset("classic").but(
        of_a_kind="none", straight=0, three_pairs=0, four_and_pair=0
    )
    solution = solve(rules.but(target=size(1000, 10_000)))
    assert round(solution.mean_turn, 5) == 446.57144
    if solution.rules == rules:  # The chance is published only for the full target.
        assert round(solution.start[0, 0], 6) == 0.536953


@pytest.mark.parametrize("rules", [SMALL, SMALL.but(ending="exact"), Rules.preset("tavern")])
def test_a_table_holds_the_solution(rules):
    solution = solved(rules)
    table, start = decode(rules, encode(solution)), chances(solution)
    pairs = [(a, b) for a in range(0, rules.target, 50) for b in range(0, 30_000, 50)]
    errors = np.array([table.start(*pair) - start(*pair) for pair in pairs])
    assert abs(errors).max() <= 1 / (8 * SCALE)


@soak_only("it takes seconds, and `farkle dice` is tested on a smaller pair")
def test_two_bags_agree_with_a_separate_solver():
    ones, odd, wild = read_bag("10:1:1:1:1:1,4:1:4:1:4:1,1w:1:1:1:1:1")
    bags = (ones, ones, odd, odd, wild, FAIR), (odd,) * 6
    start = solve_seats(seats_for(Rules.preset("tavern").but(target=2000), bags))
    assert round(start[0, 0, 0], 6) == 0.683574


def test_a_turn_agrees_with_a_public_simulator():
    # The figure is from yawkat/kcd2dicesim: four fair dice and an odd one, with 100 kept.
    bag = read_bag("fair,fair,fair,fair,6:1:6:1:6:1,fair")
    spot = Game.position(Rules.preset("tavern").but(target=3000), [0], 100, dice_left=5, bags=[bag])
    (turns,) = seats_for(spot.rules, [bag])
    worth = turns.swept(np.arange(0.0, 3001, 50)[:, None], np.zeros(1)).worth
    assert round(worth[2, turns.table.state(spot.hand), 0], 4) == 502.9483


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"ending": "first_to_bank", "add_to_set": True, "three_twos": 500},
        {"ending": "exact", "must_confirm": True},
    ],
    ids=str,
)
def test_with_bags_each_chance_is_the_best_turn_given_the_others(options):
    rules = SMALL.but(**options)
    bags = [read_bag("comet,fair,fair,fair,fair,fair"), read_bag("ivy,ivy,ivy,ivy,ivy,ivy")]
    seats = seats_for(rules, bags)
    start, exact = solve_seats(seats), rules.ending == "exact"
    for seat, mine, theirs in [(0, 0, 0), (1, 100, 900), (0, 850, 400)]:

        def banked(points, dice, rival=1 - seat, mine=mine, theirs=theirs):
            if mine + points < rules.target:
                return 1 - start[rival, theirs // 50, (mine + points) // 50]
            return 1 - seats[rival].chase.take((mine + points - theirs) // 50, mode="clip")

        turn = Turn(
            rules.scoring,
            bank=banked,
            farkle=lambda points, dice, lost=banked(0, 6): lost,  # noqa: B008
            horizon=5000 if rules.ending == "last_round" else rules.target - mine,
            exact=exact,
            bag=bags[seat],
        )
        assert turn.throw(0, 6) == pytest.approx(start[seat, mine // 50, theirs // 50], abs=1e-6)


def test_dice_that_never_farkle_are_solved_unless_there_is_a_last_round():
    bags = [(FAIR,) * 6, read_bag(",".join(["1:0:0:0:1:0"] * 6))]
    start = solve_seats(seats_for(SMALL.but(ending="first_to_bank"), bags))
    assert start[1] == pytest.approx(1)
    with pytest.raises(ToolError, match="too seldom"):
        seats_for(SMALL, bags)


def test_a_shipped_table_is_what_the_solver_gives_now():
    rules = Rules.preset("tavern")
    totals = range(0, rules.target, 50)
    stored = np.array([[table_for(rules).start(a, b) for b in totals] for a in totals])
    assert abs(stored - solved(rules).start).max() <= 1 / (8 * SCALE)


@pytest.mark.parametrize("name", ["standard", "classic", "hot-dice", "tavern", "five-dice"])
def test_a_shipped_table_is_the_solution_for_a_lower_target(name):
    rules = Rules(base=name, target=1000)
    table, start = table_for(rules), chances(solved(rules))
    pairs = [(a, b) for a in range(0, 1000, 50) for b in range(0, 3000, 50)]
    assert max(abs(table.start(*pair) - start(*pair)) for pair in pairs) <= 1 / (8 * SCALE) + 1e-7
