"""The checks on the numbers of a position that is set up by hand."""

from collections.abc import Collection, Sequence

from farkle.engine.errors import FarkleError, IllegalMove, check_type, shown
from farkle.engine.rules import Rules
from farkle.engine.scoring import STEP
from farkle.engine.stakes import FARKLES_TO_PENALTY

MOST_POINTS = 100_000
"""The most that a typed turn or position may hold."""

_MOST_ROUNDS = 10_000


def _check_number(key: str, value: object, least: int, most: int, of: str = "points") -> None:
    """Raise FarkleError unless this is a possible number `of` points, dice, farkles or the like."""
    step = STEP if of == "points" else 1
    if type(value) is not int or not least <= value <= most or value % step:
        kind = "a whole number" if step == 1 else f"a multiple of {step}"
        allowed = f"{kind} from {least:,} to {most:,}"
        limits = {"least": least, "most": most, "step": step, "of": of}
        raise FarkleError("bad_position", key=key, value=shown(value), allowed=allowed, **limits)


def check_turn(rules: Rules, totals: Sequence[int], turn_points: int, dice_left: int) -> None:
    """Raise FarkleError unless seat 0 can hold these points and dice, with these totals."""
    exact = rules.ending == "exact"
    for total in totals:
        least = -MOST_POINTS if rules.allow_negative else 0
        _check_number("A total", total, least, rules.target if exact else MOST_POINTS)
    most = rules.target - totals[0] if exact else MOST_POINTS
    _check_number("The turn's points", turn_points, 0, most)
    _check_number("The number of dice", dice_left, 1, rules.dice, "dice")


def check_farkles(farkles: Sequence[int], seats: int) -> None:
    """Raise FarkleError unless these can be each seat's farkles in a row."""
    check_type(farkles, Collection, "a list of farkle counts")
    _check_number("The number of farkle counts", len(farkles), seats, seats, "farkle_counts")
    for count in farkles:
        _check_number("A count of farkles", count, 0, FARKLES_TO_PENALTY - 1, "farkles")


def check_round(rules: Rules, seats: int, round_number: int, first_seat: int) -> None:
    """Raise FarkleError unless a game can be in this round, begun by this seat."""
    most = rules.rounds if rules.ending == "rounds" else _MOST_ROUNDS
    _check_number("The round", round_number, 1, most, "round")
    _check_number("The first seat", first_seat, 0, seats - 1, "seat")


def check_offer(rules: Rules, offer: tuple[int, int], turn_points: int) -> None:
    """Raise FarkleError unless a seat that holds `turn_points` can be offered this turn."""
    if not isinstance(offer, Sequence) or len(offer) != 2:
        raise FarkleError("bad_type", expected="(points, dice)", value=shown(offer))
    _check_number("The offer's points", offer[0], STEP, MOST_POINTS)
    _check_number("The offer's dice", offer[1], 1, rules.dice, "dice")
    if rules.carry_over == "none" or turn_points:
        raise IllegalMove("no_offer")
