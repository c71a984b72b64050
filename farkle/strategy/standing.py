"""What the scoreboard means for the seat that is up."""

from farkle.engine.game import FARKLES_TO_PENALTY, Game
from farkle.engine.scoring import STEP


def total_if_banked(game: Game) -> int:
    """The seat's total with the turn's points."""
    return game.totals[game.seat] + game.turn_points


def looming_penalty(game: Game) -> int:
    """What a farkle now would take from the seat's total."""
    if game.farkles[game.seat] < FARKLES_TO_PENALTY - 1:
        return 0
    penalty = game.rules.farkle_penalty
    return penalty if game.rules.allow_negative else min(penalty, game.totals[game.seat])


def is_last_turn(game: Game) -> bool:
    """Whether this is the seat's last turn, because of the last round or the throw cap."""
    cap = game.rules.roll_cap
    return game.closer is not None or (cap > 0 and cap - game.throws <= game.seats)


def is_last_bank(game: Game) -> bool:
    """Whether the next throw, whoever makes it, ends the game."""
    return game.throws + 1 == game.rules.roll_cap


def points_to_stay_in(game: Game) -> int:
    """The fewest points with which a last turn does not lose: to draw level, or to lead."""
    gap = game.best_rival - game.totals[game.seat]
    return gap if game.rules.tie == "draw" else gap + STEP


def seats_to_come(game: Game) -> list[int]:
    """The seats that follow this one in the last round."""
    if game.closer is None:
        return []
    count = (game.closer - game.seat - 1) % game.seats
    return [(game.seat + step) % game.seats for step in range(1, count + 1)]


def bank_loses(game: Game) -> bool:
    """Whether banking now gives up the game."""
    return is_last_turn(game) and game.turn_points < points_to_stay_in(game) and game.room != 0


def bank_wins(game: Game) -> bool:
    """Whether banking now is legal and wins outright, whatever is thrown afterwards."""
    total = total_if_banked(game)
    if total <= game.best_rival:
        return False
    if game.closer is not None:
        ends = not seats_to_come(game)
    else:
        ends = total >= game.rules.target and game.rules.ending != "last_round"
    return (ends or is_last_bank(game)) and game.can_bank
