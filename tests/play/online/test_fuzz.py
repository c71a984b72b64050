"""Whatever is read, from a peer, a relay or storage, is taken or refused in the promised way."""

import json
import random

import pytest
from play.online.network import Network, SimulatedDevice

from farkle import Record
from farkle.play.online.message import BadMessage, Message
from farkle.play.online.session import Saved

RAW = ["9" * 5000, "[" * 980 + "]" * 980, "[" * 5000, "1e999", "NaN"]
ODD = [None, True, 0, -1, 2**70, 1.5, "", "x", "\ud800", "0" * 32, "0" * 64, [], [[]], {}, {"": 1}]


def mutate(value, rng):
    if not (value and isinstance(value, dict | list)) or rng.random() < 0.1:
        return rng.choice([*ODD, "RAW"])
    copy = value.copy()
    place = rng.choice(list(copy) if isinstance(copy, dict) else range(len(copy)))
    if rng.random() < 0.15:
        del copy[place]
    else:
        copy[place] = mutate(copy[place], rng)
    return copy


def mutants(text, seed, count):
    rng, value = random.Random(seed), json.loads(text)
    for _ in range(count):
        at = rng.randrange(len(text))
        yield text[:at] + rng.choice('0a"{],\\ ') + text[at + 1 :]
        yield json.dumps(mutate(value, rng)).replace('"RAW"', rng.choice(RAW))


@pytest.fixture
def playing(seed):
    with Network(seed) as net:
        ann, bo = net.start(2)
        net.until(lambda: ann.game.throws > 1, net.move)
        yield net, ann, bo


def test_messages(playing, seed):
    _, ann, bo = playing
    before, refused = bo.record(), 0
    for text in mutants(ann.board.mine.to_text(), seed, 100):
        try:
            message = Message.from_text(text)
        except BadMessage:
            refused += 1
        else:
            assert Message.from_text(message.to_text()) == message
        bo.give(ann.sign(text))
    assert refused > 100
    # A mangled message may void the game, but cannot change the seats or what has been played.
    after = Record.from_text(bo.record().to_text())
    assert (after.game, after.seats) == (before.game, before.seats)


def test_saved_boards(playing, seed):
    net, _, bo = playing
    assert Saved.from_text(bo.session.saved.to_text()) == bo.session.saved
    refused = 0
    for text in mutants(bo.stored, seed, 15):
        try:
            saved = Saved.from_text(text)
        except ValueError:
            refused += 1
        else:
            net.devices.append(SimulatedDevice(net, saved))
            net.settle()
    assert refused


def test_frames(playing, seed):
    net, ann, bo = playing
    url, before = next(iter(net.relays)), bo.state()
    event = net.relays[url].events[ann.key]
    for frame in (
        ["EVENT", "board", event],
        ["OK", event["id"], False, "rate-limited"],
        ["EOSE", "board"],
        ["CLOSED", "board", "error"],
    ):
        for text in mutants(json.dumps(frame), seed, 30):
            bo.session.relays.heard(url, text)
            net.settle()
    assert bo.state() == before
    net.finish()
    assert ann.game == bo.game


def test_a_flood_from_one_relay_is_bounded_and_the_game_goes_on(net):
    ann, bo = net.start(2)
    url, relays = next(iter(net.relays)), bo.session.relays
    for number in range(3000):
        relays.heard(url, json.dumps(["EVENT", "board", {"id": str(number)}]))
    assert len(bo.session._work) <= 200
    assert len(relays._relays[url].has) <= 1000
    net.finish()
    assert ann.game == bo.game
