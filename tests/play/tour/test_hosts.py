"""What a Tour's seed decides."""

from hashlib import sha256
from itertools import pairwise

import pytest

from farkle import Game, Rules
from farkle.engine.dice import FAIR, bag_text
from farkle.play.tour.hosts import HARDEST, PRIZES, stops
from farkle.strategy.bots import BOTS

SEEDS = [f"seed-{number}" for number in range(40)]
LEVELS = range(1, HARDEST + 1)


@pytest.fixture(scope="module")
def tours():
    """For each seed, its Tour at each level."""
    return [[stops(seed, level) for level in LEVELS] for seed in SEEDS]


@pytest.fixture(scope="module")
def every_stop(tours):
    return [stop for levels in tours for tour in levels for stop in tour]


def special(stop):
    return sum(die != FAIR for die in stop.bag)


def line(stop):
    rule = f"{stop.option}={getattr(stop.rules, stop.option)}"
    return f"{stop.rules.target} {rule} {bag_text(stop.bag)} {bag_text(stop.offers)}"


def test_a_tour_visits_each_animal_in_order_and_has_no_rule_twice(tours):
    for tour, *_ in tours:
        assert [stop.host for stop in tour] == list(BOTS)
        assert len({stop.option for stop in tour}) == len(tour)


def test_a_table_is_a_short_tavern_game_with_one_house_rule(every_stop):
    tavern = Rules.preset("tavern")
    for stop in {stop.rules: stop for stop in every_stop}.values():
        assert 2000 <= stop.rules.target <= 4000
        assert set(stop.rules.but(target=tavern.target).changes()) == {stop.option}
        assert stop.rules.base == "tavern"
        Game.new(stop.rules, 2, [stop.bag, [FAIR] * 6])


def test_each_host_has_three_rules(every_stop):
    for host in BOTS:
        assert len({stop.option for stop in every_stop if stop.host == host}) == 3


def test_a_host_brings_six_dice_of_at_most_three_kinds_and_one_is_special(every_stop):
    for stop in every_stop:
        assert len(stop.bag) == 6
        assert special(stop) >= 1
        assert len(set(stop.bag)) <= 3


def test_later_hosts_bring_no_fewer_special_dice(tours):
    for tour in (tour for levels in tours for tour in levels):
        counts = [special(stop) for stop in tour]
        assert counts == sorted(counts)
        assert counts[0] < counts[-1]


def test_a_higher_level_only_strengthens_the_hosts(tours):
    for levels in tours:
        assert not any(stop.host_starts for stop in levels[0])
        for easier, harder in pairwise(levels):
            assert sum(map(special, easier)) < sum(map(special, harder))
            for old, new in zip(easier, harder, strict=True):
                assert (old.rules, old.offers) == (new.rules, new.offers)
                assert old.bag[: special(old)] == new.bag[: special(old)]
                assert old.host_starts <= new.host_starts


def test_an_offer_is_three_different_prizes(every_stop):
    for stop in every_stop:
        assert len(stop.offers) == len(set(stop.offers) & set(PRIZES)) == 3


def test_every_prize_can_be_won_in_time_to_play_with_it(every_stop):
    assert {die for stop in every_stop if stop.host != "hard" for die in stop.offers} == set(PRIZES)


def test_different_seeds_give_different_tours(tours):
    assert len({levels[0] for levels in tours}) == len(SEEDS)


# Stored runs and shared links hold only the seed, so these two may never change.


def test_a_week_keeps_its_tour():
    assert [line(stop) for stop in stops("2026-W53", 1)] == [
        "2500 three_threes=600 ivy,fair,fair,fair,fair,fair hourglass,feather,sun",
        "3000 add_to_set=True clover,fair,fair,fair,fair,fair honey,feather,moon",
        "3500 must_roll_hot_dice=True feather,fair,fair,fair,fair,fair sun,moon,feather",
        "4000 entry=750 anvil,fair,fair,fair,fair,fair comet,summit,moon",
        "4000 three_ones=300 summit,summit,fair,fair,fair,fair comet,jester,sun",
        "4000 low_straight=1500 bridge,comet,fair,fair,fair,fair pebble,feather,star",
    ]


def test_every_table_and_level_stays_as_it_is(every_stop):
    text = "\n".join(f"{line(stop)} {stop.host_starts}" for stop in every_stop)
    assert sha256(text.encode()).hexdigest()[:16] == "3617bc201beb6c5e"
