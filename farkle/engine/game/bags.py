"""The checks on the bags that a game begins with."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from farkle.engine.dice import FAIR, Bag, Die, draw, read_bag
from farkle.engine.errors import FarkleError, RulesError, check_type, shown
from farkle.engine.hand import Hand, placed_keeps
from farkle.engine.options import Options
from farkle.engine.pace import MOST_TURNS
from farkle.engine.rules import Rules
from farkle.engine.scoring import STEP
from farkle.engine.stakes import Banking, after_farkle

Bags = Sequence[Iterable[Die] | str | None]
"""A bag for each seat: its dice, their text, or None for fair dice."""

MOST_SEATS = 2
"""The most seats of a game with special dice."""

_MOST_THROWS = 10 * MOST_TURNS


def checked_bags(rules: Rules, seats: int, bags: Bags) -> tuple[Bag, ...]:
    """Each seat's bag, or none if every die is fair. Raises FarkleError with the reason."""
    if isinstance(bags, str) or not isinstance(bags, Sequence):
        raise FarkleError("bad_type", expected="a list with a bag for each seat", value=shown(bags))
    if bags and len(bags) != seats:
        raise FarkleError("bag_count", needed=seats, count=len(bags))
    found = tuple(_dice_of(bag, rules.dice) for bag in bags)
    special = [bag for bag in found if set(bag) != {FAIR}]
    if special and seats > MOST_SEATS:
        raise FarkleError("bag_seats", most=MOST_SEATS, count=seats)
    for bag in special:
        check_bag(rules, bag)
    return found if special else ()


def _dice_of(bag: Iterable[Die] | str | None, needed: int) -> Bag:
    if bag is None:
        return (FAIR,) * needed
    check_type(bag, Iterable, "a bag of dice")
    dice = read_bag(bag) if isinstance(bag, str) else tuple(bag)
    for die in dice:
        check_type(die, Die, "a Die")
    if len(dice) != needed:
        raise FarkleError("bag_size", needed=needed, count=len(dice))
    return dice


def check_bag(rules: Rules, bag: Bag) -> None:
    """Raise RulesError unless a game under these rules can be played with these special dice."""
    if rules.carry_over != "none":
        raise RulesError("bag_carry_over")
    if refusal := _refusal(rules, Hand.fresh(rules.scoring, bag)):
        raise RulesError(refusal)


@lru_cache(maxsize=64)
def _refusal(rules: Rules, fresh: Hand) -> str | None:
    if not _finishes(rules, fresh):
        return "endless_bag"
    if rules.ending == "exact" and fresh.farkle_ways(STEP) == fresh.ways:
        return "bag_exact"
    return None


def _finishes(rules: Rules, fresh: Hand) -> bool:
    """Whether a seat that banks as soon as it may gets to the target in a trial game.

    The trial always has the same luck. Exact odds would take too long for every game that is read.
    """
    from random import Random  # Fair games start without it.

    luck = Random(0).randbytes
    target = Options.target if rules.ending == "rounds" else rules.target
    hand, entered = fresh, False
    total = points = farkles = turns = 0
    for _ in range(_MOST_THROWS):
        terms = Banking.of(rules, total, entered)._replace(landing=None)
        held = []
        for keep in placed_keeps(rules.scoring, hand.dice, draw(hand.dice, luck), hand.alike):
            left = tuple(die for at, die in enumerate(hand.dice) if at not in keep.places)
            held.append((points + keep.points, hand.after(keep, left)))
        banks = [each for each, after in held if terms.allows_with(each, after)]
        if banks:
            total, farkles, entered = total + banks[0], 0, True
        elif held:
            points, hand = held[0]
            continue
        else:
            total, farkles = after_farkle(rules, total, farkles)
        hand, points, turns = fresh, 0, turns + 1
        if total >= target or turns == MOST_TURNS:
            break
    return total >= target
