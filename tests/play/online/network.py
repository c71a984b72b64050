"""Real couriers on a simulated network: its relays, sockets, cryptography and clock are fakes."""

import asyncio
import json
import random
from hashlib import sha256

from memory_storage import MemoryStorage
from play.online.friends import NAMES, HashSigner
from virtual_loop import VirtualLoop

from farkle.play.online.courier import Courier
from farkle.play.online.envelope import Envelope
from farkle.play.online.games import OnlineGames
from farkle.play.online.logs import Terms, digest
from farkle.play.online.relays import KIND
from farkle.play.online.session import Device
from farkle.play.storage.shelf import Shelf
from farkle.strategy.bots import BOTS

EPOCH = 1_800_000_000


class PlainSealer:
    """Stands in for the browser's cryptography. It signs, but hides nothing."""

    async def seed_for(self, code):
        return sha256(code.encode()).hexdigest()

    async def seal(self, seed, secret, text, draft):
        event = json.loads(draft) | {"pubkey": HashSigner().public_key(secret), "content": text}
        event["id"] = _id_of(event)
        return json.dumps(event | {"sig": HashSigner().sign(secret, event["id"])})

    async def open(self, seed, event):
        event = json.loads(event)
        try:
            is_signed = HashSigner().verify(event["pubkey"], _id_of(event), event["sig"])
        except KeyError:
            return None
        return (event["pubkey"], event["content"]) if is_signed else None


def _id_of(event):
    return digest(*(event[name] for name in ("pubkey", "created_at", "kind", "tags", "content")))


class SimulatedRelay:
    """With `refusal` it turns every event away, and with `shadow` it says yes and drops them.

    It refuses an event that is 900 s ahead or has expired, and over `a_minute` from all senders.
    """

    def __init__(self, clock):
        self._clock, self.up, self.events, self.lines, self.offered = clock, True, {}, [], []
        self.a_minute, self.refusal, self.shadow, self._taken = None, "", False, []

    def restart(self, *, up=True):
        self.up, self.events = up, {}
        for line in self.lines.copy():
            line.drop()

    def take(self, line, frame):
        verb, body, *rest = json.loads(frame)
        if verb == "CLOSE":
            line.tags = ()
        elif verb == "REQ":
            line.name, line.tags = body, rest[0]["#d"]
            for (tag, _), event in self.events.items():
                if tag in line.tags:
                    line.hear(["EVENT", body, event])
            line.hear(["EOSE", body])
        else:
            self.offered.append(body)
            why = self._why_not(body)
            line.hear(["OK", body["id"], not why, why])
            if not (why or self.shadow):
                self.publish(body)

    def _why_not(self, event):
        now = self._clock()
        if event["created_at"] > now + 900:
            return "invalid: created_at too late"
        if int(dict(event["tags"])["expiration"]) < now:
            return "invalid: event expired"
        self._taken = [when for when in self._taken if when > now - 60]
        if self.a_minute is not None and len(self._taken) >= self.a_minute:
            return "rate-limited: slow down"
        self._taken.append(now)
        return self.refusal

    def publish(self, event):
        tag = dict(event["tags"])["d"]
        if event["kind"] == KIND:
            old = self.events.get((tag, event["pubkey"]))
            if old and old["created_at"] >= event["created_at"]:
                return
            self.events[tag, event["pubkey"]] = event
        for line in self.lines:
            if tag in line.tags:
                line.hear(["EVENT", line.name, event])


class Line:
    """One socket. Its frames keep their order, but may be lost or delayed."""

    def __init__(self, net, relay, report, is_reachable):
        self._net, self._relay, self._report, self.tags = net, relay, report, ()
        self._busy_until = 0
        relay.lines.append(self)
        is_open = relay.up and is_reachable
        self._later((lambda: report("opened", "")) if is_open else self.drop, loss=0)

    def _later(self, action, loss):
        net = self._net
        if net.random.random() >= loss:
            delay = net.latency + net.jitter * net.random.random()
            self._busy_until = max(net.loop.time() + delay, self._busy_until + 1e-6)
            net.loop.call_at(self._busy_until, lambda: self in self._relay.lines and action())

    def send(self, frame):
        self._later(lambda: self._relay.take(self, frame), self._net.loss)

    def hear(self, frame):
        self._later(lambda: self._report("heard", json.dumps(frame)), self._net.loss)

    def close(self):
        if self in self._relay.lines:
            self._relay.lines.remove(self)

    def drop(self):
        self.close()
        self._report("closed", "")


