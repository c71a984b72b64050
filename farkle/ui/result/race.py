"""The race to the target, as a chart."""

from collections.abc import Sequence
from typing import NamedTuple

from farkle.engine.game import Game
from farkle.play.turns import Turn
from farkle.ui.core.nodes import Node, h
from farkle.ui.parts.charts import thinned
from farkle.ui.text import number, say

_MOST_POINTS = 120

Point = tuple[float, float]
"""Across from the left and down from the top, each from 0 to 100."""


class Race(NamedTuple):
    """Every seat's total after each of its turns, laid out in a square."""

    lines: list[list[Point]]
    target: float
    """How far down the target lies."""
    ends: list[Point]
    """Where each turn of the game ended."""
    rounds: int


def race_of(game: Game, turns: Sequence[Turn]) -> Race:
    """The race in a game's finished turns."""
    totals = [0, game.rules.target, *(turn.total for turn in turns)]
    low, high = min(totals), max(totals)
    rounds = max(1, -(-len(turns) // game.seats))

    def at(played: int, total: int) -> Point:
        return round(100 * played / rounds, 1), round(100 * (high - total) / (high - low), 1)

    ends = [at(index // game.seats + 1, turn.total) for index, turn in enumerate(turns)]
    whole = ([at(0, 0), *ends[seat :: game.seats]] for seat in range(game.seats))
    lines = [[line[index] for index in thinned(len(line), _MOST_POINTS)] for line in whole]
    return Race(lines, at(0, game.rules.target)[1], ends, rounds)


def race_chart(game: Game, race: Race, deciding: int | None) -> Node:
    """The chart, with a ring round the end of the turn at index `deciding`."""
    lines = (
        h(f"polyline.runner-{seat}", points=" ".join(f"{x},{y}" for x, y in line))
        for seat, line in enumerate(race.lines)
    )
    ring = None
    if deciding is not None:
        x, y = race.ends[deciding]
        label = h("span", say("result.round", round=deciding // game.seats + 1))
        side = "left" if x > 50 else "right"
        ring = h("span.deciding", label, style={"x": x, "y": y}, data_label=side)
    return h(
        "div.track",
        h("span.target", number(game.rules.target), style={"y": race.target}),
        h("svg", *lines, viewBox="0 0 100 100", preserveAspectRatio="none"),
        ring,
        role="img",
        aria_label=say("result.race", count=race.rounds),
    )
