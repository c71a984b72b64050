"""What a copy of an online game says. It is the same on every device that has the copy."""

from collections.abc import Callable, Iterator
from typing import Literal

from farkle.engine.dice import bag_text
from farkle.engine.game import Game
from farkle.play.games.placings import Departure, placings
from farkle.play.online.absence import Absences
from farkle.play.online.board import Board
from farkle.play.online.logs import Hello, Logs, Terms
from farkle.play.online.replay import Replayer

Phase = Literal["lobby", "closed", "playing", "over"]


class GameView:
    """The players, the state of play and the result. Run `updating` after the logs change."""

    def __init__(self, logs: Logs, me: Callable[[], str] = str) -> None:
        """`me` gives this device's id. It matters only if the host has started the game twice."""
        self.logs = logs
        self.replayer = Replayer(logs, me)
        self.absences = Absences(logs, self.board)
        self.left: dict[int, Departure] = {}

    def updating(self) -> Iterator[None]:
        """Catch up with the logs, in slices."""
        yield from self.replayer.replaying()
        board = self.board
        self.absences = Absences(self.logs, board)
        left = sorted(self.absences.left().items())
        self.left = {seat: Departure(at, board.last_moved[seat]) for seat, at in left}

    @property
    def board(self) -> Board:
        """The game, and the devices that play it."""
        return self.replayer.board

    @property
    def game(self) -> Game:
        """The game as it stands."""
        return self.board.game

    @property
    def phase(self) -> Phase:
        """The stage that the game has reached. It is "closed" if the host left before the start."""
        people = len(self.board.people)
        if not people:
            return "closed" if self.logs.host.id in self._withdrawn else "lobby"
        is_conceded = len(self.left) >= min(people, self.game.seats - 1)
        return "over" if self.game.over or is_conceded else "playing"

    @property
    def _withdrawn(self) -> set[str]:
        logs = self.logs
        freed = {guest for device, (guest,) in logs.notes("free") if device == logs.host.id}
        return freed | {device for device, _ in logs.notes("resign")}

    @property
    def people(self) -> list[Hello]:
        """The people by seat or, before the start, the host and all who have asked to join."""
        hellos, withdrawn = self.logs.hellos, self._withdrawn
        if self.board.people:
            return [hellos[device] for device in self.board.people]
        waiting = dict.fromkeys(log.hello for log in self.logs if log.hello.seat is None)
        return [hello for hello in waiting if hello.id not in withdrawn]

    @property
    def claims(self) -> list[tuple[int, str]]:
        """The seat and the device, for each device that has come to take a seat back."""
        seats = {device: self.board.seat_of(device, self.logs) for device in self.logs.hellos}
        late = sorted(seats.keys() - self.board.people)
        return [(seat, device) for device in late if (seat := seats[device]) is not None]

    @property
    def winners(self) -> list[int]:
        """The seats in first place, once the game is over."""
        return placings(self.game, self.left).winners if self.phase == "over" else []

    @property
    def series(self) -> list[int]:
        """Each seat's wins in this game and those that it is a rematch of."""
        terms, people = self.logs.terms, self.people
        earlier = dict(enumerate(terms.wins))
        wins = [0 if hello.was is None else earlier.get(hello.was, 0) for hello in people]
        wins += [*terms.computer_wins, *[0] * terms.seats][: max(terms.seats - len(people), 0)]
        winners = self.winners
        return [count + (winners == [seat]) for seat, count in enumerate(wins)]

    def rematch_terms(self, host: int) -> Terms:
        """The terms of the next game in the series, hosted by the person in this seat."""
        bags = self.game.bags[::-1] if host else self.game.bags
        series, people = self.series, len(self.board.people)
        return self.logs.terms._replace(
            after=self.logs.code,
            wins=tuple(series[:people]),
            computer_wins=tuple(series[people:]),
            bags=tuple(map(bag_text, bags)),
        )

    @property
    def rematch(self) -> str:
        """The code of the rematch, if one is offered. Of several, the earliest seat's counts."""
        offers = (
            (seat, code)
            for device, (code,) in self.logs.notes("rematch")
            if (seat := self.board.seat_of(device, self.logs)) is not None
        )
        return min(offers, default=(0, ""))[1]
