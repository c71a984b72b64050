"""Seeded games of two to four people, in which everything that can go wrong does."""

import pytest
from memory_storage import MemoryStorage
from play.online.friends import DAY, record, result
from play.online.network import Network
from soak import size

from farkle.play.online.absence import COVER, GONE
from farkle.play.online.proof import first_false_throw


class Week:
    """One game, and what befalls its players."""

    def __init__(self, net):
        self.net, self.random = net, net.random
        people = self.random.choice([2, 2, 3, 4])
        self.phones = net.game(people, seats=self.random.randint(people, 4))
        self.seats = {phone: seat for seat, phone in enumerate(self.phones)}
        self.cheat = self.random.choice([None, self.phones[-1]])
        self.links, self.snapshots = [self.phones[0].link], []
        self.completed, self.wiped = [], set()
        net.jitter, net.loss = 0.3, 0.05

    @property
    def awake(self):
        return [phone for phone in self.phones if phone.task]

    def play(self):
        for phone in self.awake:
            session = phone.session
            if session.may_come_back:
                session.come_back()
            session.vote(COVER)
            if self.random.random() < 0.3:
                session.vote(GONE)
            if session.my_move:
                self.take_turn(phone)
        self.net.wait(2)

    def take_turn(self, phone):
        view, waited = phone.session.view, 0
        turn = view.game.turns

        def is_rolled():
            is_my_turn = phone.session.is_playing and view.game.turns == turn
            return view.board.asked is None or not is_my_turn

        while phone.session.my_move and view.game.turns == turn and self.random.random() < 0.9:
            phone.move(self.random.choice(["easy", "medium", "hare"]))
            waited += self.net.wait_until(is_rolled)
            if view.game.turns > turn and phone is not self.cheat:
                self.completed.append((self.seats[phone], turn, view.game))
        assert waited <= 2
        self.links.append(phone.link)

    def sleep_or_wake(self, phone):
        phone.close_page() if phone.task else phone.open_page()
        self.net.slept += self.random.choice([0, 200, 3 * DAY])

    def split(self, phone):
        relays = list(self.net.relays)
        phone.cut_off_from(self.random.sample(relays, self.random.randint(0, len(relays))))

    def wipe_relay(self, _):
        self.random.choice(list(self.net.relays.values())).restart(up=self.random.random() < 0.7)

    def wipe_device(self, phone):
        if phone.task:
            phone.close_page()
        phone.storage, phone.code = MemoryStorage(), ""
        self.wiped.add(self.seats[phone])
        phone.open_page()
        phone.open_link(self.random.choice(self.links))
        phone.session.take_seat(self.seats[phone])

    def open_an_old_link(self, phone):
        if phone.task:
            phone.open_link(self.random.choice(self.links))

    def resign(self, phone):
        if phone.task and self.random.random() < 0.2:
            phone.session.resign()

    def cheat_somehow(self, _):
        """Go back to an earlier state to try again, or claim at once that a rival has left."""
        if not (cheat := self.cheat) or not cheat.task:
            return
        self.snapshots.append(dict(cheat.storage.items))
        if self.random.random() < 0.2:
            cheat.session._note(GONE, 0, *cheat.session.view.absences.stamp(0))
            return
        cheat.close_page()
        cheat.storage.items = dict(self.random.choice(self.snapshots))
        cheat.open_page()
        self.take_turn(cheat)

    def lost_turns(self, view):
        """Why each turn that an honest person completed is not in the game, or "" for no reason."""
        return [
            self.why_replaced(seat, player, view)
            for player, turn, game in self.completed
            if (seat := first_to_differ(game, view.game, turn)) is not None
        ]

    def why_replaced(self, seat, player, view):
        is_computer = seat >= len(self.phones)
        absent = {int(note[0]) for kind in (COVER, GONE) for _, note in view.logs.notes(kind)}
        reasons = {
            "cheat": seat == self.seats.get(self.cheat),
            "wiped device": (player if is_computer else seat) in self.wiped,
            "stand-in": seat in absent or seat in view.left,
            "computer played twice": is_computer and seat in dict(view.replayer.replayed),
        }
        return next((reason for reason, holds in reasons.items() if holds), "")

    def calm_down(self):
        self.net.jitter = self.net.loss = 0
        for relay in self.net.relays.values():
            relay.up = True
        for phone in self.phones:
            phone.unreachable = set()
            if phone.task:
                phone.close_page()
            phone.open_page()


def first_to_differ(game, final, turn):
    """The seat whose move was the first, up to the end of a turn, that the final game lacks."""
    so_far = type(game).new(game.rules, game.seats)
    for place, event in enumerate(game.events):
        if so_far.turns <= turn and final.events[place : place + 1] != (event,):
            return so_far.seat
        so_far = so_far.play(event)
    return None


@pytest.mark.parametrize("seed", range(size(4, 300)))
def test_all_honest_devices_end_with_one_result(seed):
    with Network(seed) as net:
        week = Week(net)
        mishaps = [week.sleep_or_wake] * 3 + [week.split, week.cheat_somehow] * 2
        mishaps += week.wipe_relay, week.wipe_device, week.open_an_old_link, week.resign
        for _ in range(25):
            net.random.choice(mishaps)(net.random.choice(week.phones))
            week.play()
        week.calm_down()
        honest = [phone for phone in week.phones if phone is not week.cheat]
        net.wait(5)
        for _ in range(300):
            week.play()
            if all(phone.session.view.phase == "over" for phone in honest):
                break
        net.wait(5)
        (ending, *others) = (result(phone.session) for phone in honest)
        assert (ending[0], others) == ("over", [ending] * len(others))
        assert first_false_throw(record(honest[0].session)) is None
        assert all(week.lost_turns(honest[0].session.view))