class SimulatedSockets:
    """One page's sockets, which report as `report(what, url, frame)`."""

    def __init__(self, net, report, can_reach=lambda url: True):
        self._net, self._report, self._can_reach, self.lines = net, report, can_reach, {}

    def open(self, url):
        self.close(url)

        def report(what, frame):
            self._report(what, url, frame)

        self.lines[url] = Line(self._net, self._net.relays[url], report, self._can_reach(url))

    def send(self, url, frame):
        self.lines[url].send(frame)

    def close(self, url):
        if url in self.lines:
            self.lines.pop(url).close()


async def at_once(work):
    for _ in work:
        pass


async def choose(level, game):
    return BOTS[level](game)


class Phone:
    """A person's device, with its page open or closed."""

    def __init__(self, net, name):
        self.net, self.name, self.storage, self.code = net, name, MemoryStorage(), ""
        self.task, self.unreachable, self.clock_error = None, set(), 0
        self.open_page()

    def open_page(self):
        net = self.net
        clock = lambda: net.now() + self.clock_error  # noqa: E731
        device = Device(Shelf(self.storage), HashSigner(), clock, net.random.randbytes)
        self.games = OnlineGames(device, at_once, choose)
        self.sockets = SimulatedSockets(net, self._report, lambda url: url not in self.unreachable)

        async def run():
            urls = list(net.relays)
            self.courier = Courier(self.games, PlainSealer(), self.sockets, urls, lambda: "")
            await self.courier.run()

        self.task = net.loop.create_task(run())
        net.wait(0)
        if self.code:
            self.courier.show(self.code)
            net.loop.run_until_complete(self.games.open(self.code))

    def _report(self, what, url, frame):
        getattr(self.courier.relays, what)(*((url, frame) if frame else (url,)))

    def close_page(self):
        assert not self.task.done(), self.task.exception()
        self.task.cancel()
        self.net.wait(0)
        self.task = None

    def cut_off_from(self, urls):
        self.unreachable = set(urls)
        for url in self.unreachable & self.sockets.lines.keys():
            self.sockets.lines[url].drop()

    @property
    def session(self):
        return self.games.sessions.get(self.code)

    @property
    def link(self):
        return self.session.envelope().to_text()

    def open_link(self, link):
        receiving = self.games.receive(Envelope.from_text(link))
        session, is_news = self.net.loop.run_until_complete(receiving)
        self.code = session.saved.code
        self.courier.show(self.code)
        if is_news:
            self.courier.pass_on(session)

    def move(self, level="medium"):
        view = self.session.view
        self.session.decide(BOTS[level](view.game), view.board.history)


class Network:
    def __init__(self, seed=1, relays=3, loop=None):
        self.random, self.loop, self.phones = random.Random(seed), loop or VirtualLoop(), []
        self.relays = {f"fake:{n}": SimulatedRelay(self.now) for n in range(relays)}
        self.latency, self.jitter, self.loss, self.slept = 0.04, 0, 0, 0

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for phone in self.phones:
            if phone.task:
                phone.close_page()
        self.loop.close()

    def now(self):
        return EPOCH + self.slept + self.loop.time()

    def wait(self, seconds):
        self.loop.run_until_complete(asyncio.sleep(seconds or 0.001))

    def wait_until(self, condition, at_most=100):
        """Returns how many seconds that took."""
        began = self.loop.time()
        while not condition():
            assert self.loop.time() - began < at_most
            self.wait(0.05)
        return self.loop.time() - began

    def phone(self, name):
        self.phones.append(Phone(self, name))
        return self.phones[-1]

    def game(self, people=2, seats=None, rules="base=standard&target=1500"):
        """People at a game that has just begun. Only the invitation went by link."""
        host, *guests = phones = [self.phone(name) for name in NAMES[:people]]
        terms = Terms(rules, seats or people, "medium")
        host.code = host.games.host(host.name, terms).saved.code
        for guest in guests:
            guest.open_link(host.link)
            guest.session.join(guest.name)
        self.wait_until(lambda: len(host.session.view.people) == people)
        host.session.start([phone.session.saved.me for phone in phones])
        self.wait_until(lambda: all(phone.session.is_playing for phone in phones))
        return phones
