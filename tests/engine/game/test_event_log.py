"""`Game.events` behaves as a tuple, but a move does not copy it."""

import copy
import pickle
import random
import tracemalloc
from dataclasses import replace
from functools import reduce
from itertools import product

import pytest
from engine.playing import new

from farkle import Game
from farkle.engine.events import Bank, Roll, Tally
from farkle.engine.game.event_log import EventLog
from farkle.engine.record.notation import MoveWriter, write_moves


def farkles(count):
    return reduce(Game.tally, [0] * count, new())


@pytest.mark.parametrize("count", [0, 1, 32, 33, 64, 100])
def test_a_log_behaves_as_its_tuple(count):
    plain = tuple(map(Tally, range(count)))
    log = reduce(EventLog.then, plain, EventLog())
    assert log == plain == log == EventLog(plain)
    assert log != list(plain)
    assert log != log.then(Bank()) != (*plain, Tally(0))
    assert (hash(log), repr(log), bool(log)) == (hash(plain), repr(plain), bool(plain))
    assert [*reversed(log)] == [*reversed(plain)]
    assert [log[place] for place in range(-count, count)] == [*plain, *plain]
    ends = (None, -200, -33, -1, 0, 1, 31, 32, 33, 200)
    for cut in product(ends, ends, (None, -1, 3)):
        assert log[slice(*cut)] == plain[slice(*cut)]
        assert type(log[slice(*cut)]) is tuple
    with pytest.raises(IndexError):
        log[count]


def test_two_moves_from_one_game_do_not_disturb_each_other():
    game = farkles(32)
    one, other = game.tally(50), game.tally(100)
    assert [each.events[-1] for each in (game, one, other)] == [Tally(0), Tally(50), Tally(100)]


def test_a_game_can_be_copied_pickled_and_given_a_plain_tuple():
    game = farkles(70)
    plain = replace(game, events=tuple(game.events))
    for twin in (plain, copy.deepcopy(game), pickle.loads(pickle.dumps(game))):
        assert (twin, hash(twin), twin.tally(50)) == (game, hash(game), game.tally(50))


def test_a_very_long_log_can_be_pickled():
    log = reduce(EventLog.then, [Bank()] * 60_000, EventLog())
    assert pickle.loads(pickle.dumps(log)) == log


def test_a_move_takes_no_more_memory_late_in_a_game():
    def cost(game):
        tracemalloc.start()
        game.tally(0)
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return peak

    assert cost(farkles(2_020)) < cost(farkles(100)) + 1_000


def test_a_writer_that_remembers_writes_what_a_fresh_one_does():
    dice, writer, logs = random.Random(1), MoveWriter(), [EventLog([Roll((1,))])]
    for _ in range(600):
        log = logs[-1] if dice.random() < 0.97 else dice.choice(logs)
        logs.append(log.then(dice.choice([Bank(), Tally(0), Roll((5,))])))
        for each in (logs[-1], dice.choice(logs)) if dice.random() < 0.1 else logs[-1:]:
            assert writer.lines(each) == write_moves(each)
    assert logs[40].continues(logs[40][:33])
    assert not logs[3].continues(logs[3].then(Bank()))
