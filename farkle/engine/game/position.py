"""A position that is set up by hand, and the checks on its numbers."""

from collections.abc import Collection, Iterable, Sequence

from farkle.engine.dice import Bag
from farkle.engine.errors import FarkleError, IllegalMove, check_type, shown
from farkle.engine.game.endings import finished, offered
from farkle.engine.game.state import G, Offer, replace
from farkle.engine.rules import Rules, checked_faces, sorted_places
from farkle.engine.scoring import STEP, Alike, Faces
from farkle.engine.stakes import FARKLES_TO_PENALTY

MOST_POINTS = 100_000
"""The most that a typed turn or position may hold."""

_MOST_ROUNDS = 10_000


def set_up(
    opening: G,
    totals: Sequence[int],
    *,
    turn_points: int,
    dice_left: int,
    farkles: Sequence[int] | None,
    offer: tuple[int, int] | None,
    round_number: int,
    first_seat: int | None,
    in_hand: Iterable[int] | None,
    alike: Iterable[int] | None,
) -> G:
    """A new game moved on to a position, before any roll. `Game.position` explains the numbers."""
    rules = opening.rules
    _check_turn(rules, totals, turn_points, dice_left)
    if farkles is not None:
        _check_farkles(farkles, len(totals))
    seats = range(len(totals))
    closer = next((seat for seat in seats if rules.closes(totals[seat])), None)
    if first_seat is None:
        first_seat = closer if closer and rules.ending == "equal_turns" else 0
    _check_round(rules, len(totals), round_number, first_seat)
    game = replace(
        opening,
        totals=tuple(totals),
        entered=tuple(rules.entry == 0 or total > 0 for total in totals),
        farkles=tuple(farkles) if farkles and rules.farkle_penalty else opening.farkles,
        turn_points=turn_points,
        dice_left=dice_left,
        rest_of_bag=_rest_of_bag(opening, dice_left, in_hand),
        alike=None if alike is None else _set_of(rules, dice_left, checked_faces(alike)),
        closer=closer,
        round_number=round_number,
        first_seat=first_seat,
    )
    if game != opening or offer is not None:
        reached = tuple(seat - len(totals) for seat in seats)
        game = replace(game, reached=reached, from_position=True)
    if closer == 0 or (closer is not None and rules.ends_at_once):
        return finished(game)
    if offer is not None:
        _check_offer(rules, offer, turn_points)
        return offered(game, Offer(*offer))
    return game


def _rest_of_bag(opening: G, dice_left: int, in_hand: Iterable[int] | None) -> Bag:
    bag = opening.bag_of(0)
    places = range(dice_left) if in_hand is None else sorted_places(in_hand)
    if len(places) != dice_left:
        raise IllegalMove("dice_count", needed=len(places), count=dice_left)
    if len(set(places).intersection(range(len(bag)))) != dice_left:
        raise IllegalMove("bad_places", count=len(bag))
    return tuple(bag[at] for at in places) if opening.bags and dice_left < len(bag) else ()


def _set_of(rules: Rules, dice_left: int, faces: Faces) -> Alike:
    fits = len(set(faces)) == 1 and 3 <= len(faces) <= rules.dice - dice_left
    if not (rules.add_to_set and fits):
        raise FarkleError("bad_set", value="".join(map(str, faces[:20])))
    return rules.scoring.set_of(faces[0], len(faces))


def _check_number(key: str, value: object, least: int, most: int, of: str = "points") -> None:
    """Raise FarkleError unless this is a possible number `of` points, dice, farkles or the like."""
    step = STEP if of == "points" else 1
    if type(value) is not int or not least <= value <= most or value % step:
        kind = "a whole number" if step == 1 else f"a multiple of {step}"
        allowed = f"{kind} from {least:,} to {most:,}"
        limits = {"least": least, "most": most, "step": step, "of": of}
        raise FarkleError("bad_position", key=key, value=shown(value), allowed=allowed, **limits)


def _check_turn(rules: Rules, totals: Sequence[int], turn_points: int, dice_left: int) -> None:
    """Raise FarkleError unless seat 0 can hold these points and dice, with these totals."""
    exact = rules.ending == "exact"
    for total in totals:
        least = -MOST_POINTS if rules.allow_negative else 0
        _check_number("A total", total, least, rules.target if exact else MOST_POINTS)
    most = rules.target - totals[0] if exact else MOST_POINTS
    _check_number("The turn's points", turn_points, 0, most)
    _check_number("The number of dice", dice_left, 1, rules.dice, "dice")


def _check_farkles(farkles: Sequence[int], seats: int) -> None:
    """Raise FarkleError unless these can be each seat's farkles in a row."""
    check_type(farkles, Collection, "a list of farkle counts")
    _check_number("The number of farkle counts", len(farkles), seats, seats, "farkle_counts")
    for count in farkles:
        _check_number("A count of farkles", count, 0, FARKLES_TO_PENALTY - 1, "farkles")


def _check_round(rules: Rules, seats: int, round_number: int, first_seat: int) -> None:
    """Raise FarkleError unless a game can be in this round, begun by this seat."""
    most = rules.rounds if rules.ending == "rounds" else _MOST_ROUNDS
    _check_number("The round", round_number, 1, most, "round")
    _check_number("The first seat", first_seat, 0, seats - 1, "seat")


def _check_offer(rules: Rules, offer: tuple[int, int], turn_points: int) -> None:
    """Raise FarkleError unless a seat that holds `turn_points` can be offered this turn."""
    if not isinstance(offer, Sequence) or len(offer) != 2:
        raise FarkleError("bad_type", expected="(points, dice)", value=shown(offer))
    _check_number("The offer's points", offer[0], STEP, MOST_POINTS)
    _check_number("The offer's dice", offer[1], 1, rules.dice, "dice")
    if rules.carry_over == "none" or turn_points:
        raise IllegalMove("no_offer")
