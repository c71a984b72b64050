"""Relays in plain Python, and the `FakeTransport` by which a fake browser reaches them."""

import json

from play.online import network

from farkle.ui.core.transport import Unreachable

LATENCY = 0.02


class FakeRelay:
    """It keeps each key's latest event in each room, and refuses new ones while `refusing`."""

    def __init__(self):
        self.up, self.refusing, self.refused = True, False, 0
        self.refusal = "rate-limited: slow down"
        self.events, self.lines = {}, []

    def stop(self):
        self.up, self.events = False, {}
        for line in self.lines.copy():
            line.drop()

    def start(self):
        self.up = True

    def take(self, line, frame):
        verb, body, *rest = json.loads(frame)
        if verb == "REQ":
            (line.tag,) = rest[0]["#d"]
            for (tag, _), event in self.events.items():
                if tag == line.tag:
                    line.hear(["EVENT", "board", event])
            line.hear(["EOSE", "board"])
        elif verb == "CLOSE":
            line.tag = None
        elif self.refusing:
            self.refused += 1
            line.hear(["OK", body["id"], False, self.refusal])
        else:
            line.hear(["OK", body["id"], True, ""])
            self.publish(body)

    def publish(self, event):
        tag = dict(event["tags"]).get("d")
        old = self.events.get((tag, event["pubkey"]))
        if old is None or old["created_at"] < event["created_at"]:
            self.events[tag, event["pubkey"]] = event
            for line in self.lines:
                if line.tag == tag:
                    line.hear(["EVENT", "board", event])


class FakeLine:
    """One socket."""

    def __init__(self, tab, relay, report):
        self.tab, self.relay, self._report, self.tag = tab, relay, report, None
        relay.lines.append(self)
        self._later(self._connect)

    def _later(self, action):
        def arrive():
            if self in self.relay.lines and self.tab in self.tab.device.tabs:
                self.tab.tasks.run(action)

        self.tab.device.loop.call_later(LATENCY, arrive)

    def _connect(self):
        if self.relay.up and self.tab.device not in self.tab.device.network.offline:
            self._report("opened", "")
        else:
            self.drop()

    def send(self, frame):
        self._later(lambda: self.relay.take(self, frame))

    def hear(self, frame):
        self._later(lambda: self._report("heard", json.dumps(frame)))

    def close(self):
        if self in self.relay.lines:
            self.relay.lines.remove(self)

    def drop(self):
        self.close()
        self._report("closed", "")


class FakeSockets:
    def __init__(self, tab, report):
        self._tab, self._report, self._lines = tab, report, {}

    def open(self, url):
        self.close(url)
        relay = self._tab.device.network.relays[url]
        self._lines[url] = FakeLine(
            self._tab, relay, lambda what, data: self._report(what, url, data)
        )

    def send(self, url, frame):
        self._lines[url].send(frame)

    def close(self, url):
        if url in self._lines:
            self._lines.pop(url).close()

    def release(self):
        assert not self._lines


def event_for(code, secret, text, created_at):
    return json.loads(network.seal(secret, text, created_at)) | {"tags": [["d", code]]}


class FakeRoom(network.StandInRoom):
    def __init__(self, tab, code):
        self._tab, self.tag = tab, code

    async def seal(self, secret, text, created_at):
        if self._tab in self._tab.device.network.cannot_seal:
            raise RuntimeError("broken")
        return json.dumps(event_for(self.tag, secret, text, created_at))


class FakeTransport:
    public_key = staticmethod(network.digest)
    vouched = staticmethod(network.vouched)

    def __init__(self, tab):
        self._tab, self._network = tab, tab.device.network

    def vouch(self, secret, key):
        return network.digest(network.digest(secret), key) * 2

    def qr_image(self, text):
        return f"qr:{text}"

    async def relay_urls(self):
        self._network.check(self._tab)
        return list(self._network.relays)

    async def enter_room(self, code):
        self._network.codes.add(code)
        return FakeRoom(self._tab, code)

    def sockets(self, report):
        return FakeSockets(self._tab, report)

    def watch(self, woken, stored):
        self._network.wakers.append((self._tab, woken))
        self._tab.storage_watchers.append(stored)


class FakeNetwork:
    """Two relays. While `failure` is a reason, nothing can be loaded."""

    def __init__(self):
        self.relays = {f"fake:{n}": FakeRelay() for n in range(2)}
        self.failure, self.loads = None, 0
        self.offline, self.cannot_seal, self.codes, self.wakers = set(), set(), set(), []

    def check(self, tab):
        if self.failure or tab.device in self.offline:
            raise Unreachable(self.failure or "offline")

    def transport_for(self, tab):
        self.loads += 1
        self.check(tab)
        return FakeTransport(tab)

    def lines_of(self, tab):
        return [line for each in self.relays.values() for line in each.lines if line.tab is tab]

    def cut(self, tab):
        self.offline.add(tab.device)
        for line in self.lines_of(tab):
            line.drop()

    def mend(self, tab):
        self.offline.remove(tab.device)
        for each, woken in self.wakers:
            if each is tab:
                woken()
