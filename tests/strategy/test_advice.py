import random
import subprocess
import sys
from dataclasses import replace
from functools import cache
from itertools import islice, zip_longest

import pytest
from engine.playing import STANDARD, at, house_rules, new, throw
from hypothesis import given, settings
from hypothesis import strategies as st
from soak import size

from farkle import Game, Rules, advise
from farkle.engine.odds import throws
from farkle.engine.options import PRESETS
from farkle.strategy import win_table
from farkle.strategy.advice import is_exact, prepare, win_chances
from farkle.strategy.chances.estimate import estimate
from farkle.strategy.choice import Choice, choices
from farkle.strategy.slices import finish

SOLVED = [name for name in PRESETS if win_table.solvable(Rules.preset(name))]


def best(game, **options):
    return advise(game, **options)[0]


def states(rules, seats, rng):
    """Each state of a game of random choices that lean to banking."""
    game = Game.new(rules, seats)
    while not game.over and game.throws < 60:
        yield game
        choice = max(choices(game), key=lambda each: rng.random() + each.bank / 2)
        game = replace(choice, bank=False).apply(game)
        yield game
        game = game.bank() if choice.bank else throw(game, rng)
    yield game


@pytest.mark.slow
@settings(derandomize=True, database=None, deadline=None, max_examples=size(4, 15))
@given(house_rules, st.integers(2, 8), st.integers(0, 2**32))
def test_every_legal_choice_is_ranked_in_every_state(rules, seats, seed):
    for game in states(rules, seats, random.Random(seed)):
        advice, chances = advise(game), win_chances(game)
        assert sorted(map(repr, choices(game))) == sorted(repr(each.choice) for each in advice)
        figures = [each.win_chance for each in advice]
        assert figures == sorted(figures, reverse=True)
        assert sum(chances) == pytest.approx(1)
        assert all(0 <= chance <= 1 for chance in chances)
        assert game.over or chances[game.seat] == figures[0]


@pytest.mark.parametrize("preset", SOLVED)
@pytest.mark.slow
def test_solved_chances_agree_across_throws_and_turns(preset):
    rules, rng = Rules.preset(preset), random.Random(preset)
    table, target = win_table.table_for(rules), rules.target
    spots = [(0, 0), (target - 400, target - 50), (target - 1000, 500), (1000, target - 1500)]
    for totals in spots + [(target - 900, target + 200)] * (rules.ending == "last_round"):
        start = Game.position(rules, totals)
        assert win_chances(start)[0] == pytest.approx(table.start(*totals), abs=1e-4)
        stakes = [50, 300, 350 if rules.ending == "exact" else 7000]
        for points in size([rng.choice(stakes)], stakes):
            game = Game.position(rules, totals, points, dice_left=rng.randint(1, rules.dice))
            for each in advise(game):
                if each.bank:
                    expected = win_chances(game.bank())[0]
                else:
                    after = (n * win_chances(game.roll(f))[0] for f, n in throws(game.dice_left))
                    expected = sum(after) / 6**game.dice_left
                assert each.exact
                assert each.win_chance == pytest.approx(expected, abs=1e-4)


def test_only_a_table_with_two_seats_clear_of_the_cap_is_exact():
    assert is_exact(new())
    assert is_exact(new(target=3000))
    assert not best(new(), estimate=True).exact
    for game in (new(3), new(base="zilch"), new(target=12_000), replace(new(), throws=490)):
        assert not is_exact(game)
        assert not best(game).exact


def test_a_table_is_used_as_soon_as_it_arrives(monkeypatch):
    game = at(9950, 9950)
    with monkeypatch.context() as patch:
        patch.setattr(win_table, "table_for", lambda rules: None)
        assert advise(game) == advise(game, estimate=True)
    assert best(game).win_chance != best(game, estimate=True).win_chance


@pytest.mark.parametrize("preset", SOLVED)
def test_the_estimate_is_near_the_table(preset):
    rules = Rules.preset(preset)
    model, table = finish(estimate(rules)), win_table.table_for(rules)
    totals = [*range(0, rules.target, 1000), *range(rules.target - 1500, rules.target, 50)]
    errors = [abs(model.start(a, b) - table.start(a, b)) for a in totals for b in totals]
    assert max(errors) < 0.03


@pytest.mark.parametrize("totals", [(3000, 5000), (9800, 9000)])
def test_advice_banks_on_the_worths_that_the_estimate_gives(totals):
    advice = advise(at(*totals, turn_points=400, dice_left=2), estimate=True)
    expected = 1 - finish(estimate(STANDARD)).start(totals[1], totals[0] + 400)
    assert next(a.win_chance for a in advice if a.bank) == pytest.approx(expected, abs=1e-6)


