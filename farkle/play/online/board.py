"""One person's side of an online game: the messages that they receive, and the one they send.

Everything follows from the messages held, so a reload that has them comes back to the same game.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace

from farkle.engine.errors import IllegalMove
from farkle.engine.game import Game
from farkle.engine.rules import Rules
from farkle.play.online import handover, lobby
from farkle.play.online.chain import ROUNDS
from farkle.play.online.message import LONGEST_MESSAGE, MOST_EVIDENCE, move_of
from farkle.play.online.rounds import Round
from farkle.play.online.view import View
from farkle.strategy.choice import Choice

_LONGEST_LOG = 2_000
"""The most entries in a log. Many more would not fit in a message."""
_ROOM_FOR_LAST_WORDS = 1_000


class Board(View):
    """One person's state in an online game, and the actions that they can take.

    After `receive` or any action, run `advancing`, and then send `mine` if it has changed.
    """

    # What comes in

    def receive(self, key: str, text: str, event: str) -> bool:
        """Take a decrypted message whose signature holds. True if it was news."""
        roster = self.roster
        if self.round is not None and key in roster and roster.index(key) not in self.round.present:
            return False  # Ignore a person who has left.
        if key == self.key or (self.round is not None and key not in roster):
            return False
        return self.inbox.receive(key, text, event, expected=key in roster)

    # What this person does

    def start(self) -> None:
        """As the creator, begin with whoever is seated."""
        if self.creator == self.key and not (self.mine.said("start") or self.mine.resigned):
            roster = self.roster
            self._say(0, "start", lobby.game_id(self.messages, roster), *roster)

    def free(self, key: str) -> None:
        """As the creator, take a guest's seat back before the start."""
        if self.creator == self.key != key and key in self.roster and not self.started:
            self._say(0, "free", key)

    def give_signal(self, signal: str) -> None:
        """Say HERE, or one of REACTIONS."""
        if self.mine.version > 1:
            self.mine = replace(self.mine, signals=self.mine.signals + 1, signal=signal)

    def decide(self, choice: Choice) -> None:
        """Make a move. Raises IllegalMove."""
        if self.round is None or not self.my_move:
            raise IllegalMove("not_your_move")
        choice.apply(self.round.game)
        self._say(self.round.number, "move", move_of(choice))

    def vote(self, absent: Iterable[int]) -> None:
        """Vote to hand these seats to computers. An empty list is a vote to keep waiting."""
        if self.round is not None and self.phase == "playing":
            before = self.votes().get(self.seat)
            others = set(self.round.present) - {self.seat}
            seats = frozenset(absent) & others | (before or handover.NOBODY)
            if seats != before:
                self._say(self.round.number, "vote", *sorted(seats))

    def resign(self) -> None:
        """Leave, revealing one last hash-chain link so that the others can finish their round."""
        if self.phase in ("lobby", "playing", "full"):
            spoken = max([self.mine.revealed, *self.mine.rounds_with("vote")]) + 1
            last = min(ROUNDS, max(spoken, self.round.number if self.round else 0))
            self._reveal(last, "", "")
            self._say(last, "resign")

    def want_rematch(self, code: str | None = None) -> None:
        """Ask for a rematch or, given a `code`, announce the rematch's board."""
        if code:
            self._say(0, "rematch", code)
        elif not self.mine.said("again"):
            self._say(0, "again")

    def _say(self, number: int, verb: str, *words: object) -> None:
        self.mine = self.mine.saying(number, verb, *words)

    def _reveal(self, number: int, seen: str, saw: str) -> None:
        link = self._chain[number]
        self.mine = replace(self.mine, revealed=number, link=link, seen=seen, saw=saw)

    # Advancing the game

    def advancing(self) -> Iterator[None]:
        """Advance the game as far as the messages allow, in slices.

        Do not call `receive` or any action until it has finished.
        """
        if self.round is None:
            self._gather()
        if self._previous and not self._votes_me_out(self._previous):
            self._close(self._previous, handover.NOBODY)
        while (now := self.round) is not None and not (self._is_handed_over() or self._stops(now)):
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
        self._judge()

    def _gather(self) -> None:
        """Run the lobby: admit people, and start once everyone on the roster has said hello."""
        terms, creator = self.terms, self.creator
        if terms is None or creator is None:
            return
        # A guest sends nothing until the board is found, and then uses its message version.
        if (version := self.messages[creator].version) != self.mine.version:
            self.mine = replace(self.mine, version=version)
        started = self.messages[creator].said("start")
        if not started and creator == self.key and not self.mine.resigned:
            self.mine = lobby.admitting(self.messages, creator, terms.seats)
        roster = self.roster
        if not started or self.key not in roster or not self.messages.keys() >= set(roster):
            return
        game_id = lobby.game_id(self.messages, roster)
        orderly = creator in roster and len(set(roster)) == len(roster) <= terms.seats
        if orderly and game_id == started[0][0]:
            game = Game.new(Rules.from_dict(terms.rules), terms.seats)
            self.round = Round.first(game_id, terms.level, game, len(roster), terms.play)
        else:
            self._void(None, [self.inbox.heard[key].event for key in roster if key != self.key])

    def _may_reveal(self, now: Round) -> bool:
        silent = now.game.over or self.mine.resigned or self.mine.said("void")
        return not silent and self.mine.revealed < now.number < ROUNDS

    def _outcome(self, now: Round) -> handover.Seats | None:
        present = self._present(now)
        if self.seat not in present:
            return None
        absent = handover.outcome(present, self.seat, now.number)
        if absent is None and self.phase == "playing":
            self.vote(self.resigned)  # Whoever has resigned will never vote.
            for fewer in handover.to_second(self._present(now), self.seat, now.number):
                self._say(now.number, "vote", *sorted(fewer))
            absent = handover.outcome(self._present(now), self.seat, now.number)
        return absent

    def _close(self, past: Round, absent: handover.Seats) -> None:
        """Tell any voters how a round ended, since they are waiting to hear."""
        voted = any(each.said("vote", past.number) for each in self._present(past).values())
        if voted and handover.closing(self.mine, past.number) is None:
            self._say(past.number, "closed", *sorted(absent))

    def _votes_me_out(self, now: Round) -> bool:
        carried = handover.carried(self._present(now), now.number)
        return not now.game.over and self.seat in handover.widest(carried)

    def _is_handed_over(self) -> bool:
        # Check the last round too: the others may never have received our link for it.
        for each in filter(None, (self._previous, self.round)):
            if self._votes_me_out(each):
                carried = handover.carried(self._present(each), each.number)
                absent = max((seats for seats in carried if self.seat in seats), key=len)
                # Kept, since votes that arrive later may hand over more seats in the same round.
                self._previous = each
                self.round, self.handed_over = each.without(absent), True
                break
        return self.handed_over

    def _judge(self) -> None:
        """Void the game if a seat provably rewrote its log, or the seats can no longer agree."""
        now, roster, messages = self.round, self.roster, self.messages
        if self.key not in roster or self.handed_over or self.mine.resigned:
            return
        here = [roster[seat] for seat in now.present] if now else roster
        reporters = {key for key in here if key in messages and messages[key].said("void")}
        over = now is not None and (now.game.over or self._conceded(now))
        for key in here:
            # A finished game is voided only if another seat reports it, so a loser cannot undo it.
            if key in self.inbox.forks and (not over or reporters - {key}):
                self._void(key, self.inbox.forks[key])
        if now is None or over:
            return
        endless = now.number >= ROUNDS or len(self.mine.log) > _LONGEST_LOG
        if reporters or endless or self._at_odds(now):
            self._void(None, [self.inbox.heard[key].event for key in here if key != self.key])

    def _at_odds(self, now: Round) -> bool:
        """Whether a seat revealed this round's link for another game than this device's."""
        return self._move(now) is not None and any(
            theirs.revealed == now.number
            and not self._agrees(now, seat)
            # They differ for good reason if they gave our seat away in a vote that we missed.
            and self.seat not in (handover.closing(theirs, now.number - 1) or ())
            for seat, theirs in self._present(now).items()
        )

    def _void(self, rewriter: str | None, events: Iterable[str]) -> None:
        """Void the game, attaching the signed events that show the others why."""
        if self.rewriter or (rewriter is None and self.mine.said("void")):
            return
        showing = replace(self.mine, evidence=tuple(events)[:MOST_EVIDENCE])
        if len(showing.to_text()) <= LONGEST_MESSAGE - _ROOM_FOR_LAST_WORDS:
            self.mine = showing
        self._say(0, "void", *([rewriter] if rewriter else []))
