"""Who plays next, and when the game ends: equal turns, rounds, play-offs and playing alone."""

import pytest
from engine.playing import new

from farkle import FarkleError, Game, Rules
from farkle.engine.game.state import Outcome


def typed(game, *turns):
    for points in turns:
        game = game.tally(points)
    return game


def test_equal_turns_finish_the_round():
    game = typed(new(3, ending="equal_turns"), 500, 10_000)
    assert (game.seat, game.is_last_turn, game.seats_to_come) == (2, True, ())
    assert game.tally(0).outcome == Outcome((1,), "equal_turns")
    assert game.tally(10_050).winners == (2,)


def test_the_last_seat_of_a_round_wins_equal_turns_at_once():
    assert typed(new(ending="equal_turns"), 0, 10_000).winners == (1,)


def test_rounds_ignore_the_target():
    game = typed(new(ending="rounds", rounds=2), 20_000, 0)
    assert (game.closer, game.round_number, game.seats_to_come) == (None, 2, (1,))
    game = typed(game, 0, 50)
    assert (game.outcome, game.round_number) == (Outcome((0,), "rounds"), 2)


def test_a_play_off():
    game = typed(new(tie="play_off"), 10_200, 10_200)
    assert (game.over, game.play_off, game.seat) == (False, (0, 1), 0)
    assert not game.tally(300).over
    assert typed(game, 300, 0).outcome == Outcome((0,), "play_off")


def test_a_play_off_is_in_seat_order_among_those_still_tied():
    game = typed(new(4, tie="play_off"), 0, 0, 10_000, 10_000, 9000, 10_000)
    assert (game.play_off, game.seat, game.seats_to_come) == ((1, 2, 3), 1, (2, 3))
    game = typed(game, 500, 0, 500)
    assert (game.play_off, game.seat, game.round_number) == ((1, 3), 1, 2)
    assert typed(game, 0, 50).winners == (3,)


def test_a_seat_outside_the_play_off_cannot_win_it():
    game = new(3, ending="rounds", rounds=1, tie="play_off", farkle_penalty=1000)
    game = typed(game, 1000, 1000, 950, *[0] * 6)
    assert (game.totals, game.play_off, game.best_rival) == ((0, 0, 950), (0, 1), 0)
    assert typed(game, 50, 0).winners == (0,)


def test_the_throw_cap_ends_a_play_off():
    game = typed(new(tie="play_off", roll_cap=1), 10_000, 10_000).roll([1] * 6)
    assert game.outcome == Outcome((0, 1), "roll_cap")


@pytest.mark.parametrize("ending", ["last_round", "first_to_bank", "exact", "equal_turns"])
def test_a_seat_alone_plays_to_the_target(ending):
    game = typed(new(1, ending=ending, tie="play_off"), 5000, 0)
    assert (game.over, game.round_number) == (False, 3)
    assert (game.tally(5000).outcome, game.tally(5000).turns) == (Outcome((0,), ending), 3)


def test_a_seat_alone_wins_its_rounds_and_is_not_offered_its_own_turn():
    game = new(1, ending="rounds", rounds=2, carry_over="after_bank").roll([1, 2, 3, 3, 4, 6])
    assert game.bank([1]).offer is None
    assert game.bank([1]).tally(0).winners == (0,)


def test_a_position_knows_its_round_and_who_began_it():
    rules = Rules(ending="rounds")
    assert Game.position(rules, (0, 0, 20_000), round_number=10).seats_to_come == (1, 2)
    assert Game.position(rules, (0, 0, 50), round_number=10, first_seat=1).tally(0).over
    assert Game.position(Rules(ending="equal_turns"), (0, 0, 10_000)).seats_to_come == (1,)
    with pytest.raises(FarkleError, match="The round cannot be 11"):
        Game.position(rules, (0, 0), round_number=11)
