import pytest
from play.online.network import assert_same_end

from farkle import IllegalMove
from farkle.play.online.board import Board
from farkle.strategy.choice import Choice


def throw_without(net, *absent):
    net.cut(*absent)
    net.devices[0].do(Board.decide, Choice())
    net.step()


def vote(net, voters, absent):
    for voter in voters:
        voter.do(Board.vote, absent)
    net.step()


def finish(net, devices, left):
    net.finish(devices)
    assert_same_end(devices)
    assert {seat for seat, _ in devices[0].board.round.left} == left


@pytest.mark.parametrize(("people", "absent"), [(2, {1}), (3, {2}), (4, {2, 3}), (4, {1})])
def test_absentees_are_replaced_and_learn_of_it(net, people, absent):
    devices = net.start(people)
    gone, rest = [devices[n] for n in absent], [d for d in devices if d.board.seat not in absent]
    throw_without(net, *gone)
    assert all(device.board.awaited == absent for device in rest)
    vote(net, rest, absent)
    assert [(d.board.round.number, d.game.throws) for d in rest] == [(3, 0)] * len(rest)
    finish(net, rest, absent)
    net.mend()
    net.wait(30)
    assert_same_end(rest)
    assert {device.board.phase for device in gone} == {"absent"}


def test_an_absent_creator_is_replaced_on_their_turn(net):
    ann, *rest = net.start(3)
    net.cut(ann)
    vote(net, rest, {0})
    finish(net, rest, {0})


def test_it_takes_every_vote_and_a_refusal_can_be_taken_back(net):
    ann, bo, cy = net.start(3)
    throw_without(net, cy)
    vote(net, [ann], {2})
    assert ann.board.awaited == {1, 2}
    vote(net, [bo], ())
    net.wait(300)
    assert (ann.board.awaited, ann.board.round.present) == ({2}, (0, 1, 2))
    assert ann.board.votes() == {0: {2}, 1: set()}
    vote(net, [bo], {2})
    finish(net, [ann, bo], {2})


@pytest.mark.parametrize("declining", [False, True])
def test_an_absentee_who_returns_mid_vote_plays_on(net, declining):
    ann, bo, cy = net.start(3)
    throw_without(net, cy)
    vote(net, [ann], {2})
    vote(net, [bo] * declining, ())
    net.mend()
    finish(net, [ann, bo, cy], set())


def test_votes_differ_because_one_of_two_absentees_came_back(net):
    ann, bo, cy, di = net.start(4)
    throw_without(net, cy, di)
    vote(net, [ann], {2, 3})
    net.mend(di)
    net.until(lambda: bo.board.awaited == {2})
    vote(net, [bo, di], {2})
    finish(net, [ann, bo, di], {2})


def test_people_who_vote_each_other_out_in_a_ring_have_a_way_on(net):
    devices = net.start(3)
    throw_without(net, *devices)
    for seat, device in enumerate(devices):
        device.do(Board.vote, {(seat + 1) % 3})
    net.mend()
    net.wait(30)
    assert devices[0].board.awaited == {1, 2}
    vote(net, devices[:1], {1, 2})
    finish(net, devices[:1], {1, 2})


def test_a_resignation_mid_vote_does_not_block_it(net):
    ann, bo, cy, di = net.start(4)
    throw_without(net, di)
    vote(net, [ann, bo], {3})
    cy.do(Board.resign)
    finish(net, [ann, bo], {2, 3})


def test_a_throw_that_only_the_absentee_saw_is_withdrawn(net):
    ann, bo, cy = net.start(3)
    throw_without(net, cy)
    cy.hears_from(ann, bo)
    assert (cy.game.throws, ann.game.throws) == (1, 0)
    vote(net, [ann, bo], {2})
    net.mend()
    net.wait(30)
    assert (cy.board.phase, cy.game.throws, cy.record().notes["Left"]) == ("absent", 0, "3")
    finish(net, [ann, bo], {2})


@pytest.mark.parametrize("seat", [0, 1])
def test_a_resigner_may_hang_up_at_once(net, seat):
    rest = net.start(3)
    resigner = rest.pop(seat)
    resigner.do(Board.resign)
    net.step()
    net.cut(resigner)
    finish(net, rest, {seat})
    assert resigner.board.phase == "resigned"


@pytest.mark.parametrize(("seats", "phase"), [(2, "conceded"), (3, "playing")])
def test_the_game_is_conceded_when_no_other_seat_plays_on(net, seats, phase):
    ann, bo = net.start(2, seats)
    bo.do(Board.resign)
    net.step()
    assert (ann.board.phase, ann.board.resigned) == (phase, [1])


def test_a_move_out_of_turn_or_against_the_rules_is_not_sent(net):
    ann, bo = net.start(2)
    for device, choice, code in (bo, Choice(), "not_your_move"), (ann, Choice((1,)), "throw_first"):
        before = device.board.mine
        with pytest.raises(IllegalMove) as caught:
            device.board.decide(choice)
        assert (caught.value.code, device.board.mine) == (code, before)
