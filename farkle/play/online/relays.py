"""Keeping this device's events on several relays, any of which may be slow, strict, empty or gone.

A relay knows a game only by its tag. An event counts as delivered when a relay sends it back or
says `duplicate:`, because some relays say yes and then drop it.
"""

import json
import re
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Protocol, cast

KIND, SIGNAL_KIND = 36417, 26417
"""Nostr's kinds: for a copy of a game, which replaces its sender's last, and for a signal."""
LARGEST_EVENT = 64_000
_FIRST_COPIES = 2
_SPREAD_AFTER = 15
_ANSWER_WITHIN, _CONNECT_WITHIN = 2, 10
_PROBE_AFTER = 25
_LONGEST_RECONNECT, _FIRST_BACK_OFF, _LONGEST_BACK_OFF = 15, 5, 60
_LONGEST_RATE_WAIT = 30
"""Some relays count refused events against the rate, so the waits between tries must grow."""
_SPARING_FOR = 120
"""The seconds after a relay has complained of the rate, in which less is sent."""
_MOST_AT_ONCE = 4
"""The events that may await one relay's answer. A visit may have twenty to send again."""
_FINAL_REFUSALS = ("blocked:", "restricted:", "banned:", "pow:", "auth-required:")
_ABOUT_THE_TIME = re.compile("created.at|creation|timestamp|future|too (late|early|old)|expired")


class Sockets(Protocol):
    """The WebSockets, by URL. They report to `Relays.opened`, `closed` and `heard`."""

    def open(self, url: str) -> None:
        """Connect, in place of any earlier connection."""

    def send(self, url: str, frame: str) -> None:
        """Send a frame, if connected."""

    def close(self, url: str) -> None:
        """Disconnect without reporting it."""


def _short_int(digits: str) -> int:
    return int(digits[:20])  # Python refuses thousands of digits.


class _Outgoing(NamedTuple):
    id: str
    event: str
    spread_at: float
    """When it goes to every relay, and not only to the first few."""


@dataclass
class _Relay:
    url: str
    state: str = "down"
    """One of: down, opening, asking (waiting for its stored events) or up."""
    due: float = 0
    """When to reconnect, or to probe."""
    deadline: float | None = None
    """When an unanswered connection or probe is given up."""
    failures: int = 0
    back_off: float = 0
    quiet_until: float = 0
    has: set[str] = field(default_factory=set)
    """This device's events that it has sent back."""
    listed: set[str] = field(default_factory=set)
    """Those among them that it has sent since it was last asked."""
    sent: dict[str, float] = field(default_factory=dict)
    refuses: bool = False
    """It will never take this device's events."""
    doubted: bool = False
    """The last event that was sent to it did not come back."""


