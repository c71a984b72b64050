"""Turns, animals and the coach with special dice and sets."""

import random
from functools import cache
from itertools import product
from math import fsum, prod

import pytest
from soak import size

from farkle import Choice, Game, Rules, advise
from farkle.engine.dice import Die, draw, read_bag
from farkle.strategy import aims
from farkle.strategy.bots import BOTS
from farkle.strategy.choice import choices
from farkle.strategy.habits import WRONG_DICE, habit, habit_costs
from farkle.strategy.praise import praise
from farkle.strategy.reasons import reason
from farkle.strategy.review import Decision, find, review
from farkle.strategy.slices import finish
from farkle.strategy.turn.table import throw_table

TAVERN = Rules.preset("tavern")
HEAVY, ODD, WILD = "10:1:1:1:1:1", "4:1:4:1:4:1", "1w:1:1:1:1:1"
TWO_FACED = "1:0:0:3:0:0,1:0:0:3:0:0,0:1w:0:1:0:0,0:0:2:0:1:0,0:1:0:0:0:1,1:0:0:0:0:2"
"""Few enough falls to play each one through the engine."""


def bag(*dice):
    return ",".join([*dice, *["fair"] * (6 - len(dice))])


@pytest.mark.parametrize(
    ("dice", "add_to_set", "mean"),
    [
        (bag(), False, 564.0534),
        (bag(WILD), False, 653.4469),
        (bag(*[ODD] * 6), False, 1391.8242),
        (bag(HEAVY, HEAVY, ODD, ODD, WILD), False, 1517.4265),
        (bag(), True, 680.5238),
    ],
)
def test_mean_turns_agree_with_a_separate_solver(dice, add_to_set, mean):
    game = Game.new(TAVERN.but(add_to_set=add_to_set), 1, [dice])
    assert advise(game)[0].mean_points == pytest.approx(mean, abs=1e-4)


def test_a_position_agrees_with_kcd2dicesim():
    game = Game.position(TAVERN.but(target=3000), [0], 100, dice_left=5, bags=[bag("6:1:6:1:6:1")])
    assert advise(game)[0].mean_points == pytest.approx(502.9483, abs=1e-4)


def rolls(game):
    sides = [[face for face in range(1, 7) if die.chance(face)] for die in game.in_hand]
    return [(roll, prod(map(Die.chance, game.in_hand, roll))) for roll in product(*sides)]


