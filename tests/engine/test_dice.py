"""Special dice, wilds, adding to a set and a family's triplets."""

import random
from collections import Counter
from io import BytesIO
from itertools import combinations, product
from math import prod

import pytest
from engine import brute_force
from soak import size

from farkle import Choice, FarkleError, Game, IllegalMove, Record, RecordError, Rules, Seat
from farkle.engine.dice import CATALOGUE, FAIR, Die, bag_text, draw, read_bag
from farkle.play.positions import position_from_text, position_to_text
from farkle.strategy.choice import choices

TAVERN = Rules.preset("tavern")
SEATS = (Seat("Ann"), Seat("Bo"))
MIXED = "comet,10:1:1:1:1:1,fair,fair,jester,sun"
WILDS = ",".join(["1:1w:1:1:1:1"] * 6)
"""Every 2 is wild."""


def test_a_bag_reads_back_from_its_text():
    bag = read_bag(" Sun, 10:1:1:1:1:1 ,0:2W:0:0:0:99,1w:1:1:1:1:1")
    assert bag[1:3] == (Die([10, 1, 1, 1, 1, 1]), Die((0, 2, 0, 0, 0, 99), wild=2))
    assert bag_text(bag) == "sun,10:1:1:1:1:1,0:2w:0:0:0:99,comet"
    assert len(set(CATALOGUE.values())) == len(CATALOGUE) == 16


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("sun,,sun", "no die ''"),
        ("1:1:1:1:1:1:1", "six weights, one for each face, not 7"),
        ("1:1:1:1:1:-1", "from 0 to 99, not '-1'"),
        ("1:1:1:1:1:1.5", "from 0 to 99, not '1.5'"),
        ("", "needs 6 dice, not 0"),
    ],
)
def test_a_bad_bag_is_refused_with_its_cause(text, cause):
    with pytest.raises(FarkleError, match=cause):
        read_bag(text)


