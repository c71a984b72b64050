import json

import pytest
from play.online.network import Network, assert_same_end, digest, introduce, seal

from farkle.engine.errors import FarkleError
from farkle.play.online.board import Board
from farkle.play.online.code import code_for, read_code, show_code
from farkle.play.online.message import PROTOCOL


@pytest.mark.parametrize(
    "typed",
    [
        "Q3W01-22VFR",
        "q3w0122vfr",
        " q3woi 22vfr\n",
        "Q3WOL–22VFR",
        "https://example.org/farkle/#online/Q3W01-22VFR",
    ],
)
def test_a_code_is_read_as_people_type_it(typed):
    assert read_code(typed) == "Q3W0122VFR"


@pytest.mark.parametrize("typed", ["", "Q3W01-22VF", "Q3W01-22VFRR", "U" * 10, "é" * 10, "1" * 999])
def test_a_wrong_code_is_refused(typed):
    with pytest.raises(FarkleError) as caught:
        read_code(typed)
    assert caught.value.code == "bad_code"


def test_codes_differ_and_read_back():
    codes = {code_for(digest(n), "nonce") for n in range(300)}
    assert len(codes) == 300
    assert len(set("".join(codes))) == 32
    assert all(read_code(show_code(code)) == code for code in codes)


def test_the_race_for_the_last_seat_has_one_winner(seed):
    with Network(seed, loss=0.1, delay=2) as net:
        creator, *racers = net.create(2), net.join(), net.join()
        net.until(lambda: len(creator.board.roster) == 2)
        creator.do(Board.start)
        net.until(lambda: sorted(d.board.phase for d in racers) == ["full", "playing"])
        (winner,) = (device for device in racers if device.board.phase == "playing")
        assert winner.board.roster == creator.board.roster == [creator.key, winner.key]


@pytest.mark.parametrize(
    ("seats", "action", "phase"),
    [(2, Board.want_rematch, "full"), (3, Board.start, "full"), (3, Board.resign, "closed")],
)
def test_a_latecomer_is_told_why_and_leaves_no_trace(net, seats, action, phase):
    creator, _ = net.create(seats), net.join()
    net.wait(2)
    creator.do(action)
    net.wait(2)
    late = net.join()
    net.wait(20)
    assert (late.board.phase, late.session.saved.active) == (phase, False)
    assert all(late.key not in relay.events for relay in net.relays.values())


def test_a_board_that_was_closed_cannot_be_started(net):
    creator, bo = net.create(2), net.join()
    net.wait(2)
    creator.do(Board.resign)
    creator.do(Board.start)
    net.wait(2)
    assert bo.board.phase == "closed"


def test_another_boards_code_finds_nothing(net):
    net.create(2)
    lost = net.join(code="0123456789")
    net.wait(5)
    assert (lost.board.phase, lost.session.relays.all_tried) == ("seeking", True)


def test_another_version_is_noticed(net):
    seeker = net.join(code="0123456789")
    assert not seeker.board.inbox.other_version
    seeker.give(seal("newer", json.dumps({"v": PROTOCOL + 1}), 1))
    assert (seeker.board.phase, seeker.board.inbox.other_version) == ("seeking", True)


def test_a_seat_left_in_the_lobby_is_free_again(net):
    ann, bo = net.create(2), net.join()
    net.wait(2)
    cy = net.join()
    net.wait(2)
    assert cy.board.phase == "full"
    bo.do(Board.resign)
    net.wait(2)
    ann.do(Board.start)
    net.wait(2)
    net.finish([ann, cy])
    assert_same_end([ann, cy])


def test_leaving_just_as_the_game_starts_gives_the_seat_to_a_computer(net):
    ann, bo, cy = net.create(3), net.join(), net.join()
    net.wait(2)
    seat = bo.board.seat
    bo.do(Board.resign)
    ann.do(Board.start)
    net.wait(2)
    net.finish([ann, cy])
    assert_same_end([ann, cy])
    assert ann.board.round.left == ((seat, 1),)


def test_a_creator_alone_plays_computers(net):
    (ann,) = net.start(1, 3)
    net.finish()
    assert [seat.level for seat in ann.record().seats] == [None, "easy", "easy"]
    assert ann.game.over


def test_a_crowd_of_strangers_is_not_all_remembered(net):
    ann = net.create(2)
    for number in range(40):
        stranger = introduce("Stranger", digest(number), ann.board.code)
        ann.give(seal(stranger.secret, stranger.mine, 1))
    assert (len(ann.board.roster), len(ann.session.saved.heard)) == (2, 16)


def test_a_rematch_is_asked_for_and_announced(net):
    ann, bo = net.start(2)
    net.finish()
    bo.do(Board.want_rematch)
    ann.do(Board.want_rematch, "0123456789")
    net.step()
    assert ann.board.messages[bo.key].said("again")
    assert bo.board.messages[ann.key].said("rematch") == [("0123456789",)]
    assert_same_end([ann, bo])
