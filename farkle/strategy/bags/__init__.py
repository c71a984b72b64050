"""How good a bag is, and Best six: the best bag that some dice can make."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from farkle.engine.dice import FAIR, Bag, Die, read_bag
from farkle.engine.errors import FarkleError, check_type
from farkle.engine.hand import Hand, in_order
from farkle.engine.rules import Rules
from farkle.engine.scoring import FACES, STEP, WILD
from farkle.engine.stakes import Banking
from farkle.strategy import aims
from farkle.strategy.bags.rough import RoughModel, rough_model
from farkle.strategy.slices import Sliced, remembered

_SEARCH_WORK = 120_000
"""The search begins no new climb after this many bags times `RoughModel.size`: about 300 bags."""

_FINAL_WORK = 250_000
"""Bounds the finalists times their levels of points times `RoughModel.size`."""

_FINALISTS = 3
_CLOSE = 0.95
"""The rough model's best bags are solved exactly, if they have this share of its highest mean."""

_SEARCH_SHARE = 0.5
"""About how much of the time goes on the search, rather than on its finalists."""


class BagFigures(NamedTuple):
    """A bag, and how good it is."""

    bag: Bag
    mean_turn: float
    """Played for the most points by a seat that has entered. Those past the target do not count."""
    farkle_chance: float
    """Of a throw of the whole bag, from 0 to 1."""


def bag_figures(rules: Rules, bag: Iterable[Die] | str | None = None) -> Sliced[BagFigures]:
    """The exact figures of a bag, by default of fair dice. It may be given as text."""
    check_type(rules, Rules, "Rules")
    dice = (FAIR,) * rules.dice if bag is None else _checked(bag)
    if len(dice) != rules.dice:
        raise FarkleError("bag_size", needed=rules.dice, count=len(dice))
    mean = yield from _mean_turn(rules, in_order(dice))
    return BagFigures(dice, mean, Hand.fresh(rules.scoring, dice).farkle_chance())


def _checked(dice: Iterable[Die] | str) -> Bag:
    check_type(dice, Iterable, "a list of dice")
    found = read_bag(dice) if isinstance(dice, str) else tuple(dice)
    for die in found:
        check_type(die, Die, "a Die")
    return found


@remembered(64)
def _mean_turn(rules: Rules, bag: Bag) -> Sliced[float]:
    least = Banking.of(rules).least
    turn = aims.up_to(rules.scoring, rules.must_roll_hot_dice, least, 0, rules.target, bag)
    yield from turn.solving(0)
    return turn.throw(0, rules.dice)


def best_six(
    rules: Rules, dice: Iterable[Die], progress: Callable[[float], object] = lambda share: None
) -> Sliced[BagFigures]:
    """The bag with the highest mean turn, or one close to it. Fair dice make up for too few.

    `dice` lists a die as often as it may be used. `progress` is told the share done, up to 1.
    """
    check_type(rules, Rules, "Rules")
    owned = list(_checked(dice))
    owned += [FAIR] * (rules.dice - len(owned))
    search = _Search((yield from rough_model(rules)), in_order(owned), rules)
    for _ in search.climbing():
        # The search cannot know its length, so this only nears its share.
        progress(_SEARCH_SHARE * (1 - 0.1 ** (len(search.means) / search.tries)))
        yield
    finalists, found = search.finalists(), []
    for bag in finalists:
        found.append((yield from bag_figures(rules, bag)))
        progress(1 - (1 - _SEARCH_SHARE) * (1 - len(found) / len(finalists)))
    return max(found, key=lambda figures: figures.mean_turn)


class _Search:
    """Hill climbing on the rough model, by swapping one die at a time."""

    def __init__(self, model: RoughModel, owned: Bag, rules: Rules) -> None:
        self._model, self._owned, self._size = model, owned, rules.dice
        self.tries = _SEARCH_WORK / model.size
        affordable = _FINAL_WORK // (model.size * rules.target // STEP)
        self._finalists = max(1, min(_FINALISTS, affordable))
        self.means: dict[Bag, float] = {}
        """The rough mean turn of each bag that has been tried."""

    def climbing(self) -> Iterator[None]:
        """Climb from the most promising starts. Yields after each bag that it tries."""
        starts = list(dict.fromkeys(self._starts()))
        for bag in starts:
            yield from self._trying(bag)
        for bag in sorted(starts, key=self.means.__getitem__, reverse=True):
            yield from self._climbing_from(bag)
            if len(self.means) >= self.tries:
                return

    def finalists(self) -> list[Bag]:
        """The bags that may be the best."""
        ranked = sorted(self.means, key=self.means.__getitem__, reverse=True)[: self._finalists]
        return [bag for bag in ranked if self.means[bag] >= _CLOSE * self.means[ranked[0]]]

    def _starts(self) -> Iterator[Bag]:
        """The dice likeliest to show each face, or each two. No swap finds a whole such company."""
        for faces in ({one, other, WILD} for one in FACES for other in FACES):
            chances = {
                die: sum(die.chance(face) for face in FACES if die.shows(face) in faces)
                for die in self._owned
            }
            yield in_order(sorted(self._owned, key=chances.__getitem__)[-self._size :])

    def _trying(self, bag: Bag) -> Iterator[None]:
        if bag not in self.means:
            self.means[bag] = self._model.mean_turn(bag)
            yield

    def _climbing_from(self, bag: Bag) -> Iterator[None]:
        """Offer each spare die the place of each die in the bag, until none improves it."""
        before = None
        while bag != before:
            before = bag
            for spare in Counter(self._owned) - Counter(bag):
                swaps = [in_order((*bag[:at], spare, *bag[at + 1 :])) for at in range(len(bag))]
                for swap in swaps:
                    yield from self._trying(swap)
                bag = max(bag, *swaps, key=self.means.__getitem__)
