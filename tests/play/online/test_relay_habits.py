"""Relays that drop, refuse and limit events as public ones do."""

import pytest
from play.online.network import Network, assert_same_end
from play.online.poor_relays import move_times, troubled


def test_moves_stay_quick_when_most_relays_are_of_no_use():
    with Network(relays=8, delay=0.1, in_order=True) as net:
        troubled(net)
        times = sorted(move_times(net, net.start(3)))
    assert times[len(times) // 2] < 1


def test_a_yes_without_an_echo_is_not_a_delivery():
    with Network() as net:
        ann, _ = net.start(2)
        for relay in net.relays.values():
            relay.shadow = True
        net.move()
        net.wait(30)
        assert not ann.session.relays.delivered
        net.relays["fake:1"].shadow = False
        net.finish()
        assert_same_end(net.devices)


def test_a_probe_is_answered_by_a_relay_that_ignores_repeated_requests():
    with Network() as net:
        ann, _ = net.start(2)
        lines = dict(ann.lines)
        net.wait(120)
        assert (ann.lines, ann.session.relays.connected) == (lines, 2)


@pytest.mark.parametrize("word", ["blocked", "restricted", "banned", "pow", "auth-required"])
def test_a_final_refusal_ends_writing_to_that_relay(word):
    with Network() as net:
        ann, _ = net.start(2)
        first, second = net.relays.values()
        first.refusal, first.offered = f"{word}: no", 0
        net.move()
        net.wait(100)
        assert (ann.session.relays.connected, ann.session.relays.trouble) == (1, "")
        offered, second.refusal = first.offered, first.refusal
        net.move()
        net.wait(100)
        assert first.offered == offered
        stuck = [each.session.relays for each in net.devices if not each.session.relays.delivered]
        assert {(relays.connected, relays.trouble) for relays in stuck} == {(0, "refused")}


@pytest.mark.parametrize("error", [3600, -3 * 86_400])
def test_a_wrong_clock_is_named_and_blocks_nobody_once_it_is_put_right(error):
    with Network() as net:
        ann, ben = net.start(2)
        if error < 0:  # Only a game's first event can be that old: later ones follow its time.
            ann.session.saved.sent_at = ann.session.saved.accepted_at = 1
        ann.clock_error, number = error, ben.board.round.number
        net.move()
        net.wait(20)
        assert (ann.session.relays.trouble, ben.board.round.number) == ("clock", number)
        ann.clock_error = 0
        net.until(lambda: ben.board.round.number > number, within=65)
        assert ann.session.relays.trouble == ""
        net.finish()
        assert_same_end(net.devices)


def test_four_friends_on_one_wifi_share_each_relays_limit():
    with Network(relays=8, delay=0.1, in_order=True) as net:
        for relay in net.relays.values():
            relay.a_minute = 7
        for device in net.start(4):
            device.address = "home"
        times = sorted(move_times(net, net.devices, thinking=5))
        assert_same_end(net.devices)
    assert times[len(times) // 2] < 1
