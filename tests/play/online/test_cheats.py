"""What a modified page can try, and what comes of it."""

from copy import deepcopy
from dataclasses import replace

import pytest
from play.online.friends import World, link, move, record, reloaded, result, send, share, take_turn

from farkle import Choice, FarkleError
from farkle.engine.events import Roll
from farkle.play.online.envelope import Envelope
from farkle.play.online.proof import first_false_throw, irregularities

SEEDS = range(6)


def cloned(session):
    """The same key and log, on a device of its own."""
    twin = reloaded(session)
    twin._device = twin._device._replace(shelf=deepcopy(session._device.shelf))
    return twin


def force(session, *note):
    session._note(*note)


def test_a_log_that_was_edited_is_refused():
    world = World()
    ann, ben = world.game()
    move(ann)
    (log,) = ann.logs.of(ann.saved.me)
    ann.logs.add(replace(log, entries=(*log.entries, "resign:0:0:0")))
    before = ben.logs.to_json()
    with pytest.raises(FarkleError, match="altered"):
        send(ann, ben)
    with pytest.raises(FarkleError, match="altered"):
        ben.receive(Envelope.from_text(link(world.game()[0])))
    assert ben.logs.to_json() == before


def test_a_step_for_another_seat_does_not_count():
    ann, ben, cy = World().game(3)
    force(ben, "cover", 0, 0, 0)
    ben._step("r", reveals=2)
    share(ann, ben, cy)
    assert (cy.view.game.throws, ann.my_move) == (0, True)


@pytest.mark.parametrize("seed", SEEDS)
def test_of_two_tries_at_a_turn_the_worse_counts(seed):
    ann, ben = World(seed).game(rules="base=standard")
    tries = [ann, cloned(ann)]
    for each, level in zip(tries, ["tortoise", "hare"], strict=True):
        take_turn(each, level)
        send(each, ben)
    games = [each.view.game for each in tries]
    assert ben.view.game.totals[0] == min(game.totals[0] for game in games)
    assert irregularities(record(ben)).replayed == [(0, 1)] * (games[0] != games[1])


@pytest.mark.parametrize("seed", SEEDS)
def test_a_seat_taken_again_and_again_gets_the_same_dice_and_undoes_no_throw(seed):
    world = World(seed)
    ann, ben = world.game()
    before = link(ben)
    move(ann)
    retakers = [world.open(before) for _ in range(3)]
    for each in retakers:
        each.take_seat(0)
        move(each)
    assert len({each.view.game for each in retakers}) == 1
    share(ben, ann, *retakers)
    assert ben.view.game.events[0] == ann.view.game.events[0]
    assert (ben.view.board.retaken, ben.view.replayer.replayed) == ((), ((0, 1),))


def test_a_turn_left_on_an_old_device_does_not_rewind_the_game():
    world = World()
    ann, ben = world.game()
    move(ann)
    laptop = world.open(link(ben))
    laptop.take_seat(0)
    world.play_out([laptop, ben])
    game = ben.view.game
    share(ann, ben)
    assert (ann.view.game, ben.view.replayer.replayed) == (game, ((0, 1),))


@pytest.mark.parametrize("seed", SEEDS)
def test_a_loser_cannot_undo_a_finished_game(seed):
    world = World(seed)
    people, moments = world.game(), []
    while people[0].view.phase == "playing":
        moments.append([cloned(each) for each in people])
        take_turn(people[people[0].view.game.seat])
        share(*people)
    (won,), game = people[0].view.winners, people[0].view.game
    winner, loser = people[won], people[1 - won]
    force(loser, "gone", won, *loser.view.absences.stamp(won))
    send(loser, winner)
    for moment in moments:
        # From each turn on, the loser plays both seats again, and resigns for the winner.
        cheat = moment[1 - won]
        impostor = world.open(link(cheat))
        impostor.take_seat(won)
        for _ in range(4):
            take_turn(cheat, "hare") or take_turn(impostor, "tortoise")
            share(cheat, impostor)
        impostor.resign()
        send(impostor, winner)
        assert (winner.view.phase, winner.view.winners) == ("over", [won])
        assert winner.view.game.totals[won] == game.totals[won]


def test_a_claim_made_too_soon_is_answered_and_lapses():
    ann, ben = World().game()
    force(ben, "gone", 0, 0, 0)
    send(ben, ann)
    assert ann.may_come_back
    ann.come_back()
    share(ann, ben)
    assert (ben.view.phase, ann.my_move) == ("playing", True)


def test_a_resignation_in_anothers_name_lapses_when_they_answer():
    world = World()
    ann, ben = world.game()
    impostor = world.open(link(ben))
    impostor.take_seat(0)
    impostor.resign()
    send(impostor, ann)
    assert (ann.view.phase, ann.may_come_back, impostor.may_come_back) == ("over", True, False)
    ann.come_back()
    assert ann.my_move


def test_each_side_of_a_split_cannot_win():
    ann, ben = World().game()
    for each, other in (ann, 1), (ben, 0):
        force(each, "gone", other, 0, 0)
    take_turn(ann)
    share(ann, ben)
    assert result(ann) == result(ben)


def test_the_order_of_play_does_not_choose_the_hosts_dice():
    rolls = set()
    for order in [0, 1, 2], [0, 2, 1]:
        ann, *_ = World().game(3, order=order)
        ann.decide(Choice(), ann.view.board.history)
        rolls.add(ann.view.game.events[0])
    assert len(rolls) == 1


def test_a_record_with_another_throw_fails_its_check():
    ann, _ = World().game()
    move(ann)
    honest = record(ann)
    faces = honest.game.events[0].faces
    other = type(honest.game).new(honest.game.rules).play(Roll((faces[0] % 6 + 1, *faces[1:])))
    assert (first_false_throw(honest), first_false_throw(replace(honest, game=other))) == (None, 1)