@pytest.mark.parametrize("text", ["fair", "feather", "anvil", "99:98:0:97:1:60"])
def test_every_byte_drawn_in_turn_gives_exactly_the_weights(text):
    (die,) = read_bag(text)
    total = sum(die.weights)
    width = 1 if total <= 256 else 2
    count = 256**width // total * total
    data = b"".join(number.to_bytes(width) for number in reversed(range(256**width)))
    faces = Counter(draw([die] * count, BytesIO(data).read))
    assert [faces[face] for face in range(1, 7)] == [n * count // total for n in die.weights]


def test_thrown_dice_match_their_weights():
    bag, source = read_bag("fair,sun,feather,jester,anvil,99:98:0:97:1:60"), random.Random(1)
    throws = [draw(bag, source.randbytes) for _ in range(6000)]
    for die, faces in zip(bag, zip(*throws, strict=True), strict=True):
        for face in range(1, 7):
            mean = len(throws) * die.chance(face)
            assert abs(faces.count(face) - mean) <= 3.5 * mean**0.5, (die, face)


@pytest.mark.parametrize(
    ("faces", "points"),
    [((3, 4, 5, 6, 2), 750), ((4, 4, 2), 400), ((2, 2, 2), 1000), ((1, 2), 100)],
)
def test_a_wild_stands_for_what_scores_most(faces, points):
    game = Game.position(TAVERN, [0], 50, faces, bags=[WILDS])
    assert game.selections[0].points == points


def test_it_matters_which_die_is_kept():
    game = Game.new(TAVERN, 2, [MIXED, None]).roll([3, 1, 1, 1, 4, 6])
    assert [each.places for each in game.selections if each.faces == (1,)] == [(1,), (2,)]
    with pytest.raises(IllegalMove, match="places"):
        game.keep([1])
    assert bag_text(game.keep(places=[3]).in_hand) == "comet,10:1:1:1:1:1,fair,jester,sun"
    assert game.keep(places=[3]).hand == game.keep([1], [2]).hand != game.keep([1], [1]).hand
    assert Choice(places=[3]).as_listed(game) == Choice((1,), places=(2,))
    hot = game.keep([1, 1, 1]).roll([5, 5, 5]).keep([5, 5, 5])
    assert (hot.in_hand, hot.bank().in_hand) == (read_bag(MIXED), (FAIR,) * 6)


def test_fair_bags_are_no_bags():
    game = Game.new(TAVERN, 2, [[FAIR] * 6, None])
    assert game == Game.new(TAVERN)
    game = game.roll([2, 3, 1, 4, 4, 6])
    assert game.keep(places=[2]) == game.keep([1])


@pytest.mark.parametrize(
    ("options", "first", "second", "points"),
    [
        ({"of_a_kind": "doubling"}, "444", "4", 800),
        ({}, "444", "4", 1000),
        ({}, "4444", "41", 2100),
        ({}, "111", "1", 1100),
        ({}, "111", "11", 2000),
        ({"of_a_kind": "none"}, "555", "55", 700),
        ({"of_a_kind": "none"}, "444", "444", 800),
        ({"three_fours": 700, "of_a_kind": "adding"}, "444", "4", 1400),
    ],
)
def test_adding_to_a_set(options, first, second, points):
    game = Game.new(Rules(add_to_set=True, **options))
    for kept in (first, second):
        game = game.roll(map(int, f"{kept}236"[: game.dice_left])).keep(map(int, kept))
    assert game.turn_points == points


def test_a_set_lasts_until_fresh_dice():
    held = Game.new(Rules(add_to_set=True)).roll([4, 4, 4, 2, 3, 6]).keep([4, 4, 4])
    assert held.farkle_chance == 24 / 216
    hot = held.roll([1, 2, 3]).keep([1]).roll([4, 5]).keep([4, 5])
    assert hot.turn_points == 1150
    assert hot.roll([4, 2, 2, 3, 3, 6]).seat == 1
    assert held.bank().roll([4, 2, 2, 3, 3, 6]).seat == 0


def random_game(seed):
    """Random rules, bags and moves, with the changes that the rules make to Standard's scoring."""
    rng = random.Random(seed)
    changes = brute_force.PRESETS[rng.choice(["standard", "tavern", "dix-mille", "ten-rounds"])]
    changes = changes | {"add_to_set": seed % 3 > 0, "full_house": rng.choice([0, 1250])}
    changes |= {key: rng.choice([0, 150, 900]) for key in ("three_twos", "three_sixes")}
    pool = [*CATALOGUE.values(), *read_bag(WILDS)]
    game = Game.new(Rules(**changes), 2, [rng.choices(pool, k=6) for _ in SEATS])
    while game.throws < 25 and not game.over:
        game = game.roll(draw(game.in_hand, rng.randbytes))
        if game.dice:
            game = rng.choice(choices(game)).apply(game)
    return game, changes


def seen(dice, roll):
    return ["w" if face == die.wild else face for die, face in zip(dice, roll, strict=True)]


def subsets(count):
    return [each for many in range(1, count + 1) for each in combinations(range(count), many)]


@pytest.mark.parametrize("seed", range(size(6, 200)))
def test_keeps_and_risks_agree_with_brute_force(seed):
    game, changes = random_game(seed)
    points = brute_force.special_scorer(changes)
    for _, _, now in game.replay():
        if now.dice:
            faces = seen(now.in_hand, now.dice)
            scoring = {at: points([faces[n] for n in at], now.alike) for at in subsets(len(faces))}
            listed = {each.places: each.points for each in now.selections}
            assert all(scoring[at] == listed[at] for at in listed)
            for at, expected in scoring.items():
                if expected:
                    assert now.keep(places=at).turn_points == now.turn_points + expected
                    assert listed[Choice(places=at).as_listed(now).places] == expected
                else:
                    with pytest.raises(IllegalMove):
                        now.keep(places=at)
        elif now.dice_left <= 3:
            risk = 0
            for roll in product(range(1, 7), repeat=now.dice_left):
                faces = seen(now.in_hand, roll)
                if not any(points([faces[n] for n in at], now.alike) for at in subsets(len(roll))):
                    risk += prod(map(Die.chance, now.in_hand, roll))
            assert now.farkle_chance == pytest.approx(risk)


@pytest.mark.parametrize("seed", range(3))
def test_records_and_positions_keep_their_bags(seed):
    game, _ = random_game(seed)
    record = Record(game, SEATS, {"Place": "Kitchen"})
    text = record.to_text()
    assert text.startswith("Farkle 2\n")
    assert Record.from_text(text) == record
    wrapped = text.replace("Bags: ", "bags:\n").replace("; ", ";\n")
    assert Record.from_text(wrapped) == record
    for _, _, now in game.replay():
        if not now.over:
            posed = position_from_text(position_to_text(now))
            assert (posed.hand, posed.in_hand) == (now.hand, now.in_hand)
            assert posed.selections == now.selections


def test_only_what_an_older_release_cannot_read_is_format_2():
    rules = [Rules(), Rules(add_to_set=True), Rules(three_twos=250)]
    assert [Record(Game.new(each), SEATS).format for each in rules] == [1, 2, 2]


def test_a_note_called_bags_is_still_a_note():
    head = Record(Game.new(TAVERN), SEATS).to_text().rstrip()
    for written, note in (("two", "two"), ('"sun, moon"', "sun, moon")):
        record = Record.from_text(f"{head}\nBags: {written}\n\n")
        assert (record.notes, record.game.bags) == ({"Bags": note}, ())
        assert Record.from_text(record.to_text()) == record
    with pytest.raises(RecordError, match="Line 5: There is no die 'mon'"):
        Record.from_text(f"{head}\nBags: sun,mon; sun\n\n")


def test_a_bag_that_never_farkles_is_legal_unless_it_can_never_bank():
    ones = [",".join(["1:0:0:0:0:0"] * 6)]
    assert Game.new(Rules(must_roll_hot_dice=True), 1, ones).farkle_chance == 0
    with pytest.raises(FarkleError, match="could not be finished"):
        Game.new(Rules(must_roll_hot_dice=True, must_keep_all=True), 1, ones)
