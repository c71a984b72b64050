"""One simulated seat says whatever it likes, to whom it likes."""

import json
from dataclasses import replace

import pytest
from play.online.network import (
    Network,
    assert_one_game,
    assert_same_end,
    digest,
    introduce,
    seal,
)

from farkle.play.online import inbox
from farkle.play.online.board import Board
from farkle.play.online.chain import ROUNDS
from farkle.play.online.message import LONGEST_MESSAGE, move_of
from farkle.strategy.choice import Choice, choices


def revealing(liar, message, saw, number=None):
    board = liar.board
    number = number or board.round.number
    link = board.chain_of(board.seat)[number]
    return replace(message, revealed=number, link=link, seen=board.round.history, saw=saw)


def moving(liar, move):
    return revealing(liar, liar.board.mine.saying(liar.board.round.number, "move", move), move)


def tell(liar, message, *listeners):
    event = liar.sign(message)
    for listener in listeners:
        listener.give(event)


def at_a_choice(net, people):
    """The mover, cut off from the relays; two of their legal moves; and the others."""
    devices = net.start(people)
    net.until(lambda: devices[0].game.dice, net.move)
    (liar,) = (device for device in devices if device.board.my_move)
    net.cut(liar)
    one, other, *_ = map(move_of, choices(liar.game))
    return liar, one, other, [device for device in devices if device is not liar]


BAD = {
    "false link": lambda m: replace(m, link="0" * 32),
    "old link": lambda m: replace(m, link=m.hello.commitment),
    "link too far on": lambda m: replace(m, revealed=ROUNDS + 1),
    "oversized": lambda m: replace(m, evidence=("x" * LONGEST_MESSAGE,)),
    "no such move": lambda m: m.saying(2, "move", "777"),
    "false voucher": lambda m: replace(m, hello=replace(m.hello, friend=digest("other"))),
    "vote after closing": lambda m: m.saying(2, "closed").saying(2, "vote", 1),
    "resigning without the link": lambda m: m.saying(3, "resign"),
    "cut short": lambda m: m.to_text()[:-9],
    "nested": lambda m: "[" * 20_000,
}


@pytest.mark.parametrize("spoil", BAD.values(), ids=BAD)
def test_a_bad_message_is_dropped_and_the_game_goes_on(net, spoil):
    ann, bo = net.start(2)
    before = bo.state()
    tell(ann, spoil(moving(ann, "r")), bo)
    assert bo.state() == before
    tell(ann, moving(ann, "r"), bo)
    assert bo.game.throws == 1


def test_a_false_signature_and_a_replay_change_nothing(net):
    ann, bo = net.start(2)
    before, event = bo.state(), json.loads(ann.sign(moving(ann, "r")))
    bo.give(json.dumps({**event, "sig": digest("guess")}))
    assert bo.state() == before
    earlier = []
    net.until(
        lambda: bo.game.throws > 3,
        lambda: (earlier.extend(d.sign(d.board.mine) for d in (ann, bo)), net.move()),
    )
    before = bo.state()
    for event in earlier:
        bo.give(event)
    assert bo.state() == before


def test_illegal_and_out_of_turn_moves_never_count(net):
    ann, bo, cy = net.start(3)
    ann.do(lambda board: board._say(2, "move", "111b"))
    bo.do(lambda board: board._say(2, "move", "r"))
    net.wait(5)
    assert (cy.board.mine.revealed, cy.board.awaited) == (1, {0})
    net.finish()
    assert_same_end([ann, bo, cy])


def test_thousands_of_illegal_moves_are_not_all_tried(net, monkeypatch):
    ann, bo = net.start(2)
    tried, mine = [], ann.board.mine
    monkeypatch.setattr(type(bo.board.round), "allows", lambda _, move: tried.append(move))
    tell(ann, replace(mine, log=mine.log + ("2 move 1",) * 3000), bo)
    assert 0 < len(tried) < 100


def test_nobody_else_can_pose_as_the_creator(net):
    ann, bo = net.create(3), net.join()
    net.cut(bo)
    poser = introduce("Ann", digest("poser"), ann.board.code, ann.board.terms)
    bo.give(seal(poser.secret, poser.mine, 1))
    assert bo.board.phase == "seeking"
    net.mend()
    net.wait(5)
    tell(bo, bo.board.mine.saying(0, "start", digest(), bo.key, ann.key), ann)
    assert (ann.board.roster, ann.board.round) == ([ann.key, bo.key], None)


