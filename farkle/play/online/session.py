"""One device's part in one online game: what its player may do, and how that is stored.

It knows no carrier. Whatever arrives goes to `receive`, and `envelope` is what to send.
"""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from farkle.engine.errors import IllegalMove
from farkle.play.online.absence import COVER, COVER_AFTER, GONE, GONE_AFTER
from farkle.play.online.board import step_for
from farkle.play.online.chain import LINKS, Chain
from farkle.play.online.duties import Duties
from farkle.play.online.envelope import Envelope
from farkle.play.online.logs import DeviceLog, Hello, Logs, Signer, Terms
from farkle.play.online.saved import ONLINE_GAMES, Saved
from farkle.play.online.view import GameView
from farkle.play.storage.shelf import Shelf
from farkle.play.table.match import timestamp
from farkle.strategy.choice import Choice

_own_chain = lru_cache(maxsize=4)(Chain.from_secret)


class Device(NamedTuple):
    """What a session needs of the device that it runs on."""

    shelf: Shelf
    signer: Signer
    clock: Callable[[], float]
    random_bytes: Callable[[int], bytes]


class Session:
    """A stored game. Every change is stored at once, and then `on_change` is called.

    After making one, run `view.updating()`. Then call `attend` after anything arrives, and
    several times a second while `is_busy`.
    """

    def __init__(self, saved: Saved, device: Device) -> None:
        """Raises FarkleError if the stored logs are damaged."""
        self.saved, self._device = saved, device
        self.logs = Logs.from_json(saved.logs)
        self.view = GameView(self.logs, lambda: saved.me)
        self.on_change: Callable[[bool], object] = lambda _: None
        """Told whether the change is this device's own, and so must be sent."""
        self.is_connected = False
        """Set this while the other devices could hear this one at once."""
        self._stored = saved.to_text()
        self._duties = Duties(self.view, saved, device.clock)

    @classmethod
    def host(cls, device: Device, name: str, terms: Terms, was: int | None = None) -> "Session":
        """A new game, which others can join."""
        secret, hello = _introduction(device, name, terms=terms, was=was)
        logs = Logs(hello)
        logs.append(DeviceLog(hello), [], secret, device.signer)
        return cls._first_seen(device, logs, secret, hello.id)

    @classmethod
    def watch(cls, device: Device, envelope: Envelope) -> "Session":
        """A game that this device has not seen before. Raises FarkleError."""
        logs = Logs(envelope.logs.host)
        logs.merge(envelope.logs, device.signer)
        session = cls._first_seen(device, logs)
        session.receive(envelope)
        return session

    @classmethod
    def _first_seen(cls, device: Device, logs: Logs, secret: str = "", me: str = "") -> "Session":
        now = device.clock()
        session = cls(Saved(logs.code, logs.to_json(), timestamp(now), secret, me, now), device)
        session._changed(is_own=False)
        return session

    # What this device's player sees

    @property
    def seat(self) -> int | None:
        """This device's seat. There is none before the start, or for a watcher."""
        return self.view.board.seat_of(self.saved.me, self.logs)

    @property
    def is_host(self) -> bool:
        """Whether this device created the game."""
        return self.saved.me == self.logs.host.id

    @property
    def is_playing(self) -> bool:
        """Whether this device has a seat in a game that goes on, and has not left."""
        seat = self.seat
        return self.view.phase == "playing" and seat is not None and seat not in self.view.left

    @property
    def my_move(self) -> bool:
        """Whether the game waits for this device's player to choose."""
        return (
            self.is_playing and self.view.game.seat == self.seat and self.view.board.asked is None
        )

    @property
    def waited(self) -> float:
        """The seconds for which the game has stood as it does."""
        return max(0.0, self._device.clock() - self.saved.waiting_since)

    def may_vote(self, kind: str) -> bool:
        """Whether this device may cast a COVER or GONE vote on the person who is up."""
        return bool(self._subjects(kind))

    def _subjects(self, kind: str) -> list[int]:
        """Whom a vote would be on: the person who is up, or else those who have ignored that."""
        absences, up, seat = self.view.absences, self.view.game.seat, self.seat
        wait = COVER_AFTER if kind == COVER else GONE_AFTER
        if not self.is_playing or up == seat or absences.is_computers(up) or self.waited < wait:
            return []
        voters, electors = absences.voters(kind, up), absences.electors(up)
        if seat not in voters:
            return [] if kind == COVER and len(electors | voters) < 2 else [up]
        is_ignored = kind == GONE and self._device.clock() - self.saved.spoke_at >= GONE_AFTER
        return sorted(electors - voters) if is_ignored else []

    @property
    def may_come_back(self) -> bool:
        """Whether `come_back` would end a vote on this seat, a stand-in, or an unfair claim."""
        absences, seat = self.view.absences, self.seat
        if seat is None or self.view.game.over or seat in absences.resigned(firmly=True):
            return False
        if seat in absences.resigned():
            return self.saved.me not in dict(self.logs.notes("resign"))
        if absences.is_gone(seat):  # The others cannot have waited longer than since it last spoke.
            began_here = self.saved.me == self.view.board.holders[seat]
            return began_here and self._device.clock() - self.saved.spoke_at < GONE_AFTER
        return bool(absences.voters(COVER, seat) or absences.voters(GONE, seat))

    @property
    def glance(self) -> dict[str, Any]:
        """What a list of games shows."""
        view, people = self.view, self.view.people
        may_start = self.is_host and view.phase == "lobby" and len(people) > 1
        return {
            "phase": view.phase,
            "names": [hello.name for hello in people],
            "level": self.logs.terms.level,
            "totals": list(view.game.totals),
            "seat": self.seat,
            "up": view.game.seat,
            "awaits_me": may_start or (self.is_playing and view.game.seat == self.seat),
            "is_busy": self.is_busy,
            "is_in": self.seat is not None or any(each.id == self.saved.me for each in people),
            "has_left": self.seat in view.left,
        }

    def envelope(self, lasting_key: str = "") -> Envelope:
        """The game as it is sent."""
        return Envelope(self.logs, self.saved.me, lasting_key if self.saved.me else "")

    # What arrives

    def receive(self, envelope: Envelope, *, live: bool = False) -> bool:
        """Merge a copy in, and return whether it had anything new. Raises FarkleError.

        `live` is for one that its sender has only just sent.
        """
        self.refresh()
        is_news = self.logs.merge(envelope.logs, self._device.signer)
        sender, keys = envelope.sender, self.saved.lasting_keys
        if live:
            self.heard_from(sender)
        if envelope.lasting_key and sender in self.logs.hellos and sender not in keys:
            keys[sender], is_news = envelope.lasting_key, True
        if is_news:
            self._changed(is_own=False)
        return is_news

    def heard_from(self, device: str) -> None:
        """Note that a device is answering now."""
        self._duties.heard_from(device)

    def refresh(self) -> None:
        """Take in what another tab, or an import, has stored."""
        text = self._device.shelf.get(ONLINE_GAMES + self.saved.code)
        if text and text != self._stored:
            vars(self.saved).update(vars(Saved.from_text(text)))
            self._stored = text
            self.logs.merge(Logs.from_json(self.saved.logs), self._device.signer)
            self._catch_up()
            self.on_change(False)

    # What this device's player does

    def join(self, name: str, was: int | None = None) -> None:
        """Ask for a seat, before the start."""
        self.refresh()
        if all(hello.id != self.saved.me for hello in self.view.people):
            self._introduce(name, was=was)

    def take_seat(self, seat: int) -> None:
        """Take back a seat that was begun on another device."""
        self._introduce(self.view.people[seat].name, seat=seat)
        if self.may_come_back:
            self.come_back()

    def free(self, guest: str) -> None:
        """As the host, turn away a device that has asked to join."""
        self._note("free", guest)

    def start(self, people: Sequence[str]) -> None:
        """As the host, begin with these devices in this order. Raises IllegalMove."""
        self.refresh()
        self._step(":".join(("start", *people)), reveals=1)

    def decide(self, choice: Choice, history: str) -> None:
        """Move for this device's player or for a computer, if the board's history is still this.

        Raises IllegalMove.
        """
        self.refresh()
        board, game = self.view.board, self.view.game
        if board.history != history or not (self.my_move or self.computer_due):
            raise IllegalMove("not_your_move")
        choice.apply(game)
        witness = self._duties.ask_witness() if self.is_connected and not choice.bank else None
        is_rolled = not choice.bank and witness is None
        self._step(step_for(choice, witness), reveals=board.next_link if is_rolled else 0)

    def vote(self, kind: str) -> None:
        """Cast a COVER or GONE vote on the person who is up, if that is allowed."""
        self.refresh()
        for seat in self._subjects(kind):
            self._note(kind, seat, *self.view.absences.stamp(seat))

    def come_back(self) -> None:
        """Say that this device's player is here, and plays their own turns."""
        self._note("back")

    def resign(self) -> None:
        """Leave the game, or the lobby."""
        stamp = ("0", "0") if self.seat is None else self.view.absences.stamp(self.seat)
        self._note("resign", len(self.view.game.events), *stamp)

    def offer_rematch(self, code: str) -> None:
        """Tell the others of the next game."""
        self._note("rematch", code)

    # What this device does unasked

    @property
    def is_busy(self) -> bool:
        """Whether time alone may give this device something to do."""
        view = self.view
        is_computers = self.is_playing and view.absences.is_computers(view.game.seat)
        return is_computers or (self.is_playing and view.board.asked is not None)

    @property
    def computer_due(self) -> bool:
        """Whether this device should now choose for a computer."""
        return self.is_playing and self.view.board.asked is None and self._duties.plays_computer

    def attend(self) -> None:
        """Witness a roll that waits for this device, or make one that has waited long enough."""
        self.refresh()
        if self.saved.waiting_since > self._device.clock():  # The clock has been put back.
            self.saved.waiting_since = self._device.clock()
            self.save()
        if self.view.phase == "playing" and self._duties.must_witness:
            self._reveal(self.view.board.next_link)
            self._changed(is_own=True)
        elif self.is_playing and (step := self._duties.end_wait(is_connected=self.is_connected)):
            self._step(step, reveals=self.view.board.next_link)

    # Writing

    def _reveal(self, number: int) -> None:
        self.logs.chains[self.saved.me].learn(number, _own_chain(self.saved.secret)[number])

    def _introduce(self, name: str, **fields: Any) -> None:
        self.refresh()
        self.saved.secret, hello = _introduction(self._device, name, **fields)
        self.saved.me = hello.id
        self._write(DeviceLog(hello), [])

    def _note(self, *values: object) -> None:
        self.refresh()
        self._write(self.logs.of(self.saved.me)[0], [":".join(map(str, values))])

    def _step(self, step: str, reveals: int) -> None:
        board, mine = self.view.board, self.logs.of(self.saved.me)
        if 0 < reveals <= LINKS:
            self._reveal(reveals)
        if board.after(self.saved.me, step, self.logs) is None:
            raise IllegalMove("not_your_move")
        log = next(filter(self.view.replayer.is_open_ended, mine), None)
        self._write(log or mine[0], [step] if log else [f"@{board.history}", step])

    def _write(self, log: DeviceLog, entries: list[str]) -> None:
        self.logs.append(log, entries, self.saved.secret, self._device.signer)
        self.saved.spoke_at = self._device.clock()
        self._changed(is_own=True)

    def _catch_up(self) -> None:
        for _ in self.view.updating():
            pass

    def _changed(self, *, is_own: bool) -> None:
        self._catch_up()
        saved, view = self.saved, self.view
        notes = len(self.logs.notes("back")), len(view.left), len(view.claims)
        if (waiting_for := f"{view.board.history} {notes}") != saved.waiting_for:
            saved.waiting_for, saved.waiting_since = waiting_for, self._device.clock()
        saved.logs, saved.glance = self.logs.to_json(), self.glance
        self.save()
        self.on_change(is_own)

    def save(self) -> None:
        """Store the game. Call it after changing `saved.local`, and `refresh` before."""
        self._stored = self.saved.to_text()
        self._device.shelf.set(ONLINE_GAMES + self.saved.code, self._stored)


def _introduction(device: Device, name: str, **fields: Any) -> tuple[str, Hello]:
    """A new secret, and the hello that goes with it."""
    secret = device.random_bytes(32).hex()
    commitment = _own_chain(secret)[0]
    return secret, Hello(device.signer.public_key(secret), name, commitment, **fields)
