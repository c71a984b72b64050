"""The race to the target, as a chart."""

from collections.abc import Sequence
from typing import NamedTuple

from farkle.engine.game import Game
from farkle.play.games.turns import PlayedTurn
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
    """How far down the target lies. A game of rounds has the highest total there."""
    label: str
    ends: list[Point]
    """Where each turn of the game ended."""
    rounds: list[int]
    """The round of each turn."""


def race_of(game: Game, turns: Sequence[PlayedTurn]) -> Race:
    """The race in a game's finished turns."""
    target = max(game.totals) if game.rules.ending == "rounds" else game.rules.target
    totals = [0, target, *(turn.total for turn in turns)]
    low, high = min(totals), max(*totals, 1)
    rounds = [turn.round for turn in turns]
    last = max(rounds, default=1)

    def at(played: int, total: int) -> Point:
        return round(100 * played / last, 1), round(100 * (high - total) / (high - low), 1)

    ends = [at(turn.round, turn.total) for turn in turns]
    whole = [[at(0, 0)] for _ in game.totals]
    for turn, end in zip(turns, ends, strict=True):
        whole[turn.seat].append(end)
    lines = [[line[index] for index in thinned(len(line), _MOST_POINTS)] for line in whole]
    return Race(lines, at(0, target)[1], number(target), ends, rounds)


def race_chart(race: Race, deciding: int | None) -> Node:
    """The chart, with a ring round the end of the turn at index `deciding`."""
    lines = (
        h(f"polyline.runner-{seat}", points=" ".join(f"{x},{y}" for x, y in line))
        for seat, line in enumerate(race.lines)
    )
    ring = None
    if deciding is not None:
        x, y = race.ends[deciding]
        label = h("span", say("result.round", round=race.rounds[deciding]))
        side = "left" if x > 50 else "right"
        ring = h("span.deciding", label, style={"x": x, "y": y}, data_label=side)
    return h(
        "div.track",
        h("span.target", race.label, style={"y": race.target}),
        h("svg", *lines, viewBox="0 0 100 100", preserveAspectRatio="none"),
        ring,
        role="img",
        aria_label=say("result.race", count=max(race.rounds, default=1)),
    )