def test_a_second_key_with_the_same_code_is_not_the_creator(net, monkeypatch):
    ann, bo = net.create(3), net.join()
    net.wait(2)
    monkeypatch.setattr(inbox, "code_for", lambda *_: ann.board.code)
    twin = introduce("Ann", digest("twin"), ann.board.code, ann.board.terms)
    bo.give(seal(twin.secret, twin.mine, 1))
    assert bo.board.creator == ann.key


def test_a_false_game_id_is_not_signed(net):
    ann, bo = net.create(2), net.join()
    net.wait(2)
    tell(ann, ann.board.mine.saying(0, "start", digest(), ann.key, bo.key), bo)
    assert (bo.board.phase, bo.board.mine.revealed) == ("void", 0)


@pytest.mark.parametrize("people", [2, 3, 4])
def test_a_rewriter_is_named_to_everybody(net, people):
    liar, one, other, honest = at_a_choice(net, people)
    tell(liar, moving(liar, one), *honest)
    net.step()
    tell(liar, moving(liar, other), honest[0])
    net.step()
    for device in honest:
        device.reload()
        assert (device.board.phase, device.board.rewriter) == ("void", liar.board.mine.hello.name)


@pytest.mark.parametrize("people", [3, 4])
def test_different_moves_shown_to_different_seats_throw_no_dice(net, people):
    liar, one, other, honest = at_a_choice(net, people)
    before = liar.game
    tell(liar, moving(liar, one), honest[0])
    tell(liar, moving(liar, other), *honest[1:])
    net.step()
    for device in honest:
        assert (device.game, device.board.rewriter) == (before, liar.board.mine.hello.name)


def test_a_move_cannot_be_swapped_for_a_resignation_once_the_links_are_out(net):
    liar, one, _, (first, second) = at_a_choice(net, 3)
    said = liar.board.mine.saying(liar.board.round.number, "move", one)
    tell(liar, said, first, second)
    net.step()
    tell(liar, revealing(liar, said, one), first)
    tell(liar, revealing(liar, said.saying(liar.board.round.number, "resign"), ""), second)
    net.step()
    assert_one_game([first, second])
    assert first.board.phase == second.board.phase == "void"


def test_one_seat_cannot_be_told_of_a_handover_and_another_of_none(net):
    ann, bo, cy, liar = net.start(4)
    net.cut(cy, liar)
    ann.do(Board.decide, Choice())
    net.step()
    cy.hears_from(ann)
    net.cut()
    ann.do(Board.vote, {2})
    bo.do(Board.vote, {2})
    both = revealing(liar, liar.board.mine.saying(2, "vote", 2).saying(2, "closed"), "r")
    tell(liar, both, ann, bo)
    bo.hears_from(ann)
    ann.hears_from(cy)
    net.mend(ann, bo)
    net.wait(30)
    assert ann.board.round == bo.board.round
    assert ann.board.round.present == (0, 1, 3)


def test_revealing_early_draws_no_link_from_the_others(net):
    ann, bo, liar = net.start(3)
    net.cut(liar)
    tell(liar, revealing(liar, liar.board.mine, "", ROUNDS), ann, bo)
    net.wait(5)
    assert ann.board.mine.revealed == bo.board.mine.revealed == 1
    ann.do(Board.decide, Choice())
    net.step()
    assert ann.game.throws == bo.game.throws == 1
    assert ann.board.mine.revealed == bo.board.mine.revealed == 2


def test_withholding_a_link_stalls_the_throw_and_does_not_change_it(net):
    ann, bo, liar = net.start(3)
    net.cut(liar)
    ann.do(Board.decide, Choice())
    net.step()
    liar.hears_from(ann, bo)
    net.wait(200)
    assert (liar.game.throws, ann.game.throws, ann.board.awaited) == (1, 0, {2})
    net.mend()
    net.wait(30)
    assert ann.game == bo.game == liar.game


UNDOING = {
    "void": lambda m, number: m.saying(0, "void"),
    "rewrite": lambda m, number: replace(m, log=("0 again", *m.log)),
    "absence": lambda m, number: m.saying(number, "vote", 0),
}


