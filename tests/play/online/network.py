"""Real sessions on a simulated network: its relays, sockets, signatures and clock are fakes."""

import asyncio
import heapq
import json
import random
from hashlib import sha256
from itertools import count

from farkle import Rules
from farkle.play.online.board import Board
from farkle.play.online.chain import Chain
from farkle.play.online.code import code_for
from farkle.play.online.computers import PLAY
from farkle.play.online.message import PROTOCOL, Hello, Message, Terms
from farkle.play.online.proof import record_of
from farkle.play.online.relays import KIND
from farkle.play.online.session import Saved, Session, Surroundings
from farkle.play.storage.keys import StorageError
from farkle.strategy.bots import BOTS
from farkle.strategy.choice import choices

SHORT = Rules.from_dict({"target": 1000})
NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo"]
STEP = 0.5


def digest(*parts):
    return sha256(" ".join(map(str, parts)).encode()).hexdigest()


def vouched(friend, key, proof):
    return proof == digest(friend, key) * 2


def seal(secret, text, created_at):
    key = digest(secret)
    event_id = digest(key, created_at, text)
    event = {"id": event_id, "pubkey": key, "created_at": created_at, "kind": KIND, "tags": []}
    return json.dumps({**event, "content": text, "sig": digest("signed", event_id)})


def is_signed(event):
    event_id = digest(event["pubkey"], event["created_at"], event["content"])
    return (event["id"], event["sig"]) == (event_id, digest("signed", event_id))


class StandInRoom:
    tag = "room"

    async def seal(self, secret, text, created_at):
        return seal(secret, text, created_at)

    async def open(self, event):
        fields = json.loads(event)
        return (fields["pubkey"], fields["content"]) if is_signed(fields) else None


async def at_once(work):
    for _ in work:
        pass


def introduce(name, secret, code="", terms=None, version=PROTOCOL):
    key, friend = digest(secret), digest("lasting", name)
    hello = Hello(name, Chain.from_secret(secret)[0], friend, digest(friend, key) * 2, terms)
    code = code or code_for(key, terms.nonce)
    return Saved(
        code, secret, key, "2026-01-01T00:00:00Z", Message(hello, version=version).to_text()
    )


class SimulatedRelay:
    """Its `mood` is up, dead (refuses connections) or mute (takes them and never answers).

    With `refusal` it turns every event away in those words, and with `shadow` it says yes and
    drops them. `a_minute` limits each address. It ignores a request that repeats an open one, and
    refuses an event that is 900 s ahead or has expired.
    """

    def __init__(self, net, url):
        self.net, self.url, self.mood = net, url, "up"
        self.events, self.listeners, self.taken = {}, {}, []
        self.a_minute, self.refusal, self.shadow, self.offered = None, "", False, 0

    def restart(self, mood="up"):
        self.mood, self.events, self.listeners = mood, {}, {}
        for device in self.net.devices:
            if device.lines.pop(self.url, None):
                device.session.relays.closed(self.url)

    def take(self, device, frame):
        if self.mood != "up":
            return
        verb, body, *_ = json.loads(frame)
        if verb == "CLOSE":
            self.listeners.pop(device, None)
            return
        if verb == "REQ":
            if self.listeners.get(device) is device.lines[self.url]:
                return
            self.listeners[device] = device.lines[self.url]
            for event in self.events.values():
                device.hear(self.url, ["EVENT", "board", event])
            device.hear(self.url, ["EOSE", "board"])
            return
        self.offered += 1
        if why := self._why_not(device, body):
            device.hear(self.url, ["OK", body["id"], False, why])
            return
        self.taken.append((device, self.net.now))
        old = self.events.get(body["pubkey"])
        known = old is not None and old["id"] == body["id"]
        device.hear(self.url, ["OK", body["id"], True, "duplicate: have it" if known else ""])
        if not self.shadow and (old is None or old["created_at"] < body["created_at"]):
            self.events[body["pubkey"]] = body
            for listener in self.listeners:
                listener.hear(self.url, ["EVENT", "board", body])

    def _why_not(self, device, event):
        now = self.net.now
        if event["created_at"] > now + 900:
            return "invalid: created_at too late"
        if event["created_at"] < now - 2 * 86_400:
            return "invalid: event expired"
        recent = sum(who.address == device.address and when > now - 60 for who, when in self.taken)
        too_many = self.a_minute is not None and recent >= self.a_minute
        return self.refusal or ("rate-limited: slow down" if too_many else "")


