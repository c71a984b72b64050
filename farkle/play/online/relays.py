"""The connections to Nostr relays: servers that store signed events and pass them on.

Each player's latest event is kept on several, since any may be slow, refuse it, lose it or be down.
To probe a relay is to subscribe again, which shows that it is alive and which events it still has.
"""

import json
import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

KIND = 36417
"""The Nostr kind of our events. Of this kind, a relay keeps only a key's latest on each board."""
LARGEST_EVENT = 64_000
"""In characters."""

_FIRST_COPIES = 2
"""How many relays a new event is sent to at once."""
_SPREAD_MINE, _SPREAD_THEIRS = 15, 30
"""Seconds without news, after which our event, and then the others', goes to every relay."""
_ANSWER_WITHIN = 2
"""Seconds for a relay to send our event back, before another relay is tried."""
_CONNECT_WITHIN = 10
"""Seconds after which an unanswered connection, subscription or upload has failed."""
_PROBE_AFTER = 25
"""Seconds between probes of a relay."""
_LONGEST_RECONNECT = 15
"""The most seconds between attempts to connect."""
_FIRST_BACK_OFF, _LONGEST_BACK_OFF = 5, 60
"""Seconds without uploads to a relay after one has failed. Each further failure doubles them."""
_LONGEST_RATE_WAIT = 30
"""The longest back-off after a rate limit. Some relays reset it only after a pause in uploads."""
_SPARING_FOR = 120
"""Seconds after hitting a rate limit, during which fewer copies are sent."""
_FINAL_REFUSALS = ("blocked:", "restricted:", "banned:", "pow:", "auth-required:")
"""How a refusal begins when trying again would not help."""
_ABOUT_THE_TIME = re.compile("created.at|creation|timestamp|future|too (late|early|old)|expired")
"""Matches a refusal that blames the event's time, and so this device's clock."""

_FIELDS = ("id", "pubkey", "created_at", "kind", "tags", "content", "sig")


def bare_event(event: str) -> str | None:
    """A Nostr event with only its standard fields, or None if it is malformed or too large.

    Other fields are not signed, so anybody could have added them.
    """
    try:
        fields = json.loads(event) if len(event) <= LARGEST_EVENT else {}
        bare = json.dumps({name: fields[name] for name in _FIELDS}, separators=(",", ":"))
        return bare if isinstance(fields["id"], str) and len(bare) <= LARGEST_EVENT else None
    except (ValueError, TypeError, LookupError, RecursionError):
        return None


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


class _Held(NamedTuple):
    """An event to keep on the relays: its id and its JSON."""

    id: str
    event: str


@dataclass
class _Relay:
    """What is known of one relay."""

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
    """When its back-off ends."""
    has: set[str] = field(default_factory=set)
    """The ids of events that it has sent us. Only that proves that it has stored them."""
    listed: set[str] = field(default_factory=set)
    """Those of `has` that it has sent since the last probe."""
    sent: dict[str, float] = field(default_factory=dict)
    """When each unanswered upload was made, by the event's id."""
    refuses: bool = False
    """It will never take an event of this game."""
    doubted: bool = False
    """The last upload did not come back in time, so other relays are tried first."""