@pytest.mark.parametrize("seats", [3, 4, 8])
def test_level_seats_rank_by_their_order_of_play(seats):
    chances = win_chances(new(seats))
    assert list(chances) == sorted(chances, reverse=True)
    assert chances == pytest.approx([1 / seats] * seats, abs=0.05)


def test_every_rival_counts():
    level = win_chances(at(5000, 5000, 5000, 5000))
    for seat in (1, 2, 3):
        chances = win_chances(at(*(8000 if each == seat else 5000 for each in range(4))))
        assert chances[0] < level[0] / 2
        assert chances[seat] > 0.6


def test_entry_and_a_looming_penalty_count_against_a_seat():
    waiting = at(3000, 0, entry=2000)
    assert win_chances(waiting)[1] < win_chances(replace(waiting, entered=(True, True)))[1] - 0.02
    zilch = at(3000, 3000, base="zilch")
    chances = [win_chances(replace(zilch, farkles=(0, count)))[1] for count in range(3)]
    assert chances[0] > chances[1] > chances[2]


@pytest.mark.parametrize(("rule", "banks"), [("after_bank", True), ("after_farkle", False)])
def test_what_a_turn_leaves_to_the_next_seat_counts(rule, banks):
    def chance(carry_over):
        game = at(3000, 3000, turn_points=2000, dice_left=4, carry_over=carry_over)
        return next(each.win_chance for each in advise(game) if each.bank == banks)

    assert chance(rule) < chance("none") - 0.01


@pytest.mark.parametrize("totals", [(0, 45_000), (45_000, 0), (0, 45_000, 0)])
def test_a_decided_game_is_played_naturally(totals):
    assert best(at(*totals, roll="155346", target=50_000)).choice == Choice((1,))
    game = at(*totals, turn_points=600, roll="152", target=50_000)
    assert best(game).choice == Choice((1, 5), bank=True)


def test_a_decided_game_is_closed():
    assert best(at(49_950, 0, turn_points=100, dice_left=5, target=50_000)).bank


def test_a_finished_game_shares_a_draw():
    game = at(9900, 10_000, turn_points=100, dice_left=1).bank()
    assert (advise(game), win_chances(game)) == ([], (0.5, 0.5))


def test_a_chase_is_worth_what_plain_recursion_gives():
    @cache
    def worth(needed, dice):
        def after(faces):
            kept = STANDARD.scoring.selections(faces)
            return (worth(needed - s.points, dice - len(s.faces) or 6) for s in kept)

        if needed < 0:
            return 1
        return sum(n * max(after(faces), default=0) for faces, n in throws(dice)) / 6**dice

    game = at(9500, 10_100, 0, tie="earliest")
    assert best(game).win_chance == pytest.approx(worth(600, 6), abs=1e-6)


@pytest.mark.slow
def test_preparing_may_be_abandoned_or_interleaved():
    rules = STANDARD.but(three_pairs=850, entry=350, carry_over="after_bank")
    game = Game.position(rules, (1000, 2000, 500), roll=[1, 5, 2, 3, 3, 6])
    for count in (5, 60, 120):
        assert len(list(islice(prepare(game), count))) == count
    assert list(zip_longest(prepare(game), prepare(game)))
    assert list(prepare(game)) == []
    assert list(prepare(game.keep([1]).roll([1, 1, 1, 2, 3]))) == []
    fresh = (
        f"from farkle import *; rules = Rules.from_dict({rules.to_dict()});"
        "print(advise(Game.position(rules, (1000, 2000, 500), roll=[1, 5, 2, 3, 3, 6])))"
    )
    assert python(fresh) == repr(advise(game))


def python(code):
    return subprocess.check_output([sys.executable, "-c", code], text=True).strip()


def test_strategy_is_imported_only_as_it_is_needed():
    code = (
        "import sys, farkle; print('farkle.strategy' in sys.modules);"
        "import farkle.strategy.bots; print('farkle.strategy.chances.estimate' in sys.modules)"
    )
    assert python(code).split() == ["False", "False"]


def test_advice_is_the_same_after_many_other_rule_sets_have_been_looked_at():
    def advice():
        return advise(Game.position(Rules(), (4000, 6500), 300, [1, 5, 2, 3, 3]))

    before = advice()
    assert len({Rules(straight=50 * number).scoring for number in range(1, 21)}) == 20
    assert advice() == before