@pytest.mark.parametrize(
    "options",
    [
        {"add_to_set": True, "must_confirm": True, "full_house": 900},
        {"add_to_set": True, "must_keep_all": True, "low_straight": 500},
        {"no_score": 500, "three_fours": 0, "instant_win": "any"},
    ],
    ids=str,
)
def test_the_table_offers_what_the_engine_allows(options):
    start = Game.new(Rules(**options), 1, [TWO_FACED])
    table = finish(throw_table(start.hand))
    todo, known = [start], {start.hand}
    for game in todo:
        groups, wins, lost = {}, 0, 0
        for roll, chance in rolls(game):
            thrown, moves = game.roll(roll), set()
            for keep in () if thrown.over else thrown.selections:
                held = thrown.keep(places=keep.places)
                moves.add(keep.points // 50 * len(table.hands) + table.state(held.hand))
                if held.hand not in known:
                    known.add(held.hand)
                    todo.append(held)
            if key := tuple(sorted(moves, reverse=True)):
                groups[key] = groups.get(key, 0) + chance
            wins += chance * thrown.over
            lost += chance * (not thrown.dice)
        throw = table.throws_to_win[table.state(game.hand)]
        assert throw.groups() == pytest.approx(groups)
        assert (throw.wins, throw.farkle) == pytest.approx((wins, lost))
        assert game.farkle_chance == pytest.approx(lost)
    assert len(known) > 20


def test_the_chance_to_survive_forced_throws_agrees_with_plain_recursion():
    start = Game.new(Rules(must_confirm=True, add_to_set=True), 1, [TWO_FACED])
    table = finish(throw_table(start.hand))
    groups = [throw.groups() for throw in table.throws]

    @cache
    def survives(state, depth):
        def after(move):
            hand = table.hands[at := move % len(table.hands)]
            return (depth and survives(at, depth - 1)) if hand.unconfirmed or hand.is_full else 1

        return fsum(chance * max(map(after, moves)) for moves, chance in groups[state].items())

    expected = [survives(state, 40) for state in range(len(table.hands))]
    assert finish(table.escapes(True)) == pytest.approx(expected, abs=1e-9)


def test_a_turn_may_be_solved_by_two_callers_at_once():
    dice = read_bag(bag(HEAVY, WILD))
    whole, shared = (aims.up_to.__wrapped__(TAVERN.scoring, False, 50, 0, 1500, dice) for _ in "ab")
    for _ in zip(shared.solving(0), shared.solving(0), strict=False):
        pass
    assert shared.throw(0, 6) == whole.throw(0, 6)


def played(game, levels, seed=0):
    source = random.Random(seed).randbytes
    while not game.over:
        choice = BOTS[levels[game.seat]](game)
        assert choice in choices(game)
        game = choice.apply(game)
        game = game if choice.bank else game.roll(draw(game.in_hand, source))
        assert game.throws < 300
    return game


@pytest.mark.parametrize("level", ["tortoise", "easy", "hare", "medium"])
@pytest.mark.parametrize("heavy", [0, 1])
def test_an_animal_keeps_the_plain_die_and_throws_the_heavy_one_again(level, heavy):
    # Only one 1 fits, so that even those who take everything must choose.
    rules, bags = TAVERN.but(ending="exact", min_bank=200), [bag(*["fair"] * heavy, HEAVY), None]
    choice = BOTS[level](Game.position(rules, [3850, 0], 0, [1, 1, 2, 3, 4, 6], bags=bags))
    assert choice == Choice((1,), places=(1 - heavy,))


@pytest.mark.parametrize("level", ["fox", "hard"])
def test_the_solvers_keep_the_plain_1(level):
    game = Game.position(TAVERN, [0, 0], 0, [1, 1, 2, 3, 4, 6], bags=[bag(HEAVY), None])
    assert BOTS[level](game) == Choice((1,), places=(1,))


@pytest.mark.parametrize("level", ["hare", "medium", "fox", "hard"])
def test_an_animal_that_looks_at_its_dice_goes_on_with_good_ones(level):
    def banks(dice):
        game = Game.position(TAVERN, [0, 0], 900, dice_left=2, bags=[dice, bag(HEAVY)])
        return BOTS[level](game).bank

    assert (banks(bag()), banks(bag(*["40:1:1:1:1:1"] * 2))) == (True, False)


@pytest.mark.parametrize("level", BOTS)
@pytest.mark.parametrize(
    "options",
    [{}, {"must_roll_hot_dice": True}, {"ending": "rounds", "rounds": 2}],
    ids=str,
)
def test_a_bag_that_never_farkles_still_ends_its_turns(level, options):
    rules, ones = Rules(target=1000, roll_cap=0, **options), bag(*["1:0:0:0:0:0"] * 6)
    assert played(Game.new(rules, 1, [ones]), [level]).totals[0] > 0
    assert played(Game.new(rules, 2, [ones, None]), [level, "medium"]).totals[0] > 0


def test_keeping_the_wrong_die_is_named():
    game = Game.position(TAVERN, [0], 0, [1, 1, 2, 3, 4, 6], bags=[bag("99:1:1:1:1:1")])
    ranking, wrong = advise(game), Choice((1,), places=(0,))
    assert habit(game, Decision(find(ranking, wrong), ranking)) == WRONG_DICE
    assert reason(game, ranking, wrong).text.startswith("It matters which dice are kept")


@pytest.mark.parametrize("seed", range(size(2, 40)))
@pytest.mark.parametrize("seats", [1, 2])
def test_a_review_adds_up_and_its_reasons_are_true(seats, seed):
    rules = TAVERN.but(target=2000, add_to_set=seed % 2 == 1, three_twos=450)
    bags = [bag(HEAVY, WILD), bag(ODD, ODD)][:seats]
    found = review(played(Game.new(rules, seats, bags), ["easy", "hare"], seed))
    if seats == 1:
        starts = [each.game for each in found.moments if not (each.game.dice or each.game.over)]
        par, mine = sum(advise(each)[0].mean_points for each in starts), found.seats[0]
        assert par + mine.luck_points - mine.lost_points == pytest.approx(rules.target)
    else:
        assert found.seats[0].net_luck == pytest.approx(-found.seats[1].net_luck)
    assert sum(each.errors for each in habit_costs(found, [0])) == len(found.errors([0]))
    if good := praise(found, 0):
        assert good.reason.best is good.moment.decision.played
    for moment in (each for each in found.moments if each.decision):
        game, ranking = moment.game, moment.decision.ranking
        assert {each.choice for each in ranking} == set(choices(game))
        for rival in ranking[1:]:
            why = reason(game, ranking, rival)
            held = [each.held(game) for each in (why.best, why.rival)]
            risks = [each.farkle_chance for each in held]
            assert why.rival is rival
            assert {each for each in why.figures.values() if type(each) is float} <= set(risks)
            if why.kind == "spare":
                (place,) = set(rival.places) ^ set(why.best.places)
                assert game.shown[place] == why.figures["face"]
            assert why.text.endswith(".")