class SimulatedDevice:
    """A person's tab, and its sockets. While it is not `online`, nothing gets in or out."""

    def __init__(self, net, saved):
        self.net, self.key, self.secret = net, saved.key, saved.secret
        self.stored, self.online, self.task = saved.to_text(), True, None
        self.on_change, self.full = lambda: None, False
        self.address, self.clock_error = saved.key, 0
        self.reload()

    def reload(self):
        if self.task:
            self.task.cancel()
        self.lines, net = {}, self.net
        around = Surroundings(
            StandInRoom(), list(net.relays), self, vouched, self._clock, self._save, at_once
        )
        self.session = Session(Saved.from_text(self.stored), around)
        self.session.on_change = self._changed
        self.task = net.loop.create_task(self.session.run())
        net.settle()

    def _clock(self):
        return self.net.now + self.clock_error

    def _changed(self):
        self.on_change()

    def _save(self, saved):
        if self.full:
            raise StorageError
        self.stored = json.dumps({"format": 1, **vars(saved)})

    @property
    def board(self):
        return self.session.board

    @property
    def game(self):
        return self.board.round.game

    def record(self):
        return record_of(self.board, self.board.round, ["Ada", "Bot", "Cog"], "2026-01-01")

    def state(self):
        board = self.board
        return board.phase, board.round, board.mine, board.my_move, board.awaited, board.rewriter

    def do(self, action, *arguments):
        self.session.act(lambda board: action(board, *arguments))
        self.net.settle()

    def sign(self, message):
        """An event from this key, whatever it says."""
        self.session.saved.sent_at += 1
        text = message if isinstance(message, str) else message.to_text()
        return seal(self.secret, text, self.session.saved.sent_at)

    def give(self, event):
        """Deliver an event to this device alone."""
        self.session.relays.heard(next(iter(self.net.relays)), f'["EVENT","board",{event}]')
        self.net.settle()

    def hears_from(self, *others):
        for other in others:
            self.give(other.sign(other.board.mine))

    def open(self, url):
        line = self.lines[url] = object()

        def connect():
            if self.lines.get(url) is not line:
                return
            if self.online and self.net.relays[url].mood != "dead":
                self.session.relays.opened(url)
            else:
                self.close(url)
                self.session.relays.closed(url)

        self.net.later(0, connect)

    def close(self, url):
        self.lines.pop(url, None)

    def send(self, url, frame):
        self._carry(url, lambda: self.net.relays[url].take(self, frame))

    def hear(self, url, frame):
        self._carry(url, lambda: self.session.relays.heard(url, json.dumps(frame)))

    def _carry(self, url, arrive):
        if self.online and (line := self.lines.get(url)):
            self.net.carry(lambda: self.online and self.lines.get(url) is line and arrive(), line)


class Network:
    """Frames are lost, doubled and delayed (so reordered) at these rates.

    With `in_order`, no frame overtakes another on its connection, as on a real WebSocket.
    """

    def __init__(self, seed=0, relays=2, loss=0.0, doubling=0.0, delay=0.0, in_order=False):
        self.version, self.play = PROTOCOL, PLAY  # Of the boards that are created.
        self.in_order, self._clear_at = in_order, {}
        self.seed, self.rng, self.now = seed, random.Random(seed), 1_800_000_000.0
        self.loss, self.doubling, self.delay = loss, doubling, delay
        self.relays = {
            url: SimulatedRelay(self, url) for url in (f"fake:{n}" for n in range(relays))
        }
        self.devices, self._due, self._order = [], [], count()
        self.loop = asyncio.new_event_loop()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for device in self.devices:
            device.task.cancel()
        self.loop.run_until_complete(asyncio.sleep(0))
        self.loop.close()

    def create(self, seats, rules=SHORT, level="easy"):
        return self.join(
            terms=Terms(digest(self.seed)[:32], rules.to_dict(), seats, level, self.play)
        )

    def join(self, terms=None, code=""):
        name = NAMES[len(self.devices)]
        code = code or ("" if terms else self.devices[0].board.code)
        version = self.version if terms else PROTOCOL
        saved = introduce(name, digest(self.seed, name), code, terms, version)
        self.devices.append(SimulatedDevice(self, saved))
        return self.devices[-1]

    def start(self, people, seats=None, rules=SHORT, level="easy"):
        """The devices, by seat, with the first throw to be made."""
        creator = self.create(seats or people, rules, level)
        for _ in range(people - 1):
            self.join()
            self.until(lambda: len(creator.board.roster) == len(self.devices))
        creator.do(Board.start)
        self.until(lambda: all(d.board.round and d.board.round.number > 1 for d in self.devices))
        return list(self.devices)

    def later(self, delay, action):
        heapq.heappush(self._due, (self.now + delay, next(self._order), action))

    def carry(self, arrive, line):
        for _ in range(1 + (self.rng.random() < self.doubling)):
            if self.rng.random() >= self.loss:
                wait = self.rng.random() * self.delay
                if self.in_order:
                    wait = max(wait, self._clear_at.get(line, 0) - self.now + 1e-6)
                    self._clear_at[line] = self.now + wait
                self.later(wait, arrive)

    def settle(self):
        """Let every session do its work. The fakes never wait, so one turn of the loop does."""
        self.loop.call_soon(self.loop.stop)
        self.loop.run_forever()
        for device in self.devices:
            if device.task.done():
                device.task.result()

    def step(self, seconds=STEP):
        self.now += seconds
        for device in self.devices:
            device.session.tick()
        while self._due and self._due[0][0] <= self.now:
            while self._due and self._due[0][0] <= self.now:
                heapq.heappop(self._due)[2]()
            self.settle()

    def wait(self, seconds):
        for _ in range(int(seconds / STEP)):
            self.step()

    def until(self, done, each=lambda: None, within=20_000):
        deadline = self.now + within
        while not done():
            assert self.now < deadline, [(d.board.phase, d.board.awaited) for d in self.devices]
            each()
            self.step()

    def move(self):
        """Whoever is up moves: mostly sensibly, so that games are short."""
        for device in self.devices:
            if device.board.my_move:
                game, wild = device.game, self.rng.random() < 0.2
                choice = self.rng.choice(choices(game)) if wild else BOTS["easy"](game)
                device.do(Board.decide, choice)

    def finish(self, devices=None):
        devices = devices or self.devices
        self.until(lambda: all(d.board.phase != "playing" for d in devices), self.move)

    def cut(self, *devices):
        for device in devices or self.devices:
            device.online = False

    def mend(self, *devices):
        for device in devices or self.devices:
            device.online = True
            device.session.relays.wake()


def assert_one_game(devices):
    """Of any two devices, one's game is the beginning of the other's."""
    games = sorted((d.game.events for d in devices if d.board.round), key=len)
    assert all(games[-1][: len(events)] == events for events in games)


def assert_same_end(devices, phase="over"):
    assert [device.board.phase for device in devices] == [phase] * len(devices)
    assert all(device.board.round == devices[0].board.round for device in devices)