@pytest.mark.parametrize("undo", UNDOING.values(), ids=UNDOING)
@pytest.mark.parametrize(("people", "end"), [(2, "over"), (3, "over"), (2, "conceded")])
def test_a_finished_game_cannot_be_undone(net, undo, people, end):
    *honest, liar = net.start(people)
    if end == "conceded":
        liar.do(Board.resign)
        net.step()
    net.finish()
    before = [device.record() for device in honest]
    tell(liar, undo(liar.board.mine, liar.board.round.number), *honest)
    net.wait(40)
    assert_same_end(honest, end)
    assert [device.record() for device in honest] == before


def test_a_void_told_to_one_seat_in_the_last_round_does_not_split_the_result():
    with Network() as rehearsal:
        rehearsal.start(3)
        rehearsal.finish()
        last = rehearsal.devices[0].board.round.number - 1
    with Network() as net:
        devices = net.start(3)
        net.until(lambda: devices[0].board.round.number == last, net.move)
        liar = next(device for device in devices if not device.board.my_move)
        first, second = (device for device in devices if device is not liar)
        net.cut(liar)
        net.move()
        net.step()
        doubt = liar.board.mine.saying(0, "void")
        tell(liar, doubt, first)
        tell(liar, revealing(liar, doubt, first.board.mine.saw), second)
        net.wait(60)
        assert_same_end([first, second])


def test_evidence_that_only_a_browser_could_parse_is_dropped(net):
    ann, bo, cy = net.start(3)
    event = ann.sign(moving(ann, "r"))
    padded = [f'{event[:-1]},"x":{extra}}}' for extra in ("9" * 5000, "[" * 5000 + "]" * 5000)]
    tell(cy, replace(cy.board.mine, evidence=(*padded, "", "[]")).saying(0, "again"), bo)
    assert bo.board.messages[cy.key].said("again")
    assert bo.board.awaited == {0}


def test_a_relay_cannot_pad_an_event_that_is_kept(net):
    ann, bo = net.start(2)
    bo.give(json.dumps({**json.loads(ann.sign(moving(ann, "r"))), "padding": "x" * 50_000}))
    assert bo.game.throws == 1
    assert len(bo.stored) < 10_000


def lie(liar, rng):
    """The liar's true message, with a random change or two."""
    message, now = liar.board.mine, liar.board.round
    for _ in range(rng.randint(1, 2)):
        number = max(1, now.number + rng.choice([-1, 0, 0, 0, 1]))
        move = move_of(rng.choice(choices(now.game) or [Choice()]))
        seats = sorted(rng.sample(range(4), rng.randint(0, 2)))
        message = rng.choice(
            [
                message.saying(number, "move", move),
                revealing(liar, message.saying(number, "move", move), move, number),
                revealing(liar, message.saying(number, "resign"), "", number),
                revealing(liar, message, move, number + rng.choice([0, 0, 5])),
                message.saying(number, "vote", *seats),
                message.saying(number, "closed", *seats),
                replace(message, log=message.log[:-1]),
            ]
        )
    return message


@pytest.mark.slow
def test_honest_seats_never_disagree_whatever_one_seat_says(seed):
    with Network(seed, loss=0.05, doubling=0.1, delay=1) as net:
        rng, honest = net.rng, net.start(3 + seed % 2)
        liar = honest.pop(rng.randrange(len(honest)))
        quiet = rng.randrange(200)
        for step in range(quiet + 100):
            if step >= quiet and rng.random() < 0.1:
                tell(liar, lie(liar, rng), *rng.sample(honest, rng.randint(1, 2)))
            device = rng.choice(honest)
            if device.board.awaited == {liar.board.seat} and step > quiet and rng.random() < 0.1:
                device.do(Board.vote, device.board.awaited)
            if rng.random() < 0.02:
                device.reload()
            net.move()
            net.step()
            assert_one_game(honest)
        net.cut(liar)
        net.loss = 0
        net.wait(120)
        assert len({device.board.phase for device in honest}) == 1
        assert {device.board.rewriter for device in honest} <= {None, liar.board.mine.hello.name}
        if honest[0].board.phase != "void":
            assert_same_end(honest, honest[0].board.phase)
