"""One person's side of a board: all that they conclude from the messages, and all that they say.

Everything follows from the messages held, so a reload that has them comes back to the same game.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace

from farkle.engine.errors import IllegalMove
from farkle.engine.game import Game
from farkle.engine.rules import Rules
from farkle.play.online import handover, lobby
from farkle.play.online.chain import ROUNDS, Chain
from farkle.play.online.inbox import Inbox, Vouched
from farkle.play.online.message import MOST_EVIDENCE, Message, Terms, move_of
from farkle.play.online.rounds import Round
from farkle.strategy.choice import Choice

_ROOM_FOR_EVIDENCE = 24_000


class Board:
    """After `receive` or any action, run `advancing` and then send `mine` if it has changed."""

    def __init__(self, code: str, key: str, chain: Chain, mine: Message, vouched: Vouched) -> None:
        self.code, self.key, self.mine = code, key, mine
        self.inbox = Inbox(code, vouched)
        self.round: Round | None = None
        self.handed_over = False
        """The others have given this seat to a computer."""
        self._chain = chain
        self._previous: Round | None = None

    # What is known

    @property
    def messages(self) -> dict[str, Message]:
        """Everybody's, by key."""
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
        """This person's, once they have one."""
        return self.roster.index(self.key)

    @property
    def phase(self) -> str:
        """One of: seeking, full, closed, lobby, playing, over, conceded, resigned, absent, void."""
        if self.creator is None or self.terms is None:
            return "seeking"
        opening, over = self.messages[self.creator], self.round and self.round.game.over
        if self.mine.said("void"):
            return "void"
        if self.handed_over:
            return "absent"
        if self.mine.resigned:
            return "resigned"
        if opening.resigned and not opening.said("start"):
            return "closed"
        if self.key not in self.roster:
            full = opening.said("start") or len(self.roster) >= self.terms.seats
            return "full" if full else "lobby"
        if self.round is None:
            return "lobby"
        conceded = len(self.resigned) == self.terms.seats - 1
        return "over" if over else "conceded" if conceded else "playing"

    @property
    def resigned(self) -> list[int]:
        """The seats that have said that they are leaving."""
        return [seat for seat, key in enumerate(self.roster) if self.messages[key].resigned]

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
        voting = handover.latest_vote(self.mine, self.round.number)
        return self.round.mover == self.seat and self._move(self.round) is None and not voting

    @property
    def awaited(self) -> set[int]:
        """The other seats that the round is waiting for."""
        if self.round is None or self.phase != "playing":
            return set()
        now, present = self.round, self._present(self.round)
        if vote := handover.latest_vote(self.mine, now.number):
            return {*vote, *(s for s, m in present.items() if not handover.votes(m, now.number))}
        if self._move(now) is None:
            return {seat for seat in present if seat == now.mover != self.seat}
        return {seat for seat in present if seat != self.seat and not self._agrees(now, seat)}

    def votes(self) -> dict[int, handover.Seats]:
        """The latest vote of each seat that has cast one in this round."""
        if self.round is None:
            return {}
        present, number = self._present(self.round), self.round.number
        cast = {seat: handover.votes(message, number) for seat, message in present.items()}
        return {seat: each[-1] for seat, each in cast.items() if each}

    def chain_of(self, seat: int) -> Chain:
        """The links known of a person."""
        key = self.roster[seat]
        return self._chain if key == self.key else self.inbox.heard[key].chain

    # What comes in

    def receive(self, key: str, text: str, event: str) -> bool:
        """Take a decrypted message whose signature holds. True if it was news."""
        roster = self.roster
        if self.round is not None and key in roster and roster.index(key) not in self.round.present:
            return False  # Whoever has left has no more say.
        if key == self.key or (self.round is not None and key not in roster):
            return False
        return self.inbox.receive(key, text, event, expected=key in roster)

    # What this person does

    def start(self) -> None:
        """As the creator, begin with whoever is seated."""
        if self.creator == self.key and not self.mine.said("start"):
            roster = self.roster
            self._say(0, "start", lobby.game_id(self.messages, roster), *roster)

    def decide(self, choice: Choice) -> None:
        """Make a move. Raises IllegalMove."""
        if self.round is None or not self.my_move:
            raise IllegalMove("not_your_move")
        choice.apply(self.round.game)
        self._say(self.round.number, "move", move_of(choice))

    def vote(self, absent: Iterable[int]) -> None:
        """Ask to hand these seats to computers, or with none say that one would rather wait."""
        if self.round is not None and self.phase == "playing":
            before = self.votes().get(self.seat)
            seats = frozenset(absent) | (before or handover.NOBODY)
            if seats != before:
                self._say(self.round.number, "vote", *sorted(seats))

    def resign(self) -> None:
        """Leave, revealing one last link so that the others can finish their round."""
        if self.phase in ("lobby", "playing", "full"):
            spoken = max([self.mine.revealed, *self.mine.rounds_with("vote")]) + 1
            last = min(ROUNDS, max(spoken, self.round.number if self.round else 0))
            self._reveal(last, "", "")
            self._say(last, "resign")

    def want_rematch(self, code: str | None = None) -> None:
        """Ask for another game, or with a code say where it is."""
        if code:
            self._say(0, "rematch", code)
        elif not self.mine.said("again"):
            self._say(0, "again")

    def _say(self, number: int, verb: str, *words: object) -> None:
        self.mine = self.mine.saying(number, verb, *words)

    def _reveal(self, number: int, seen: str, saw: str) -> None:
        link = self._chain[number]
        self.mine = replace(self.mine, revealed=number, link=link, seen=seen, saw=saw)

    # What follows

    def advancing(self) -> Iterator[None]:
        """Go as far as the messages allow, in slices. Nothing may be received or done meanwhile."""
        if self.round is None:
            self._gather()
        while (now := self.round) is not None and not self._is_handed_over():
            absent = self._outcome(now)
            move = self._move(now)
            if move is not None and self._may_reveal(now):
                self._reveal(now.number, now.history, move)
            if now.game.over or absent is None or self.seat not in now.present:
                break
            if absent:
                after = now.without(absent)
            elif move is not None and all(self._agrees(now, seat) for seat in now.present):
                links = [self.chain_of(seat)[now.number] for seat in now.present]
                leaving = [seat for seat in now.present if self._resigns(now, seat)]
                after = yield from now.playing(move, links, leaving)
            else:
                break
            self._close(now, absent)
            self._previous, self.round = now, after
            yield
        if self._previous and not self.handed_over:
            self._close(self._previous, handover.NOBODY)
        self._judge()

    def _gather(self) -> None:
        """In the lobby: let people in, and begin once the roster's every hello is here."""
        terms, creator = self.terms, self.creator
        if terms is None or creator is None:
            return
        started = self.messages[creator].said("start")
        if not started and creator == self.key and not self.mine.resigned:
            self.mine = lobby.admitting(self.messages, creator, terms.seats)
        roster = self.roster
        if not started or self.key not in roster or not self.messages.keys() >= set(roster):
            return
        game_id = lobby.game_id(self.messages, roster)
        orderly = roster[0] == creator and len(set(roster)) == len(roster) <= terms.seats
        if orderly and game_id == started[0][0]:
            game = Game.new(Rules.from_dict(terms.rules), terms.seats)
            self.round = Round.first(game_id, terms.level, game, len(roster))
        else:
            self._void(None, [self.inbox.heard[key].event for key in roster if key != self.key])

    def _present(self, now: Round) -> dict[int, Message]:
        messages, roster = self.messages, self.roster
        return {seat: messages[roster[seat]] for seat in now.present}

    def _resigns(self, now: Round, seat: int) -> bool:
        return bool(self._present(now)[seat].said("resign", now.number))

    def _move(self, now: Round) -> str | None:
        """The round's move: the mover's first legal one, "" where none is due, else None."""
        if now.mover is None or self._resigns(now, now.mover):
            return ""
        said = self._present(now)[now.mover].said("move", now.number)
        return next((move for (move,) in said if now.allows(move)), None)

    def _may_reveal(self, now: Round) -> bool:
        silent = now.game.over or self.mine.resigned or self.mine.said("void")
        return not silent and self.mine.revealed < now.number <= ROUNDS

    def _agrees(self, now: Round, seat: int) -> bool:
        """Whether a seat has revealed this round's link, for the game as this device has it."""
        theirs = self._present(now)[seat]
        # Nobody honest goes on to a later round before checking this one against ours.
        if theirs.revealed != now.number or theirs.resigned:
            return theirs.revealed >= now.number
        return theirs.seen == now.history and (seat == now.mover or theirs.saw == self._move(now))

    def _outcome(self, now: Round) -> handover.Seats | None:
        present = self._present(now)
        if self.seat not in present:
            return None
        absent = handover.outcome(present, self.seat, now.number)
        if absent is None and (gone := set(self.resigned) & present.keys()):
            self.vote(gone)  # Whoever has resigned will never vote.
            absent = handover.outcome(self._present(now), self.seat, now.number)
        return absent

    def _close(self, past: Round, absent: handover.Seats) -> None:
        """Tell any voters how a round ended, since they are waiting to hear."""
        voted = any(each.said("vote", past.number) for each in self._present(past).values())
        if voted and handover.closing(self.mine, past.number) is None:
            self._say(past.number, "closed", *sorted(absent))

    def _is_handed_over(self) -> bool:
        # An absentee may have finished a round with a link that never reached the others.
        for each in filter(None, (self._previous, self.round)):
            carried = handover.carried(self._present(each), each.number)
            if not self.handed_over and any(self.seat in absent for absent in carried):
                self.round, self.handed_over = each.without([self.seat]), True
        return self.handed_over

    def _judge(self) -> None:
        """Void the game on proof of a rewrite, or where it can no longer be agreed on."""
        now, roster, messages = self.round, self.roster, self.messages
        if self.key not in roster or self.handed_over or self.mine.resigned:
            return
        here = [roster[seat] for seat in now.present] if now else roster
        reporters = {key for key in here if key in messages and messages[key].said("void")}
        over = now is not None and now.game.over
        for key in here:
            # Once it is over, a loser cannot undo it: only a third seat that never got that far.
            if key in self.inbox.forks and (not over or reporters - {key}):
                self._void(key, self.inbox.forks[key])
        if (
            now is not None
            and not over
            and (reporters or now.number > ROUNDS or self._at_odds(now))
        ):
            self._void(None, [self.inbox.heard[key].event for key in here if key != self.key])

    def _at_odds(self, now: Round) -> bool:
        """Whether a seat revealed this round's link for another game than this device's."""
        mine = handover.closing(self.mine, now.number - 1) or handover.NOBODY
        return self._move(now) is not None and any(
            theirs.revealed == now.number
            and not self._agrees(now, seat)
            # A handover that has not been heard of in full explains a difference.
            and (handover.closing(theirs, now.number - 1) or handover.NOBODY) == mine
            for seat, theirs in self._present(now).items()
        )

    def _void(self, rewriter: str | None, events: Iterable[str]) -> None:
        """Stop, and show the others the events from which they can see why."""
        if self.rewriter or (rewriter is None and self.mine.said("void")):
            return
        evidence = tuple(events)[:MOST_EVIDENCE]
        fits = sum(map(len, evidence)) <= _ROOM_FOR_EVIDENCE
        self.mine = replace(self.mine, evidence=evidence if fits else ())
        self._say(0, "void", *([rewriter] if rewriter else []))
