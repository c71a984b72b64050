"""People who play online, each on a device of their own. A test file imports the fixture `club`."""

from itertools import count

import pytest
from fake_relays import FakeNetwork
from pseudo_language import plain_words

from farkle.play.online.code import show_code
from farkle.ui.online.connections import connections_for

SHORT = {"base": "standard", "target": 1000}
# Far enough off that no run of luck ends the game during a test.
LONG = {"base": "standard", "target": 50_000}
LIVE_DIE = '#dice [aria-disabled="false"]'


class FakeClub(FakeNetwork):
    def __init__(self, visit):
        super().__init__()
        self._visit, self._seeds, self.people = visit, count(10), []

    def friend(self, name, route="online", **options):
        options = {"rules": LONG, "speed": "fast", "online_name": name} | options
        friend = self._visit(route, seed=next(self._seeds), **options)
        friend.name, friend.device.network = name, self
        self.people.append(friend)
        return friend

    def lobby(self, *names, seats=None, **options):
        """The creator and their guests, all seated."""
        host = self.friend(names[0], **options)
        route = create(host, seats or len(names))
        people = [host]
        for name in names[1:]:
            people.append(self.friend(name, route))
            people[-1].press("Join")
            see(host, name, ".lobby")
        return people

    def game(self, *names, **options):
        """People at a game that waits for the first throw."""
        people = self.lobby(*names, **options)
        assert start(*people) is people[0]
        return people


@pytest.fixture
def club(visit):
    club = FakeClub(visit)
    yield club
    for person in club.people:
        person.own_words |= plain_words(" ".join(map(show_code, club.codes)))
    connections_for.cache_clear()


def see(person, text, where="#page", at_most=100):
    """Wait for some text to appear, and return how many seconds that took."""
    return person.wait_until(lambda: text in " ".join(person.texts(where)), at_most)


def create(host, seats=2):
    """Returns the route of the invitation."""
    host.press(str(seats))
    host.press("Invite friends")
    return host.value_of("Invite link").partition("#")[2]


def join(person, code):
    person.fill("Have a game code?", code)
    person.press("Join")


def start(host, *guests):
    for guest in guests:
        see(host, guest.name, ".lobby")
    see(host, "Start when everyone is here")
    host.press("Start")
    if not guests:
        host.press("Start anyway")
    for each in host, *guests:
        see(each, "Connected", "#connection")
    return whoever_is_up(host, *guests)


def resign(person):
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
    """The one who can move once everybody has seen the same throws, or None if the game is over."""

    def settled():
        game = shown(people[0])
        agreed = game and all(shown(each) == game for each in people)
        return agreed and (game.over or any(map(can_move, people)))

    people[0].wait_until(settled, at_most=120)
    people[0].wait(0.001)
    return next(filter(can_move, people), None)


def move(person):
    """Roll, or keep all that score and bank if the rules allow it."""
    person.type("a")
    person.tap("#bank" if person.is_enabled("Bank") else "#roll")


def play(*people, moves):
    """Make so many moves, and see that each one reaches everybody."""
    up = whoever_is_up(*people)
    for _ in range(moves):
        before = shown(up)
        move(up)
        up = whoever_is_up(*people)
        assert shown(people[0]) != before
    return up


def play_to_the_result(*people):
    while up := whoever_is_up(*people):
        move(up)
    people[0].wait_until(lambda: all(each.count(".result-card") for each in people))


def play_until_choosing(person, *others):
    """Play on until this person has dice to choose from."""
    while (up := whoever_is_up(person, *others)) is not person or not person.count(LIVE_DIE):
        move(up)
