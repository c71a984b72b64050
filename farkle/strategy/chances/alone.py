"""Playing alone: with nobody to beat, a choice is worth the mean points of its turn."""

from farkle.engine.game import Game
from farkle.engine.scoring import STEP
from farkle.strategy import aims
from farkle.strategy.choice import Choice, choices
from farkle.strategy.scoreboard import is_last_bank, looming_penalty
from farkle.strategy.slices import Sliced
from farkle.strategy.turn import Turn
from farkle.strategy.turn.groups import grouping


def _turn(game: Game) -> Turn:
    rules = game.rules
    terms = rules.scoring, rules.must_roll_hot_dice, game.least_bank, looming_penalty(game)
    room = rules.target - game.totals[game.seat]
    if rules.ending == "rounds" or room > aims.FARTHEST:
        return aims.most_points(*terms)
    return aims.landing(*terms, room, 0) if rules.ending == "exact" else aims.up_to(*terms, room)


def mean_points(game: Game) -> Sliced[list[tuple[Choice, float]]]:
    """Each legal choice, best first, with the mean that the turn adds to the total after it.

    The rest of the turn is played for the most points. A penalty that this turn may bring counts,
    and points past the target do not.
    """
    rules = game.rules
    yield from grouping(rules.scoring)
    # Other turns look up this one, which would otherwise be solved then without a pause.
    yield from aims.most_points(rules.scoring, rules.must_roll_hot_dice, STEP, 0).solving(0)
    turn, means = _turn(game), []
    for choice in choices(game):
        held = choice.held(game)
        yield from turn.solving(held.turn_points)
        if choice.bank:
            mean = turn.bank(held.turn_points, held.dice_left)
        else:
            mean = 0 if is_last_bank(held) else turn.throw(held.turn_points, held.dice_left)
        means.append((choice, round(float(mean), 6)))
    return sorted(means, key=lambda pair: (pair[1], pair[0].bank), reverse=True)