class Relays:
    """The connections to the relays, which are open only while some game is followed.

    `on_event` is given each event from elsewhere, and whether it has only just been sent. The
    clock must never go back.
    """

    def __init__(
        self,
        urls: Sequence[str],
        sockets: Sockets,
        clock: Callable[[], float],
        on_event: Callable[[dict[str, Any], bool], None],
    ) -> None:
        self._urls, self._sockets, self._clock, self._on_event = urls, sockets, clock, on_event
        self._relays: dict[str, _Relay] = {}
        self._rotation: list[_Relay] = []
        self._tags: frozenset[str] = frozenset()
        self._mine: dict[str, _Outgoing] = {}
        self._mistimed: set[str] = set()
        self._sparing_until = float("-inf")

    @property
    def connected(self) -> int:
        """How many relays have answered with what they hold, and have not turned us away."""
        return sum(relay.state == "up" and not relay.refuses for relay in self._rotation)

    @property
    def all_tried(self) -> bool:
        """Whether every relay has either answered or failed."""
        return all(relay.state == "up" or relay.failures for relay in self._rotation)

    @property
    def is_sparing(self) -> bool:
        """Whether a relay has lately complained of the rate."""
        return self._clock() < self._sparing_until

    def is_delivered(self, tag: str) -> bool:
        """Whether some relay holds this device's latest event for a game, if there is one."""
        mine = self._mine.get(tag)
        return mine is None or any(mine.id in relay.has for relay in self._rotation)

    def trouble(self, tag: str) -> str:
        """Why relays that answer do not hold a game: "clock", "refused", "not_kept", or ""."""
        mine = self._mine.get(tag)
        answering = [relay for relay in self._rotation if relay.state == "up" or relay.refuses]
        if mine is None or not answering or self.is_delivered(tag):
            return ""
        if mine.id in self._mistimed:
            return "clock"
        if all(relay.refuses for relay in answering):
            return "refused"
        return "not_kept" if all(relay.doubted or relay.refuses for relay in answering) else ""

    def reach(self, tag: str) -> str:
        """How the relays serve a game: "connected", "connecting", "offline" or their `trouble`."""
        state = "connected" if self.connected else "offline" if self.all_tried else "connecting"
        return self.trouble(tag) or state

    def follow(self, tags: Collection[str]) -> None:
        """Listen for these games from now on. With none, disconnect."""
        is_wider, self._tags = not self._tags.issuperset(tags), frozenset(tags)
        self._mine = {tag: mine for tag, mine in self._mine.items() if tag in tags}
        if not tags:
            for url in self._relays:
                self._sockets.close(url)
            self._relays, self._rotation = {}, []
        elif not self._relays:
            self._relays = {url: _Relay(url) for url in self._urls}
            self._rotation = list(self._relays.values())
        for relay in self._rotation:
            if is_wider and relay.state in ("asking", "up"):
                relay.state = "asking"
                self._call(relay)

    def publish(self, tag: str, event: str, *, everywhere: bool) -> None:
        """Keep an event on the relays, in place of the last for its game.

        To spare their rate limits, one that will soon be replaced goes first to only two.
        """
        spread_at = self._clock() + (0 if everywhere else _SPREAD_AFTER)
        mine = _Outgoing(json.loads(event)["id"], event, spread_at)
        self._mine = {tag: mine} | self._mine | {tag: mine}  # The latest is sent first.
        self._send()

    def signal(self, event: str) -> None:
        """Send an event that matters only now, if a relay can spare the room."""
        for relay in [] if self.is_sparing else [*filter(self._is_ready, self._rotation)][:1]:
            self._sockets.send(relay.url, f'["EVENT",{event}]')
            self._put_last(relay)

    def tick(self) -> None:
        """Reconnect, probe and resend whatever is due. Call this about twice a second."""
        now = self._clock()
        for relay in self._rotation.copy():
            if relay.deadline is not None and now >= relay.deadline:
                self._sockets.close(relay.url)
                self.closed(relay.url)
            elif relay.deadline is None and now >= relay.due:
                self._call(relay)
            relay.doubted |= any(now - when >= _ANSWER_WITHIN for when in relay.sent.values())
            if any(now - when > _CONNECT_WITHIN for when in relay.sent.values()):
                relay.sent.clear()
                self._back_off(relay)
        self._send()

    def wake(self) -> None:
        """Check every connection at once, after the device was asleep or offline."""
        for relay in self._rotation:
            relay.due = 0
        self.tick()

    # From the sockets

    def reported(self, what: str, url: str, frame: str) -> None:
        """Handle what a socket reports: "opened", "closed", or a frame that it has "heard"."""
        if what == "heard":
            self.heard(url, frame)
        else:
            (self.opened if what == "opened" else self.closed)(url)

    def opened(self, url: str) -> None:
        """Handle a connection that has opened."""
        if relay := self._relays.get(url):
            relay.state = "asking"
            self._ask(relay)

    def closed(self, url: str) -> None:
        """Handle a connection that failed or ended."""
        if relay := self._relays.get(url):
            relay.state, relay.deadline = "down", None
            relay.due = self._clock() + min(_LONGEST_RECONNECT, 2 ** min(relay.failures, 5) / 2)
            relay.failures += 1
            relay.has.clear()
            relay.sent.clear()

    def heard(self, url: str, frame: str) -> None:
        """Handle a frame from a relay, which is trusted no more than a stranger."""
        relay = self._relays.get(url)
        if relay and len(frame) <= LARGEST_EVENT + 100:
            with suppress(json.JSONDecodeError, RecursionError):
                self._heed(relay, json.loads(frame, parse_int=_short_int))

    def _heed(self, relay: _Relay, frame: object) -> None:
        match frame:
            case ["EVENT", "games", {"id": str(event_id)} as event]:
                if not self._note(relay, event_id):
                    self._on_event(cast(dict[str, Any], event), relay.state == "up")
            case ["EOSE", "games"]:
                relay.state, relay.failures = "up", 0
                relay.has &= relay.listed
                relay.deadline, relay.due = None, self._clock() + _PROBE_AFTER
                self._send()
            case ["OK", str(event_id), bool(accepted), *words]:
                self._answered(relay, event_id, accepted, str(words[0]) if words else "")
            case ["CLOSED", "games", *words]:
                relay.refuses |= bool(words) and str(words[0]).startswith(_FINAL_REFUSALS)
                self._sockets.close(relay.url)
                self.closed(relay.url)

    def _call(self, relay: _Relay) -> None:
        if relay.state == "down":
            relay.state, relay.deadline = "opening", self._clock() + _CONNECT_WITHIN
            self._sockets.open(relay.url)
        else:
            # Some relays ignore a request that repeats an open one.
            self._sockets.send(relay.url, '["CLOSE","games"]')
            self._ask(relay)

    def _ask(self, relay: _Relay) -> None:
        """Subscribe, or subscribe again: that both probes the line and shows what is lost."""
        relay.listed.clear()
        relay.deadline = self._clock() + _CONNECT_WITHIN
        wanted = {"kinds": [KIND, SIGNAL_KIND], "#d": sorted(self._tags), "limit": 500}
        self._sockets.send(relay.url, json.dumps(["REQ", "games", wanted]))

    def _note(self, relay: _Relay, event_id: str) -> bool:
        """Note that a relay holds an event, and return whether it is one of this device's."""
        was_sent = relay.sent.pop(event_id, None) is not None
        if was_sent:
            relay.back_off, relay.doubted = 0, False
        is_latest = any(mine.id == event_id for mine in self._mine.values())
        if is_latest:
            relay.has.add(event_id)
            relay.listed.add(event_id)
        return was_sent or is_latest

    def _answered(self, relay: _Relay, event_id: str, accepted: bool, why: str) -> None:
        if why.startswith("rate-limited:"):
            self._sparing_until = self._clock() + _SPARING_FOR
        if why.startswith("duplicate:"):
            self._note(relay, event_id)
        if accepted or relay.sent.pop(event_id, None) is None:
            return
        relay.refuses |= why.startswith(_FINAL_REFUSALS)
        if why.startswith("rate-limited:"):
            self._back_off(relay, _LONGEST_RATE_WAIT)
        elif any(mine.id == event_id for mine in self._mine.values()):
            # The refusal of an event that has since been replaced is no reason to wait.
            self._mistimed.update([event_id] if _ABOUT_THE_TIME.search(why.lower()) else [])
            relay.doubted = True
            self._back_off(relay)
        self._send()

    def _back_off(self, relay: _Relay, longest: float = _LONGEST_BACK_OFF) -> None:
        relay.back_off = min(longest, 2 * relay.back_off or _FIRST_BACK_OFF)
        relay.quiet_until = self._clock() + relay.back_off

    def _is_ready(self, relay: _Relay) -> bool:
        is_free = len(relay.sent) < _MOST_AT_ONCE and self._clock() >= relay.quiet_until
        return relay.state == "up" and is_free and not relay.refuses

    def _put_last(self, relay: _Relay) -> None:
        self._rotation.remove(relay)
        self._rotation.append(relay)

    def _send(self) -> None:
        now = self._clock()
        for mine in self._mine.values():
            wanted = 1 if self.is_sparing else _FIRST_COPIES
            copies = sum(
                mine.id in relay.has or now - relay.sent.get(mine.id, -1e9) < _ANSWER_WITHIN
                for relay in self._rotation
            )
            for relay in sorted(self._rotation, key=lambda each: each.doubted):
                lacks_it = mine.id not in relay.has and mine.id not in relay.sent
                if (
                    lacks_it
                    and self._is_ready(relay)
                    and (copies < wanted or now >= mine.spread_at)
                ):
                    relay.sent[mine.id] = now
                    self._sockets.send(relay.url, f'["EVENT",{mine.event}]')
                    self._put_last(relay)
                    copies += 1
