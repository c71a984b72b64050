"""Honest people on a bad network."""

import pytest
from play.online.network import Network, assert_one_game, assert_same_end

from farkle import Record, Rules
from farkle.engine.options import PRESETS
from farkle.play.online.board import Board
from farkle.play.online.proof import first_false_throw
from farkle.play.online.session import ABSENCE
from farkle.strategy.choice import Choice


def reload(device):
    before = device.state()
    device.reload()
    assert device.state() == before


def watch_links(devices):
    """Fail if anybody reveals a link while a person has still to make that round's move."""
    movers = {}

    def check(board):
        now = board.round
        movers[now.number] = now.mover
        if not (board.mine.resigned or board.handed_over):
            assert board.mine.revealed <= now.number
            if board.mine.revealed == now.number and now.mover is not None:
                mover = devices[now.mover].board.mine
                assert mover.said("move", now.number) or mover.said("resign", now.number)

    for device in devices:
        device.on_change = lambda device=device: check(device.board)
    return movers


@pytest.mark.slow
def test_every_device_plays_the_same_game_to_its_end(seed):
    with Network(seed, relays=3, loss=0.1, doubling=0.2, delay=1.5) as net:
        rng, people = net.rng, 2 + seed % 3
        rules = Rules.from_dict({"base": list(PRESETS)[seed % len(PRESETS)], "target": 1000})
        devices = net.start(people, rng.randint(people, 4), rules, rng.choice(["easy", "medium"]))
        rounds = watch_links(devices)

        def trouble():
            net.move()
            relay = rng.choice(list(net.relays.values()))
            if rng.random() < 0.02:
                reload(rng.choice(devices))
            if rng.random() < 0.02:
                relay.restart(rng.choice(["up", "up", "dead", "mute"]))
                relay.a_minute = rng.choice([None, None, 6])
            assert_one_game(devices)

        net.until(lambda: all(d.board.phase != "playing" for d in devices), trouble)
        assert_same_end(devices)
        assert len(rounds) > 2
        for device in devices:
            reload(device)
            assert first_false_throw(Record.from_text(device.record().to_text())) is None


@pytest.mark.slow
def test_those_who_remain_agree_whoever_comes_and_goes(seed):
    with Network(seed, loss=0.05, doubling=0.1, delay=2) as net:
        rng = net.rng
        devices = net.start(3 + seed % 2, 4)
        watch_links(devices)

        def vote(patience):
            for device in devices:
                board = device.board
                if board.awaited and device.session.waited >= patience and rng.random() < 0.2:
                    # Nobody takes the board alone, which would be a split.
                    wanted = board.awaited | board.votes().get(board.seat, set())
                    alone = len(wanted) == len(board.round.present) - 1
                    if not alone or patience == ABSENCE:
                        device.do(Board.vote, wanted if rng.random() < 0.8 else ())

        for _ in range(150):
            net.move()
            vote(patience=3)
            device, chance = rng.choice(devices), rng.random()
            if chance < 0.1:
                (net.cut if device.online else net.mend)(device)
            elif chance < 0.13:
                reload(device)
            elif chance < 0.135:
                device.do(Board.resign)
            net.step()
        net.mend()
        net.until(
            lambda: all(d.board.phase != "playing" for d in devices),
            lambda: (net.move(), vote(ABSENCE)),
        )
        net.loss = 0
        net.wait(60)
        assert "void" not in [device.board.phase for device in devices]
        stayed = [device for device in devices if device.board.phase == "over"]
        for device in stayed:
            side = [other for other in stayed if other.board.seat in device.board.round.present]
            assert_same_end(side)
        for device in devices:
            reload(device)
            assert first_false_throw(device.record()) is None


@pytest.mark.slow
def test_one_who_was_replaced_hears_who_else_was_in_that_round():
    """This seed's votes arrive in two parts, and a reload must find nothing new in them."""
    test_those_who_remain_agree_whoever_comes_and_goes(seed=9)


def test_hard_plays_alike_on_every_device(net):
    devices = net.start(2, 3, level="hard")
    net.finish()
    assert_same_end(devices)
    assert any(before.seat == 2 for before, _, _ in devices[0].game.replay())


def test_nobody_answers_until_the_move_is_made(net):
    ann, *others = net.start(3)
    net.wait(60)
    assert [device.board.mine.revealed for device in net.devices] == [1, 1, 1]
    assert [device.board.awaited for device in others] == [{0}, {0}]
    ann.do(Board.decide, Choice())
    assert (ann.game.throws, ann.board.awaited) == (0, {1, 2})
    net.step()
    assert [device.game.throws for device in net.devices] == [1, 1, 1]


@pytest.mark.parametrize("mood", ["dead", "mute"])
def test_one_working_relay_is_enough(mood):
    with Network(relays=6) as net:
        for relay in list(net.relays.values())[:5]:
            relay.mood = mood
        devices = net.start(2)
        net.finish()
        assert_same_end(devices)
        assert devices[0].session.relays.connected == 1


@pytest.mark.parametrize("mood", ["dead", "mute"])
def test_unreachable_relays_are_known_to_be(net, mood):
    for relay in net.relays.values():
        relay.mood = mood
    relays = net.create(2).session.relays
    assert not relays.all_tried
    net.wait(15)
    assert (relays.all_tried, relays.connected, relays.delivered) == (True, 0, False)


def test_emptied_relays_get_back_an_absent_persons_event(net):
    ann, bo, cy = net.start(3)
    net.cut(cy)
    ann.do(Board.decide, Choice())
    net.step()
    net.cut(ann)
    for relay in net.relays.values():
        relay.restart()
    net.mend(cy)
    net.until(lambda: cy.game.throws == bo.game.throws == 1, within=60)


def test_an_update_goes_to_two_relays_and_later_to_all():
    with Network(relays=6) as net:
        ann, _ = net.start(2)
        ann.do(Board.decide, Choice())

        def copies():
            return sum("2 move r" in r.events[ann.key]["content"] for r in net.relays.values())

        net.step()
        assert copies() == 2
        net.wait(16)
        assert copies() == 6


def test_a_game_ends_on_relays_that_take_six_events_a_minute(net):
    for relay in net.relays.values():
        relay.a_minute = 6
    devices = net.start(2)
    net.finish()
    assert_same_end(devices)


def test_time_offline_or_asleep_is_nobodys_absence(net):
    _, bo = net.start(2)
    net.now += 3600
    net.step()
    assert bo.session.waited <= 6
    net.cut(bo)
    net.wait(300)
    assert bo.session.waited < 45
    net.mend(bo)
    net.wait(ABSENCE + 15)
    assert bo.session.waited >= ABSENCE


def test_a_move_that_cannot_be_saved_is_not_sent(net, monkeypatch):
    def full(saved):
        raise OSError("full")

    ann, bo = net.start(2)
    monkeypatch.setattr(ann.session._around, "save", full)
    with pytest.raises(OSError, match="full"):
        ann.do(Board.decide, Choice())
    ann.reload()
    net.wait(30)
    assert ann.board.my_move
    assert bo.board.mine.revealed == 1
