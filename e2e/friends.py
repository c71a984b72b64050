"""People who play online, each in a browser profile of their own. Nobody can choose their dice."""

import json
import time

from player import PHONE, Player
from playwright.sync_api import expect
from relay import Relay

from farkle.play.online.logs import digest

# Longer than a relay's back-off and a reconnection together. Only a failing test waits it out.
PATIENCE = 120
READY = ':is(#roll, #felt [data-face])[aria-disabled="false"]:visible'
# What the browser itself logs when a test breaks the network.
NETWORK_ERRORS = ("WebSocket connection to", "WebSocket is", "Failed to load resource")


class Friend(Player):
    def __init__(self, page, site, name, **options):
        self.name, self.errors, self.sockets, self.heard = name, [], [], []
        page.set_default_timeout(PATIENCE * 1000)
        page.on("console", self._logged)
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("websocket", self._connected)
        super().__init__(page, site, **options)

    def _logged(self, message):
        if message.type == "error" and not message.text.startswith(NETWORK_ERRORS):
            self.errors.append(message.text)

    def _connected(self, socket):
        self.sockets.append(socket)
        socket.on("framereceived", self._received)

    def _received(self, frame):
        self.heard.append(frame)

    def expect(self, text, where="#main"):
        expect(self.page.locator(where)).to_contain_text(text, timeout=PATIENCE * 1000)

    def create(self, seats=2):
        """Returns the route of the invitation."""
        self.page.get_by_label("Your name").fill(self.name)
        self.page.get_by_role("radio", name=str(seats), exact=True).and_(
            self.page.locator("[name=online_seats]")
        ).check()
        self.press("Invite friends")
        return self.link("Invite link")

    def link(self, label="Turn link"):
        """The route in a field."""
        link = self.page.get_by_label(label, exact=True).input_value()
        return link[link.index("#") :]

    def join(self):
        self.page.get_by_label("Your name").fill(self.name)
        self.press("Join")

    def paste(self, text):
        self.go("online")
        self.page.get_by_label("Paste a link").fill(text)
        self.press("Join")

    def start(self, *guests):
        for guest in guests:
            self.expect(guest.name, ".lobby")
        is_short = self.page.locator(".lobby .empty").count()
        self.press("Start")
        if is_short:
            self.press("Start anyway")

    def resign(self):
        self.press("This game")
        self.press("Resign")
        self.page.locator("dialog.question").get_by_role("button", name="Resign").click()

    def take_turn(self):
        """Play until somebody else is up, or the game is over."""
        done = self.page.locator("#turn-link, .result-card")
        until(lambda: self.can_move() or self.result.count(), self)
        while self.can_move():
            self.move()
            until(lambda: self.can_move() or done.count(), self)

    def finished(self):
        return [self.record(key) for key in self.stored_keys("game:")]

    def close_once_delivered(self):
        def is_delivered():
            games = [json.loads(self.stored(key)) for key in self.stored_keys("online:")]
            return all(
                game["local"].get("sealed") == digest(game["logs"])
                and not game["local"]["is_undelivered"]
                for game in games
            )

        until(is_delivered, self)
        self.page.close()

    def can_move(self):
        return self.page.locator(READY).count() > 0

    def is_choosing(self):
        return self.page.locator('#felt [data-face][aria-disabled="false"]:visible').count() > 0

    def move(self):
        """Roll, or keep all that score and bank if the rules allow it."""
        if self.is_choosing():
            self.page.keyboard.press("a")
        may_bank = self.bank_button.get_attribute("aria-disabled") == "false"
        (self.bank_button if may_bank else self.roll_button).click()

    def throws(self):
        """Every throw in the log, with its kept dice, newest turn first."""
        self.page.wait_for_function("() => !log.ariaBusy")
        return self.page.locator("#log .throws").evaluate_all("all => all.map(e => e.innerHTML)")


def until(condition, *people):
    """Wait for something to be so, skipping these people's pauses meanwhile."""
    deadline = time.monotonic() + PATIENCE
    while not (found := condition()):
        assert time.monotonic() < deadline, [each.page.inner_text("#main") for each in people]
        assert not any(each.errors for each in people), [each.errors for each in people]
        for each in people:
            each.page.keyboard.press("s")
        people[0].page.wait_for_timeout(100)
    return found


def whoever_is_up(*people):
    """The one who can move, once everybody has seen the same throws."""

    def mover():
        up = next((each for each in people if each.can_move()), None)
        return up if up and all(each.throws() == up.throws() for each in people) else None

    return until(mover, *people)


def play(*people, moves):
    """Make so many moves, and see that each one reaches everybody."""
    up = whoever_is_up(*people)
    for _ in range(moves):
        before = up.throws()
        up.move()
        up = whoever_is_up(*people)
        assert up.throws() != before
    return up


class Club:
    """A site with its relays and visitors. An error on anybody's page fails the test."""

    def __init__(self, site, new_page):
        self.site, self._new_page = site, new_page
        self._running, self._people = [], []

    def relays(self, count=1, **options):
        """Start relays, and make them the site's."""
        relays = [Relay(**options) for _ in range(count)]
        self._running += relays
        self.site.use_relays(*(relay.url for relay in relays))
        return relays

    def friend(self, name, route="#online", *, page=None, **options):
        page = page or self._new_page(allow_errors=True, reduced_motion="reduce", **PHONE)
        self._people.append(Friend(page, self.site, name, route=route, **options))
        return self._people[-1]

    def again(self, friend, route=""):
        """The same person, at a new page."""
        return self.friend(friend.name, route, page=friend.page.context.new_page())

    def close(self):
        for each in self._running:
            each.stop()
        assert not [error for each in self._people for error in each.errors]
