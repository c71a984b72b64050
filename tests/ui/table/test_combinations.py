"""Counting a combination up, and celebrating it."""

from collections import Counter

import pytest
from typed_games import saved_game

from farkle import Seat
from farkle.engine.odds import throws
from farkle.engine.scoring import Combination
from farkle.ui.table.combinations import count_of, rarity

SEATS = (Seat("Ann"), Seat("Ben"))


def test_a_combination_that_is_celebrated_more_is_rarer():
    def ways(faces):
        shape = sorted(Counter(faces).values(), reverse=True)
        return sum(
            many
            for throw, many in throws(6)
            if sorted(Counter(throw).values(), reverse=True)[: len(shape)] == shape
        )

    sets = ["222", "2222", "123456", "223344", "222333", "222233", "22222", "222222"]
    found = [(rarity(faces, 6), ways(faces)) for faces in (tuple(map(int, s)) for s in sets)]
    assert {rank for rank, _ in found} == {0, 1, 2, 3}
    assert all(many > few for low, many in found for high, few in found if low < high)


def test_a_straight_is_counted_upwards_and_leaves_a_spare_die_out():
    straight = Combination("low_straight", (1, 2, 3, 4, 5), 500)
    count = count_of(straight, (5, 3, 1, 5, 2, 4), frozenset(range(6)), 6)
    assert (count.places, count.on_the_way) == ((2, 4, 1, 5, 0), [100, 200, 300, 400])


@pytest.mark.parametrize(
    ("roll", "dice", "rank", "ribbon"),
    [("646261", 3, "0", "Playing to 10,000"), ("666666", 6, "3", "Once in 46,656 rolls!")],
)
def test_the_count_holds_up_no_tap(visit, roll, dice, rank, ribbon):
    you = visit(game=saved_game(roll, seats=SEATS))
    you.tap("#die-0")
    assert (you.count("[data-counted]"), you.count(".counting i")) == (dice, dice - 1)
    assert (you.attribute("#felt", "data-rarity"), you.text("#ribbon")) == (rank, ribbon)
    assert bool(you.count(".sparks")) == (rank != "0")
    you.tap("#bank")
    assert you.record().game.turns == 1
