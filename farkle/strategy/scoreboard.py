"""What the scoreboard means for the seat that is up."""

from farkle.engine.dice import FAIR, Bag
from farkle.engine.game import Game
from farkle.engine.hand import in_order
from farkle.engine.scoring import STEP
from farkle.engine.stakes import after_farkle

PLENTY = 20_000
"""The turn points at which special dice stop, even if they can never farkle."""


def total_if_banked(game: Game) -> int:
    """The seat's total with the turn's points."""
    return game.totals[game.seat] + game.turn_points


def lead_if_banked(game: Game) -> int:
    """How far a bank would put the seat ahead of its best rival. 0 for a seat that is alone."""
    return total_if_banked(game) - game.best_rival if game.seats > 1 else 0


def looming_penalty(game: Game) -> int:
    """What a farkle now would take from the seat's total."""
    total = game.totals[game.seat]
    return total - after_farkle(game.rules, total, game.farkles[game.seat])[0]


def bank_closes(game: Game) -> bool:
    """Whether the turn's points take the seat to a target that ends the game or its rounds."""
    return game.rules.closes(total_if_banked(game))


def is_last_turn(game: Game) -> bool:
    """Whether this is the seat's last turn, because of the last round or the throw cap.

    A seat that is alone has nobody to chase, and plays its last turn like any other.
    """
    cap = game.rules.roll_cap
    return game.seats > 1 and (game.is_last_turn or (cap > 0 and cap - game.throws <= game.seats))


def is_last_bank(game: Game) -> bool:
    """Whether this is the last chance to bank, because the next throw reaches the throw cap."""
    return game.throws + 1 == game.rules.roll_cap


def points_to_stay_in(game: Game) -> int:
    """The fewest points with which a last turn does not lose: to tie, or to lead if a tie loses."""
    gap = game.best_rival - game.totals[game.seat]
    return gap + STEP if game.rules.tie == "earliest" else gap


def bank_loses(game: Game) -> bool:
    """Whether banking now gives up the game."""
    return is_last_turn(game) and game.turn_points < points_to_stay_in(game) and game.room != 0


def has_plenty(game: Game) -> bool:
    """Whether a turn with special dice has gone far enough to be banked at any odds."""
    is_ahead = game.seats == 1 or lead_if_banked(game) > 0
    has_arrived = game.rules.ending == "rounds" or bank_closes(game)
    return bool(game.bags) and game.turn_points >= PLENTY and is_ahead and has_arrived


def special_bag(game: Game, seat: int | None = None) -> Bag:
    """The bag of a seat, by default the one that is up, as turns take it: empty for fair dice."""
    bag = game.bag_of(game.seat if seat is None else seat)
    return in_order(bag) if game.bags and set(bag) != {FAIR} else ()


def bank_wins(game: Game) -> bool:
    """Whether banking now is legal and wins outright, whatever is thrown afterwards."""
    rules = game.rules
    if game.seats == 1:
        return bank_closes(game) and game.can_bank
    if total_if_banked(game) <= game.best_rival:
        return False
    if game.is_last_turn:
        ends = not game.seats_to_come
    else:
        last_to_play = rules.ending == "equal_turns" and not game.later_seats
        ends = bank_closes(game) and (rules.ends_at_once or last_to_play)
    return (ends or is_last_bank(game)) and game.can_bank
