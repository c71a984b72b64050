"""The chance to win after each way that a turn can end."""

from collections.abc import Callable
from math import fsum, prod
from typing import NamedTuple

from farkle.engine.game import Game, Offer
from farkle.engine.rules import Rules
from farkle.engine.scoring import STEP
from farkle.engine.stakes import after_farkle
from farkle.strategy.groups import groups
from farkle.strategy.pace import pace
from farkle.strategy.race import Field, Runner, race_under
from farkle.strategy.slices import Sliced
from farkle.strategy.standing import seats_to_come
from farkle.strategy.win_table import WinTable

Ending = Callable[[Runner, Offer | None], float]
"""The current seat's chance to win, given its state after the turn and the offer it leaves."""


class Scene(NamedTuple):
    """A position as the current seat sees it, reduced to what decides how to play the turn."""

    rules: Rules
    me: Runner
    rivals: tuple[Runner, ...]
    """The other seats, in the order that they play."""
    chasers: int | None
    """In the last round, how many of the rivals have a turn to come."""
    throws_left: int | None
    """The throws left before the cap if they make this the seat's last turn, or else None."""
    earliest: bool
    """Whether the seat reached its total before any that is level with it."""

    @classmethod
    def of(cls, game: Game) -> "Scene":
        """The scene of a game that is not over."""
        seat, totals, left = game.seat, game.totals, game.rules.roll_cap - game.throws
        runners = tuple(map(Runner, totals, game.entered, game.farkles))
        level = (game.reached[at] for at, total in enumerate(totals) if total == totals[seat])
        return cls(
            game.rules,
            runners[seat],
            runners[seat + 1 :] + runners[:seat],
            None if game.closer is None else len(seats_to_come(game)),
            left if 0 < left <= game.seats else None,
            game.reached[seat] == min(level),
        )

    def farkled(self) -> Runner:
        """The seat after a farkle."""
        total, farkles = after_farkle(self.rules, self.me.total, self.me.farkles)
        return Runner(total, self.me.entered, farkles)

    def share(self, total: int, settled: tuple[Runner, ...]) -> float:
        """The seat's share of the win with this total, among rivals that can score no more."""
        totals = [runner.total for runner in settled]
        if totals and total < max(totals):
            return 0.0
        if self.rules.tie == "draw":
            return 1 / (1 + totals.count(total))
        return float(total not in totals or (total == self.me.total and self.earliest))


def ending(scene: Scene, table: WinTable | None) -> Sliced[Ending]:
    """The Ending for a scene, from the table or else the race model. It ignores the throw cap."""
    rivals, chasers = scene.rivals, scene.chasers
    if chasers == 0:
        return lambda runner, offer: scene.share(runner.total, rivals)
    if table is not None:
        return lambda runner, offer: _solved(scene, table, runner.total)
    yield from pace(scene.rules)
    race = race_under(scene.rules)
    if chasers is None:
        field = Field(race, rivals)
        yield from field.summing()
        return field.against

    def last_round(runner: Runner, offer: Offer | None) -> float:
        share = scene.share(runner.total, rivals[chasers:])
        return share and share * race.holds(runner.total, rivals[:chasers], offer)

    return last_round


def _solved(scene: Scene, table: WinTable, total: int) -> float:
    if total >= scene.rules.target and scene.rules.ending != "last_round":
        return 1.0
    return 1 - table.start(scene.rivals[0].total, total)


def chasers_before_cap(scene: Scene, throws_left: int) -> int:
    """How many rivals may yet throw and bank. The last throw of all cannot be banked."""
    return min(max(0, throws_left - 1), scene.chasers if scene.chasers is not None else throws_left)


def capped_ending(scene: Scene, throws_left: int) -> Ending:
    """The Ending close to the throw cap, which assumes one more throw for each rival in turn."""
    rules, count = scene.rules, chasers_before_cap(scene, throws_left)
    gains = [(c, got[-1][0]) for c, got in groups(rules.scoring, rules.dice, False) if got]
    known: dict[int, float] = {}

    def passes(gap: int) -> float:
        if gap not in known:
            needed = max(gap + STEP, rules.min_bank)
            known[gap] = 1.0 if gap < 0 else fsum(c for c, gain in gains if gain >= needed)
        return known[gap]

    def worth(runner: Runner, offer: Offer | None) -> float:
        total = runner.total
        if total >= rules.target and rules.ending != "last_round":
            return 1.0
        holds = prod(1 - passes(total - rival.total) for rival in scene.rivals[:count])
        return scene.share(total, scene.rivals) * holds

    return worth
