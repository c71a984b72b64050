"""Advice with random bags, against the exact two-seat solution of short games.

The decisions are those of games between perfect players who sometimes slip. Their exact worths are
kept in the temporary folder, so only the first run with a seed needs the solver.
"""

import hashlib
import json
import random
import sys
import tempfile
from argparse import ArgumentParser
from collections.abc import Iterator
from pathlib import Path
from statistics import fmean
from typing import TYPE_CHECKING

from bench.random_dice import any_die
from farkle import Choice, Game, Rules, advise
from farkle.engine.dice import FAIR, Bag, draw
from farkle.engine.scoring import STEP
from farkle.play.positions import position_to_text
from farkle.strategy.choice import choices

if TYPE_CHECKING:
    from farkle.tools.solver.turns import Turns

MEAN_LOSS = 0.002
WORST_ERROR = 0.03

_SLIPS = 0.1
_TAVERN = Rules.preset("tavern").but(roll_cap=0)
_STANDARD = Rules(roll_cap=0)
_RULES = (
    _TAVERN.but(target=2000),
    _TAVERN.but(target=3000),
    _STANDARD.but(target=1500),
    _TAVERN.but(target=1500, add_to_set=True),
    _TAVERN.but(target=2000, min_bank=350),
    _TAVERN.but(target=2500),
    _TAVERN.but(target=2000, entry=500, must_roll_hot_dice=True),
    _TAVERN.but(target=2000, must_confirm=True),
)


def random_bag(luck: random.Random) -> Bag:
    """Six dice of up to six kinds."""
    kinds = [any_die(luck) for _ in range(luck.choice([1, 2, 2, 3, 3, 4, 6]))]
    return tuple(kinds + luck.choices([*kinds, FAIR], k=6 - len(kinds)))


class Truth:
    """The exact worth of each choice in the positions of one match."""

    def __init__(self, opening: Game) -> None:
        self._opening, self._seats = opening, list["Turns"]()
        name = hashlib.sha256(f"{opening.rules.to_dict()} {opening.bags}".encode()).hexdigest()[:16]
        self._path = Path(tempfile.gettempdir(), f"farkle-bags-{name}.json")
        known = json.loads(self._path.read_text("utf-8")) if self._path.exists() else {}
        self._known: dict[str, dict[str, float]] = known

    def worths(self, game: Game) -> dict[Choice, float]:
        """The chance to win after each choice."""
        position = position_to_text(game)
        if position not in self._known:
            self._known[position] = {repr(c): worth for c, worth in self._solved(game).items()}
        return {choice: self._known[position][repr(choice)] for choice in choices(game)}

    def _solved(self, game: Game) -> dict[Choice, float]:
        from bench.solver_decisions import solved_turn, worths
        from farkle.tools.solver.game import seats_for, solve_seats

        if not self._seats:
            self._seats = seats_for(game.rules, self._opening.bags)
            solve_seats(self._seats)
        mine, theirs = (game.totals[seat] // STEP for seat in (game.seat, 1 - game.seat))
        turns = self._seats[game.seat % len(self._seats)]
        return worths(game, *solved_turn(turns, mine, theirs), {})

    def save(self) -> None:
        """Keep what has been solved for the next run."""
        draft = self._path.with_suffix(".part")
        draft.write_text(json.dumps(self._known), "utf-8")
        draft.replace(self._path)


def decisions(opening: Game, luck: random.Random) -> Iterator[tuple[Game, dict[Choice, float]]]:
    """The decisions of endless games. Every other one begins at random totals, to keep it open."""
    truth, rules = Truth(opening), opening.rules
    try:
        while True:
            totals = [luck.randrange(rules.entry, rules.target, STEP) for _ in range(2)]
            for game in (opening, Game.position(rules, totals, bags=opening.bags)):
                yield from _played(game, truth, luck)
    finally:
        truth.save()


def _played(
    game: Game, truth: Truth, luck: random.Random
) -> Iterator[tuple[Game, dict[Choice, float]]]:
    while not game.over:
        if not game.dice:
            game = game.roll(draw(game.in_hand, luck.randbytes))
            continue
        worths = truth.worths(game)
        yield game, worths
        # Rounding keeps the games the same where two choices tie.
        best = max(worths, key=lambda choice: round(worths[choice], 9))
        game = (luck.choice(list(worths)) if luck.random() < _SLIPS else best).apply(game)


def measure(seed: int, match: int, count: int) -> tuple[list[float], list[float]]:
    """The chance that advice gives up in each decision of a match, and the error that it states."""
    luck, rules = random.Random(f"{seed}/{match}"), _RULES[match % len(_RULES)]
    opening = Game.new(rules, 2, [random_bag(luck), random_bag(luck)])
    losses, errors, worst = [], [], (0.0, "")
    for _, (game, worths) in zip(range(count), decisions(opening, luck), strict=False):
        advice, best = advise(game)[0], max(worths.values())
        losses.append(best - worths[Choice(advice.keep, advice.bank, places=advice.places)])
        errors.append(abs(advice.win_chance - best))
        worst = max(worst, (errors[-1], position_to_text(game)))
    print(f"{match}: {rules.base} {rules.changes()}: {_figures(losses, errors)}", flush=True)
    if worst[0] > WORST_ERROR:
        print(f"  at {worst[1]}")
    return losses, errors


def _figures(losses: list[float], errors: list[float]) -> str:
    return (
        f"loss {fmean(losses):.5f}, at worst {max(losses):.4f}; "
        f"error {100 * fmean(errors):.2f} points, at worst {100 * max(errors):.2f}"
    )


def main() -> int:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=0, help="another seed gives other bags")
    parser.add_argument("--matches", type=int, default=len(_RULES), help="pairs of bags")
    parser.add_argument("--decisions", type=int, default=150, help="in each match")
    arguments = parser.parse_args()
    found = [measure(arguments.seed, at, arguments.decisions) for at in range(arguments.matches)]
    losses, errors = ([figure for each in found for figure in each[part]] for part in (0, 1))
    print(f"{len(losses):,} decisions: {_figures(losses, errors)}")
    print(f"Targets: a loss of {MEAN_LOSS}, and an error of {100 * WORST_ERROR:.0f} at worst")
    return 0 if fmean(losses) <= MEAN_LOSS and max(errors) <= WORST_ERROR else 1


if __name__ == "__main__":
    sys.exit(main())
