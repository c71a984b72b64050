"""People who play online, each on a device of their own. A test file imports the fixture `club`."""

import asyncio
from itertools import count

import pytest
from play.online.friends import HashSigner
from play.online.network import Network, PlainSealer, SimulatedSockets
from pseudo_language import plain_words

from farkle.play.online.code import show_code
from farkle.ui.core.transport import Unreachable

DAY = 24 * 3600
SHORT = {"base": "standard", "target": 1000}
# Far enough off that no run of luck ends the game during a test.
LONG = {"base": "standard", "target": 50_000}
DONE = "#turn-link, .result-card"
LIVE_DIE = '#dice [aria-disabled="false"]'


class FakeTransport(HashSigner, PlainSealer):
    def __init__(self, club, tab):
        self._club, self._tab = club, tab

    def qr_image(self, text):
        return f"data:{text}"

    def set_badge(self, count):
        self._tab.device.badge = count

    async def relay_urls(self):
        await asyncio.sleep(0.02)
        if not self._club.has_list:
            raise Unreachable("offline")
        return list(self._club.relays)

    def sockets(self, report):
        return SimulatedSockets(
            self._club, lambda *news: self._tab.tasks.run(lambda: report(*news))
        )

    def watch(self, woken, stored):
        self._tab.storage_watchers.append(stored)


class FakeClub(Network):
    def __init__(self, visit, loop):
        super().__init__(relays=2, loop=loop)
        self._visit, self._seeds, self.people, self.has_list = visit, count(10), [], True

    def now(self):
        return self.people[0].browser.now()

    def transport_for(self, tab):
        return FakeTransport(self, tab)

    def friend(self, name, route="online", **options):
        options = {"rules": LONG, "speed": "instant", "online_name": name} | options
        friend = self._visit("guide", seed=next(self._seeds), **options)
        friend.name, friend.device.network = name, self
        self.people.append(friend)
        friend.device.epoch = self.people[0].device.epoch
        friend.go(route)
        return friend

    def sleep(self, seconds):
        """Put every clock forward."""
        for device in {person.device for person in self.people}:
            device.epoch += seconds

    def kill_relays(self):
        for relay in self.relays.values():
            relay.restart(up=False)

    def lobby(self, *names, seats=None, **options):
        """The host and their guests, all seated."""
        host = self.friend(names[0], **options)
        link = create(host, seats or len(names))
        people = [host]
        for name in names[1:]:
            people.append(self.friend(name, link))
            join(people[-1])
            see(host, name, ".lobby")
        return people

    def game(self, *names, **options):
        """People at a game that waits for the first roll, in their order of play."""
        people = self.lobby(*names, **options)
        start(*people)
        return sorted(people, key=lambda each: each.page.screen.match.you)


@pytest.fixture
def club(visit, loop):
    club = FakeClub(visit, loop)
    yield club
    codes = [show_code(key[7:]) for each in club.people for key in each.stored_keys("online:")]
    for person in club.people:
        person.own_words |= plain_words(" ".join([*codes, person.name]))


def see(person, text, where="main", at_most=30):
    """Wait for some text to appear, and return how many seconds that took."""
    return person.wait_until(lambda: text in " ".join(person.texts(where)), at_most)


def create(host, seats=2):
    """Returns the invitation."""
    host.tap(f"#online_seats-{seats}")
    host.press("Invite friends")
    see(host, "Invite link")
    return host.value_of("Invite link")


def join(guest):
    see(guest, "Your name")
    guest.press("Join")


def paste(person, text):
    person.go("online")
    person.fill("Paste a link", text)
    person.press("Join")


def start(host, *guests):
    host.press("Start")
    if host.count("dialog"):
        host.press("Start anyway")
    return whoever_is_up(host, *guests)


def close(person):
    """Close the page. `person.reload` opens it again."""
    person.reload("guide")
    person.services.tasks.cancel()


def resign(person):
    person.press("This game")
    person.press("Resign")
    person.press("Resign")


def finished(person):
    store = person.services.store
    return [store.finished(each) for each in store.finished_ids()]


def shown(person):
    """The game as far as this person's table has played it out."""
    screen = person.page.screen
    return screen.state.game if screen.fills_window else None


def can_move(person):
    screen = person.page.screen
    return screen.fills_window and (screen.state.scene.live or screen.state.scene.roll.choice)


def whoever_is_up(*people):
    """The one who can move once everybody has seen the same rolls, or None if the game is over."""

    def settled():
        game = shown(people[0])
        agreed = game and all(shown(each) == game for each in people)
        return agreed and (game.over or any(map(can_move, people)))

    people[0].wait_until(settled, at_most=60)
    people[0].wait(0.001)
    return next(filter(can_move, people), None)


def move(person):
    """Roll, or keep all that score and bank if the rules allow it."""
    person.type("a")
    person.tap("#bank" if person.is_enabled("Bank") else "#roll")


def take_turn(person):
    """Play a turn whoever else is there. Returns the link, which is also offered at the end."""
    person.wait_until(lambda: can_move(person) or person.count(".result-card"), at_most=60)
    while can_move(person):
        move(person)
        person.wait_until(lambda: can_move(person) or person.count(DONE), at_most=60)
    if person.count(".result-card"):
        person.press("This game")
        link = person.value_of("Link to this game")
        person.press("Close")
        return link
    return person.value_of("Turn link")


def play_to_the_result(*people):
    while up := whoever_is_up(*people):
        move(up)
    people[0].wait_until(lambda: all(each.count(".result-card") for each in people))


def play_until_choosing(person, *others):
    """Play on until this person has dice to choose from."""
    while (up := whoever_is_up(person, *others)) is not person or not person.count(LIVE_DIE):
        move(up)