class Relays:
    """The connections to a board's relays.

    It listens on all of them. To stay within their rate limits, a new event goes first to only two,
    taken in rotation, or to one if a limit was hit lately.
    """

    def __init__(
        self,
        urls: Sequence[str],
        tag: str,
        sockets: Sockets,
        clock: Callable[[], float],
        on_event: Callable[[str], None],
    ) -> None:
        self._relays = {url: _Relay(url) for url in urls}
        self._request = json.dumps(["REQ", "board", {"kinds": [KIND], "#d": [tag], "limit": 64}])
        self._sockets, self._clock, self._on_event = sockets, clock, on_event
        self._held: dict[str, _Held] = {}
        self._mine: _Held | None = None
        self._rotation = list(self._relays.values())
        self._ticked = self._changed_at = clock()
        self._sparing_until = 0.0
        self._mistimed: str | None = None

    @property
    def connected(self) -> int:
        """How many relays have answered with what they hold, and have not turned us away."""
        return sum(relay.state == "up" and not relay.refuses for relay in self._relays.values())

    @property
    def all_tried(self) -> bool:
        """Whether every relay has either answered or failed."""
        return all(relay.state == "up" or relay.failures for relay in self._relays.values())

    @property
    def delivered(self) -> bool:
        """Whether some relay has the latest of one's own events."""
        mine = self._mine
        return mine is None or any(mine.id in relay.has for relay in self._relays.values())

    @property
    def trouble(self) -> str:
        """Why the relays reject our events: "clock" or "refused". It is "" if they do not."""
        if self._mine and self._mine.id == self._mistimed and not self.delivered:
            return "clock"
        refused = not self.connected and any(relay.refuses for relay in self._relays.values())
        return "refused" if refused else ""

    def hold(self, key: str, event: str, *, mine: bool = False) -> None:
        """Keep a key's latest verified event on the relays."""
        self._held[key] = held = _Held(json.loads(event)["id"], event)
        self._changed_at = self._clock()
        if mine:
            self._mine = held
            self._send_first_copies()

    def tick(self) -> None:
        """Reconnect, probe and resend whatever is due. Call this about twice a second."""
        now = self._clock()
        if now < self._ticked:
            self._shift_timers(now - self._ticked)
        self._ticked = now
        # Every relay gets a copy only when the game stalls, as it would if an event were missed.
        quiet = (now - self._changed_at) / (2 if now < self._sparing_until else 1)
        spread = [
            held
            for held in self._held.values()
            if quiet >= (_SPREAD_MINE if held is self._mine else _SPREAD_THEIRS)
        ]
        for relay in self._relays.values():
            if relay.deadline is not None and now >= relay.deadline:
                self._sockets.close(relay.url)
                self.closed(relay.url)
            elif relay.deadline is None and now >= relay.due:
                self._call(relay)
            self._upload(relay, spread)
        self._send_first_copies()

    def wake(self) -> None:
        """Check every connection at once, after the device was asleep or offline."""
        for relay in self._relays.values():
            relay.due = 0
        self.tick()

    def stop(self) -> None:
        """Close every connection for good."""
        for url in self._relays:
            self._sockets.close(url)
        self._relays.clear()
        self._rotation.clear()

    # From the sockets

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
        """Handle a frame from a relay. It may be malformed or hostile."""
        relay = self._relays.get(url)
        if relay and len(frame) <= LARGEST_EVENT + 100:
            with suppress(json.JSONDecodeError, RecursionError):
                self._heed(relay, json.loads(frame, parse_int=_short_int))

    def _heed(self, relay: _Relay, frame: object) -> None:
        match frame:
            case ["EVENT", "board", {"id": str(event_id)} as event]:
                self._note(relay, event_id)
                if relay.sent.pop(event_id, None) is not None:
                    relay.back_off, relay.doubted = 0, False
                if all(held.id != event_id for held in self._held.values()):
                    self._on_event(json.dumps(event, separators=(",", ":")))
            case ["EOSE", "board"]:
                first, relay.state, relay.failures = relay.state != "up", "up", 0
                relay.has &= relay.listed
                relay.deadline, relay.due = None, self._clock() + _PROBE_AFTER
                self._upload(relay, list(self._held.values()) if first else [])
            case ["OK", str(event_id), bool(accepted), *words]:
                self._answered(relay, event_id, accepted, str(words[0]) if words else "")
            case ["CLOSED", "board", *words]:
                relay.refuses |= bool(words) and str(words[0]).startswith(_FINAL_REFUSALS)
                self._sockets.close(relay.url)
                self.closed(relay.url)

    def _shift_timers(self, seconds: float) -> None:
        """Move every timer back with a clock that was put back, so that none is delayed."""
        self._sparing_until += seconds
        self._changed_at += seconds
        for relay in self._relays.values():
            relay.due, relay.quiet_until = relay.due + seconds, relay.quiet_until + seconds
            relay.deadline = relay.deadline and relay.deadline + seconds
            relay.sent = {event: when + seconds for event, when in relay.sent.items()}

    def _call(self, relay: _Relay) -> None:
        if relay.state == "down":
            relay.state, relay.deadline = "opening", self._clock() + _CONNECT_WITHIN
            self._sockets.open(relay.url)
        else:
            # Some relays ignore a request that repeats an open one.
            self._sockets.send(relay.url, '["CLOSE","board"]')
            self._ask(relay)

    def _ask(self, relay: _Relay) -> None:
        """Subscribe to the board's events. The relay answers with all that it has."""
        relay.listed.clear()
        relay.deadline = self._clock() + _CONNECT_WITHIN
        self._sockets.send(relay.url, self._request)

    def _note(self, relay: _Relay, event_id: str) -> None:
        if len(relay.has) < 1_000 and len(event_id) <= 64:
            relay.has.add(event_id)
            relay.listed.add(event_id)

    def _answered(self, relay: _Relay, event_id: str, accepted: bool, why: str) -> None:
        # A relay may accept an event and then drop it, so only "duplicate:" proves that it has it.
        if (accepted and not why.startswith("duplicate:")) or event_id not in relay.sent:
            return
        del relay.sent[event_id]
        is_mine = self._mine is not None and event_id == self._mine.id
        outdated = not is_mine and ("replaced" in why or "newer" in why)
        if why.startswith("duplicate:") or outdated:
            self._note(relay, event_id)
            relay.back_off, relay.doubted = 0, False
            return
        relay.refuses |= why.startswith(_FINAL_REFUSALS)
        is_rate_limited = why.startswith("rate-limited:")
        if is_rate_limited:
            self._sparing_until = self._clock() + _SPARING_FOR
        elif is_mine and _ABOUT_THE_TIME.search(why.lower()):
            self._mistimed = event_id
        self._back_off(relay, _LONGEST_RATE_WAIT if is_rate_limited else _LONGEST_BACK_OFF)
        self._send_first_copies()

    def _back_off(self, relay: _Relay, longest: float = _LONGEST_BACK_OFF) -> None:
        relay.back_off = min(longest, 2 * relay.back_off or _FIRST_BACK_OFF)
        relay.quiet_until = self._clock() + relay.back_off

    def _upload(self, relay: _Relay, wanted: Sequence[_Held]) -> bool:
        """Send a relay the wanted events that it lacks, if it is ready. True if any were sent."""
        now = self._clock()
        if any(now - when > _CONNECT_WITHIN for when in relay.sent.values()):
            relay.sent.clear()
            self._back_off(relay)
        if relay.state != "up" or relay.refuses or now < relay.quiet_until:
            return False
        lacking = [
            held for held in wanted if held.id not in relay.has and held.id not in relay.sent
        ]
        for held in lacking:
            relay.sent[held.id] = now
            self._sockets.send(relay.url, f'["EVENT",{held.event}]')
        return bool(lacking)

    def _send_first_copies(self) -> None:
        """Upload our latest event until enough relays have it, or were just sent it."""
        mine, now = self._mine, self._clock()
        if mine is None:
            return
        for relay in self._rotation:
            relay.doubted |= any(now - when >= _ANSWER_WITHIN for when in relay.sent.values())
        copies = sum(
            mine.id in relay.has or now - relay.sent.get(mine.id, -1e9) < _ANSWER_WITHIN
            for relay in self._rotation
        )
        wanted = 1 if now < self._sparing_until else _FIRST_COPIES
        for relay in sorted(self._rotation, key=lambda each: each.doubted):
            if copies < wanted and self._upload(relay, [mine]):
                copies += 1
                self._rotation.remove(relay)
                self._rotation.append(relay)
