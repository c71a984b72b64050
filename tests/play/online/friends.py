"""People who play online by passing copies to each other, on a clock that a test moves."""

import random
from hashlib import sha256

from memory_storage import MemoryStorage

from farkle.play.online.envelope import Envelope
from farkle.play.online.logs import Terms
from farkle.play.online.proof import record_of
from farkle.play.online.saved import load
from farkle.play.online.session import Device, Session
from farkle.play.storage.shelf import Shelf
from farkle.strategy.bots import BOTS

DAY = 24 * 3600
NAMES = ("Ann", "Ben", "Cy", "Di")


class HashSigner:
    """Stands in for real signatures, which only the browser can make. They are as long."""

    def public_key(self, secret):
        return sha256(f"key {secret}".encode()).hexdigest()

    def sign(self, secret, digest):
        return self._signature(self.public_key(secret), digest)

    def verify(self, key, digest, signature):
        return signature == self._signature(key, digest)

    def _signature(self, key, digest):
        return "".join(sha256(f"{half} {key} {digest}".encode()).hexdigest() for half in (1, 2))


class World:
    def __init__(self, seed=1):
        self.random, self.now = random.Random(seed), 1_800_000_000.0

    def device(self):
        return Device(Shelf(MemoryStorage()), HashSigner(), lambda: self.now, self.random.randbytes)

    def open(self, link):
        """A link, opened on a device that has never seen the game."""
        return Session.watch(self.device(), Envelope.from_text(link))

    def game(self, people=2, seats=None, rules="base=standard&target=2000", order=None):
        """People at a game that has just begun."""
        host = Session.host(self.device(), NAMES[0], Terms(rules, seats or people, "medium"))
        guests = [self.open(link(host)) for _ in range(people - 1)]
        for guest, name in zip(guests, NAMES[1:], strict=False):
            guest.join(name)
            send(guest, host)
        everyone = [host, *guests]
        host.start([everyone[place].saved.me for place in order or range(people)])
        send(host, *guests)
        return everyone

    def play_out(self, people):
        """Play to the end, with everybody hearing everything."""
        for _ in range(2000):
            share(*people)
            if people[0].view.phase == "over":
                return
            self.now += 1
            for each in people:
                if take_turn(each):
                    break
        raise AssertionError("The game is stuck.")


def link(session):
    return session.envelope("ab" * 32).to_text()


def send(sender, *others, live=False):
    for each in others:
        each.receive(Envelope.from_text(link(sender)), live=live)


def share(*people):
    for each in people[1:]:
        send(each, people[0])
    send(people[0], *people[1:])


def reloaded(session):
    again = Session(load(session._device.shelf, session.saved.code), session._device)
    list(again.view.updating())
    return again


def move(session, level="medium"):
    """Do the next thing that is this device's to do. Returns whether there was any."""
    before = session.view.board.history
    session.attend()
    if session.view.board.history == before and (session.my_move or session.computer_due):
        session.decide(BOTS[level](session.view.game), before)
    return session.view.board.history != before


def take_turn(session, level="medium"):
    """Play until it is another device's move. Returns whether there was anything to play."""
    moved = False
    while move(session, level):
        moved = True
    return moved


def record(session):
    return record_of(session.view, session.seat, "", ["Owl", "Fox", "Hare"], {})


def result(session):
    view = session.view
    return view.phase, view.game, view.left, view.winners, view.series, view.replayer.replayed
