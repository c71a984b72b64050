"""The state of an online game, as worked out from the messages that one person has."""

from contextlib import suppress

from farkle.engine.errors import FarkleError
from farkle.play.online import handover, lobby
from farkle.play.online.chain import Chain
from farkle.play.online.code import read_code
from farkle.play.online.inbox import Inbox, Vouched
from farkle.play.online.message import Message, Terms
from farkle.play.online.rounds import Round

_MOST_TRIES = 8
"""The most moves from one person in one round that are checked for being legal."""


class View:
    """The read-only half of `Board`: what follows from the messages that one person holds."""

    def __init__(self, code: str, key: str, chain: Chain, mine: Message, vouched: Vouched) -> None:
        self.code, self.key, self.mine = code, key, mine
        self.inbox = Inbox(code, vouched)
        self.round: Round | None = None
        self.handed_over = False
        """The others have given this seat to a computer."""
        self._chain = chain
        self._previous: Round | None = None

    @property
    def messages(self) -> dict[str, Message]:
        """Everybody's latest message, by key."""
        others = {key: heard.message for key, heard in self.inbox.heard.items()}
        return {self.key: self.mine, **others}

    @property
    def creator(self) -> str | None:
        """The creator's key, once the board has been found."""
        return self.key if self.mine.hello.terms else self.inbox.creator

    @property
    def terms(self) -> Terms | None:
        """The rules and seats, once the board has been found."""
        return self.messages[self.creator].hello.terms if self.creator else None

    @property
    def roster(self) -> list[str]:
        """The people's keys, by seat."""
        return lobby.seated(self.messages, self.creator) if self.creator else []

    @property
    def seat(self) -> int:
        """This person's seat. Raises ValueError until they have one."""
        return self.roster.index(self.key)

    @property
    def phase(self) -> str:
        """The stage that the board has reached for this person.

        Before the game: seeking, full, closed, freed or lobby. Then playing, and after it: over,
        conceded, resigned, absent or void.
        """
        if self.creator is None or self.terms is None:
            return "seeking"
        opening, over = self.messages[self.creator], self.round and self.round.game.over
        # A finished game stands, unless it was voided because somebody rewrote their moves.
        if self.mine.said("void") and (self.rewriter or not over):
            return "void"
        if self.handed_over:
            return "absent"
        # The result on the board stands if the game ended before this seat was given up.
        if self.mine.resigned and not (over and self.round and self.seat in self.round.present):
            return "resigned"
        if opening.resigned and not opening.said("start"):
            return "closed"
        if self.key not in self.roster:
            if self.key in lobby.freed(opening):
                return "freed"
            full = opening.said("start") or len(self.roster) >= self.terms.seats
            return "full" if full else "lobby"
        if self.round is None:
            return "lobby"
        return "over" if over else "conceded" if self._conceded(self.round) else "playing"

    @property
    def resigned(self) -> list[int]:
        """The seats that have said that they are leaving."""
        gone = {key for key, message in self.messages.items() if message.resigned}
        return [seat for seat, key in enumerate(self.roster) if key in gone]

    @property
    def started(self) -> bool:
        """Whether the creator has fixed the roster."""
        return self.creator is not None and bool(self.messages[self.creator].said("start"))

    @property
    def next_code(self) -> str:
        """The rematch's code, or "". If two seats announce one, the earlier seat's counts."""
        messages = self.messages
        for key in self.roster if self.started else filter(None, [self.creator]):
            for (code,) in messages[key].said("rematch")[-1:] if key in messages else ():
                with suppress(FarkleError):
                    return "" if code == self.code else read_code(code)
        return ""

    @property
    def is_conceded(self) -> bool:
        """Whether so many have resigned that there is no game left."""
        return self.round is not None and self._conceded(self.round)

    @property
    def undecided(self) -> list[int]:
        """The seats that a vote on somebody else is waiting for."""
        votes = self.votes()
        named = handover.widest(votes.values())
        present = self.round.present if self.round and named and self.phase == "playing" else ()
        return [seat for seat in present if seat not in votes and seat not in named]

    @property
    def rewriter(self) -> str | None:
        """The name of the person whom this device caught rewriting their moves."""
        named = [key for words in self.mine.said("void") for key in words if key in self.messages]
        return self.messages[named[0]].hello.name if named else None

    @property
    def my_move(self) -> bool:
        """Whether the board is waiting for this person to choose."""
        if self.round is None or self.phase != "playing":
            return False
        return self.round.mover == self.seat and self._move(self.round) is None

    @property
    def awaited(self) -> set[int]:
        """The other seats that the round is waiting for."""
        if self.round is None or self.phase != "playing":
            return set()
        now, present = self.round, self._present(self.round)
        if handover.outcome(present, self.seat, now.number) is None:
            return handover.in_the_way(present, self.seat, now.number)
        if self._move(now) is None:
            return {seat for seat in present if seat == now.mover != self.seat}
        return {seat for seat in present if seat != self.seat and not self._agrees(now, seat)}

    def votes(self) -> dict[int, handover.Seats]:
        """For each seat that has voted in this round, the seats that it would hand over."""
        if self.round is None:
            return {}
        present, number = self._present(self.round), self.round.number
        cast = {seat: handover.votes(message, number) for seat, message in present.items()}
        return {seat: handover.widest(each) for seat, each in cast.items() if each}

    def chain_of(self, seat: int) -> Chain:
        """The hash chain of the person in a seat, as far as it is known."""
        key = self.roster[seat]
        return self._chain if key == self.key else self.inbox.heard[key].chain

    def _conceded(self, now: Round) -> bool:
        return len(self.resigned) >= now.game.seats - 1

    def _stops(self, now: Round) -> bool:
        """Whether all seats but one have resigned by this round, so that it is not played."""
        due = [each for each in map(self.messages.__getitem__, self.roster) if each.resigned]
        return sum(each.revealed <= now.number for each in due) >= now.game.seats - 1

    def _present(self, now: Round) -> dict[int, Message]:
        messages, roster = self.messages, self.roster
        return {seat: messages[roster[seat]] for seat in now.present}

    def _resigns(self, now: Round, seat: int) -> bool:
        return bool(self._present(now)[seat].said("resign", now.number))

    def _move(self, now: Round) -> str | None:
        """The round's move: the mover's first legal one, "" where none is due, else None."""
        if now.mover is None or self._resigns(now, now.mover):
            return ""
        said = self._present(now)[now.mover].said("move", now.number)[:_MOST_TRIES]
        return next((move for (move,) in said if now.allows(move)), None)

    def _agrees(self, now: Round, seat: int) -> bool:
        """Whether a seat has revealed this round's link, for the game as this device has it."""
        theirs = self._present(now)[seat]
        # A seat that is in a later round has already checked this one against ours.
        if theirs.revealed != now.number or theirs.resigned:
            return theirs.revealed >= now.number
        return theirs.seen == now.history and (seat == now.mover or theirs.saw == self._move(now))
