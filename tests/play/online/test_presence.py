"""Who is really there, and what people signal to each other."""

from dataclasses import replace

import pytest
from play.online.network import Network, assert_same_end, digest, seal

from farkle import Rules
from farkle.play.online.board import Board
from farkle.play.online.computers import PLAY
from farkle.play.online.message import Terms
from farkle.play.online.session import ABSENCE, REACTION_GAP
from farkle.strategy.choice import Choice


def test_the_lobby_notices_who_has_gone_and_who_is_back(net):
    ann, bo, cy = net.create(3), net.join(), net.join()
    net.wait(100)
    net.cut(cy)
    net.wait(61)
    for device in ann, bo:
        assert [device.session.is_away(each.key) for each in net.devices] == [False, False, True]
    net.mend(cy)
    net.wait(30)
    assert not ann.session.is_away(cy.key)


def test_a_freed_seat_goes_to_whoever_is_waiting(net):
    ann, ghost = net.create(2), net.join()
    net.wait(2)
    cy = net.join()
    net.wait(2)
    ghost.do(Board.free, ann.key)
    assert cy.board.phase == "full"
    ann.do(Board.free, ghost.key)
    net.wait(2)
    assert (ghost.board.phase, ann.board.roster) == ("freed", [ann.key, cy.key])
    ann.do(Board.start)
    ann.do(Board.free, cy.key)
    net.wait(2)
    net.finish([ann, cy])
    assert_same_end([ann, cy])


def test_saying_here_begins_the_wait_again(net):
    ann, bo = net.start(2)
    net.wait(100)
    assert ann.session.keeping_waiting == pytest.approx(bo.session.waited, abs=1)
    ann.session.say_here()
    net.settle()
    net.wait(5)
    assert max(ann.session.keeping_waiting, bo.session.waited) <= 5


@pytest.mark.parametrize("reloads", [False, True])
def test_the_countdown_is_never_behind_the_others_wait(net, reloads):
    ann, bo = net.start(2)
    net.cut(ann)
    net.wait(100)
    net.mend(ann)
    if reloads:
        ann.reload()
    net.wait(20)
    assert bo.session.waited <= ann.session.keeping_waiting + 1


def test_someone_who_has_not_voted_is_absent_only_once_they_have_gone(net):
    ann, bo, cy = net.start(3)
    net.cut(cy)
    ann.do(Board.decide, Choice())
    ann.do(Board.vote, {2})
    for _ in range(10):
        net.wait(30)
        assert ann.session.waited < ABSENCE
    assert bo.board.undecided == [1]
    net.cut(bo)
    net.wait(ABSENCE + 1)
    assert (ann.board.awaited, ann.session.waited >= ABSENCE) == ({1, 2}, True)


def test_reactions_are_limited_and_change_nothing_in_the_game(net):
    ann, bo = net.start(2)
    net.wait(2)
    net.settle()
    before, signals = bo.board.round, ann.board.mine.signals
    for _ in range(6 * REACTION_GAP):
        ann.session.react("nice")
        net.settle()
        net.wait(1)
    heard = bo.board.messages[ann.key]
    assert (heard.signal, heard.signals - signals, bo.board.round) == ("nice", 6, before)
    bo.give(ann.sign(replace(heard, signals=2, signal="ouch")))
    assert bo.board.messages[ann.key] == heard
    net.finish()
    assert_same_end([ann, bo])


def test_the_terms_can_have_a_guest_start(net):
    order = [digest("lasting", name) for name in ("Bo", "Cy", "Ann")]
    ann = net.join(Terms("0" * 32, Rules(target=1000).to_dict(), 3, "easy", PLAY, order))
    bo, cy = net.join(), net.join()
    net.wait(2)
    ann.do(Board.start)
    net.until(lambda: bo.board.my_move)
    assert [device.board.seat for device in (bo, cy, ann)] == [0, 1, 2]
    net.finish()
    assert_same_end(net.devices)


@pytest.mark.parametrize(
    "later", [{"play": PLAY + 1}, {"level": "dragon"}, {"rules": {"base": "standard", "joker": 1}}]
)
def test_terms_from_a_later_release_are_known_as_such(net, later):
    ann = net.create(2)
    net.cut(ann)
    bo = net.join()
    hello = replace(ann.board.mine.hello, terms=replace(ann.board.terms, **later))
    bo.give(seal(ann.secret, replace(ann.board.mine, hello=hello).to_text(), 1))
    assert (bo.board.phase, bo.board.inbox.other_version) == ("seeking", True)


def test_a_guest_speaks_the_version_of_an_earlier_releases_board():
    with Network() as net:
        net.version = net.play = 1
        ann, bo = net.start(2, 3)
        bo.session.react("nice")
        net.finish()
        assert_same_end([ann, bo])
        assert bo.board.mine.to_text().startswith('{"v":1,')
        assert "signal" not in bo.board.mine.to_text()
