from functools import cache
from itertools import combinations_with_replacement

import pytest
from engine import brute_force
from engine.playing import CLASSIC, STANDARD, faces

from farkle import Rules
from farkle.engine.errors import FarkleError
from farkle.engine.odds import farkle_chance, farkle_ways, throws
from farkle.engine.options import PRESETS

THROWS = [t for dice in range(1, 7) for t in combinations_with_replacement(range(1, 7), dice)]


def assert_agrees(rules, changes):
    assert len(THROWS) == 923
    expected = cache(brute_force.scorer(changes))
    confirming = rules.but(must_confirm=True).scoring
    for throw in (each for each in THROWS if len(each) <= rules.dice):
        found = rules.scoring.selections(throw[::-1])
        assert {each.faces: each.points for each in found} == expected(throw), throw
        assert len(found) == len(expected(throw))
        assert rules.score(throw) == expected(throw).get(throw), throw
        assert [each.points for each in found] == sorted(expected(throw).values(), reverse=True)
        if throw in expected(throw):
            holds = brute_force.holds_combination(throw, changes)
            assert confirming.needs_confirming(rules.scoring.selection(throw)) == holds, throw
        for each in found:
            assert sum(part.points for part in each.split) == each.points
            assert sorted(face for part in each.split for face in part.faces) == list(each.faces)


@pytest.mark.parametrize("preset", PRESETS)
def test_every_throw_of_a_preset_agrees_with_brute_force(preset):
    assert_agrees(Rules.preset(preset), brute_force.PRESETS[preset])


@pytest.mark.parametrize(
    "changes",
    [
        {"of_a_kind": "adding"},
        {"of_a_kind": "none"},
        {"three_ones": 0},
        {"three_ones": 0, "of_a_kind": "doubling"},
        {"three_ones": 50},
        {"straight": 0, "low_straight": 500},
        {"straight": 100, "high_straight": 750},
        {"three_pairs": 0, "no_score": 500},
        {"four_and_pair": 10_000},
        {"two_triplets": 50},
        {"dice": 5, "no_score": 500, "full_house": 1500},
        {"four_alike": "x2", "five_alike": 1500, "six_alike": "plus100", "three_ones": 0},
        {"of_a_kind": "none", "four_alike": "plus100", "five_alike": "x10", "six_alike": 50},
        {"full_house": 250, "three_ones": 300},
        {"must_keep_all": True, "full_house": 250, "low_straight": 100, "no_score": 500},
    ],
    ids=str,
)
def test_every_throw_of_house_scoring_agrees_with_brute_force(changes):
    assert_agrees(Rules.from_dict(changes), changes)


@pytest.mark.parametrize(
    ("rules", "dice", "points"),
    [
        (STANDARD, "1111", 1100),
        (STANDARD, "11111", 2000),
        (STANDARD, "111111", 3000),
        (STANDARD, "111155", 1500),
        (STANDARD, "111555", 2500),
        (STANDARD, "223344", 1500),
        (STANDARD, "123456", 1500),
        (STANDARD, "12", None),
        (STANDARD, "", None),
        (STANDARD, "1111111", None),
        (Rules(five_alike=1500), "44444", 1500),
        (Rules(of_a_kind="none", four_alike="plus100"), "6666", 700),
        (Rules(of_a_kind="none", four_alike="plus100"), "1111", 1100),
        (Rules(five_alike="x10"), "33333", 3000),
        (Rules(full_house=1500), "33344", 1500),
        (Rules(dice=5), "111555", None),
        (CLASSIC, "111555", 1500),
        (CLASSIC, "222333", 500),
        (CLASSIC, "123456", 2500),
    ],
)
def test_known_scores(rules, dice, points):
    assert rules.score(faces(dice)) == points


def test_a_face_that_no_die_has_is_refused():
    with pytest.raises(FarkleError, match="1 to 6, not 7"):
        STANDARD.score([1, 7])


@pytest.mark.parametrize(
    ("dice", "spoilers"), [("2", "2"), ("1523", "23"), ("22234", "34"), ("15", "")]
)
def test_spoilers_are_the_dice_to_put_back(dice, spoilers):
    assert STANDARD.scoring.spoilers(faces(dice)) == faces(spoilers)


@pytest.mark.parametrize("rules", [STANDARD, CLASSIC])
def test_farkle_counts(rules):
    assert [farkle_ways(rules.scoring, n) for n in range(1, 7)] == [4, 16, 60, 204, 600, 1080]
    assert farkle_ways(rules.but(three_pairs=0).scoring, 6) == 1440


def test_farkle_chance_counts_selections_that_would_pass_an_exact_target():
    assert farkle_chance(STANDARD.scoring, 1) == 4 / 6
    assert farkle_chance(STANDARD.scoring, 1, room=50) == 5 / 6


@pytest.mark.parametrize("dice", range(1, 7))
def test_the_ways_to_throw_favour_no_face(dice):
    for face in range(1, 7):
        assert sum(ways * t.count(face) for t, ways in throws(dice)) == dice * 6 ** (dice - 1)
