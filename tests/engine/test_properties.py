import random

from engine.playing import CLASSIC, STANDARD, house_rules, throw
from hypothesis import given, settings
from hypothesis import strategies as st
from soak import size

from farkle import Game, Record, RecordError, Seat
from farkle.engine.names import is_name


def text(letters, most):
    return st.lists(letters, max_size=most).map("".join)


seeded = settings(derandomize=True, database=None, deadline=None, max_examples=size(15, 60))
any_rules = st.sampled_from([STANDARD, CLASSIC]) | house_rules
seeds = st.integers(0, 2**32)
# All of Unicode costs Hypothesis seconds to index in a fresh checkout.
letters = size(
    st.sampled_from('aZ19 ,;=#"():\\\t\n\x00\x85\xa0\u2028\ufeffëſİ٣🎲'),
    st.characters(codec="utf-8"),
)
names = (text(letters, 40) | text(st.sampled_from('"(), #:hard'), 12)).filter(is_name)
seats = st.builds(Seat, names, st.sampled_from([None, "easy", "medium", "hard"]))


def random_move(game, rng):
    if game.dice:
        return game.keep(rng.choice(game.selections).faces)
    if game.offer and rng.random() < 0.5:
        return game.carry()
    if game.can_bank and (game.room == 0 or rng.random() < 0.5):
        return game.bank()
    if rng.random() < 0.02:
        typed = game.turn_points + game.least_bank
        fits = not game.tray and game.room is None
        return game.tally(rng.choice([0, typed]) if fits else 0)
    return throw(game, rng)


def random_game(rules, count, seed):
    """Every state of a game of random legal moves."""
    rng, states = random.Random(seed), [Game.new(rules, count)]
    while not states[-1].over:
        assert len(states) < 20_000
        states.append(random_move(states[-1], rng))
    return states


@seeded
@given(any_rules, st.integers(2, 4), seeds)
def test_random_legal_games_end_with_the_highest_total_winning(rules, count, seed):
    states = random_game(rules, count, seed)
    game = states[-1]
    assert {game.totals[seat] for seat in game.winners} == {max(game.totals)}
    assert max(game.totals) >= rules.target or game.throws == rules.roll_cap
    totals = [0] * count
    for end in {state.turns: state.last_turn for state in states if state.turns}.values():
        totals[end.seat] += end.points if end.banked else -end.penalty
    assert tuple(totals) == game.totals
    assert rules.allow_negative or min(totals) >= 0
    assert rules.ending != "exact" or max(totals) <= rules.target


@seeded
@given(any_rules, st.lists(seats, min_size=2, max_size=4), seeds)
def test_a_record_replays_to_the_same_game(rules, table, seed):
    states = random_game(rules, len(table), seed)
    for game in (*random.Random(seed).sample(states, 2), states[-1]):
        record = Record(game, tuple(table))
        assert Record.from_text(record.to_text()) == record
    assert [after for _, _, after in states[-1].replay()] == states[1:]


WHOLE = Record(random_game(STANDARD.but(target=1000), 2, 1)[-1], (Seat("A"), Seat("B"))).to_text()


@settings(seeded, max_examples=size(100, 200))
@given(st.integers(0, len(WHOLE)), st.integers(0, 9), text(letters, 4))
def test_a_damaged_record_is_refused_or_reads_as_a_game_that_can_be_saved(start, length, patch):
    try:
        record = Record.from_text(WHOLE[:start] + patch + WHOLE[start + length :])
    except RecordError as error:
        reason = str(error)
    else:
        assert Record.from_text(record.to_text()) == record
        return
    assert reason.endswith(".")
