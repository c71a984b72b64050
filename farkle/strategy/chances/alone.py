"""Playing alone: with nobody to beat, a choice is worth the mean points of its turn."""

from math import inf

from farkle.engine.game import Game
from farkle.strategy import aims
from farkle.strategy.choice import Choice, choices
from farkle.strategy.scoreboard import has_plenty, is_last_bank, looming_penalty, special_bag
from farkle.strategy.slices import Sliced
from farkle.strategy.turn import Turn


def _turn(game: Game) -> Turn:
    rules = game.rules
    terms = rules.scoring, rules.must_roll_hot_dice, game.least_bank, looming_penalty(game)
    room, bag = rules.target - game.totals[game.seat], special_bag(game)
    if rules.ending == "rounds" or room > aims.FARTHEST:
        return aims.most_points(*terms, bag)
    if rules.ending == "exact":
        return aims.landing(*terms, room, 0, bag)
    return aims.up_to(*terms, room, bag)


def mean_points(game: Game) -> Sliced[list[tuple[Choice, float]]]:
    """Each legal choice, best first, with the mean that the turn adds to the total after it.

    The rest of the turn is played for the most points. A penalty that this turn may bring counts,
    and points past the target do not.
    """
    turn, means, plenty = _turn(game), [], []
    for choice in choices(game):
        held = choice.held(game)
        yield from turn.solving(held.turn_points)
        if choice.bank:
            mean = turn.bank(held.turn_points, held.dice_left)
            plenty += [mean] if has_plenty(held) else []
        else:
            mean = 0 if is_last_bank(held) else turn.throw(held.turn_points, held.hand)
        means.append((choice, mean))
    # Dice that never farkle could go on for ever, so points past plenty count for nothing.
    most = max(plenty, default=inf)
    means = [(choice, round(float(min(mean, most)), 6)) for choice, mean in means]
    return sorted(means, key=lambda pair: (pair[1], pair[0].bank), reverse=True)
