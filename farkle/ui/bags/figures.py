"""How good a bag is, worked out without holding up the page."""

from collections.abc import Callable, Iterator
from typing import NamedTuple, TypeVar

from farkle.engine.dice import FAIR, Bag
from farkle.engine.rules import Rules
from farkle.strategy.slices import Sliced
from farkle.ui.core.nodes import Node, h
from farkle.ui.core.tasks import import_in_slices, in_slices
from farkle.ui.parts.controls import tiles
from farkle.ui.text import number, percent, say

T = TypeVar("T")

_HEAVY_MODULES = ("farkle.strategy.turn", "farkle.strategy.aims", "farkle.strategy.bags")


class Figures(NamedTuple):
    """A bag, its mean turn, and the chance that a roll of all of it is a farkle."""

    bag: Bag
    mean_turn: float
    farkle_chance: float


async def figures_of(rules: Rules, bag: Bag) -> Figures:
    """The figures of a bag."""
    await import_in_slices(*_HEAVY_MODULES)
    from farkle.strategy.bags import bag_figures

    return Figures(*await _result(bag_figures(rules, bag)))


async def best_of(rules: Rules, dice: Bag, progress: Callable[[float], object]) -> Figures:
    """The best bag from these dice and any ordinary ones. `progress` is told the share done."""
    await import_in_slices(*_HEAVY_MODULES)
    from farkle.strategy.bags import best_six

    return Figures(*await _result(best_six(rules, (*dice, *[FAIR] * rules.dice), progress)))


async def _result(work: Sliced[T]) -> T:
    found: list[T] = []

    def steps() -> Iterator[None]:
        found.append((yield from work))

    await in_slices(steps())
    return found[0]


def figures_view(figures: Figures | None) -> Node:
    """The two figures, which keep their room while they are being worked out."""
    mean = number(round(figures.mean_turn)) if figures else "…"
    risk = percent(figures.farkle_chance) if figures else "…"
    shown = tiles((say("bags.mean"), mean), (say("bags.risk"), risk))
    return h("div.bag-figures", shown, role="status", aria_busy=figures is None)
