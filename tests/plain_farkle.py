"""The two-seat game in plain Python, sharing nothing with the solver but the engine's scoring."""

from collections import Counter
from functools import cache

from farkle.engine.odds import throws


@cache
def outcomes(scoring, dice):
    """Each set of (points, dice left, unconfirmed) that a throw can offer, with its chance.

    An instant win offers None.
    """
    found = Counter()
    for faces, ways in throws(dice):
        results = frozenset(
            (s.points, dice - len(s.faces) or scoring.dice, scoring.needs_confirming(s))
            for s in scoring.selections(faces)
        )
        found[None if scoring.wins_at_once(faces) else results] += ways / 6**dice
    return list(found.items())


def best_turn(rules, mine, banked, lost, far):
    """The worth of a turn, where `banked(total)` and `lost` are the worths of its endings.

    After `far` points it is taken to be banked.
    """
    least = max(50, rules.min_bank, 0 if mine else rules.entry)
    room = rules.target - mine if rules.ending == "exact" else None
    worth = {}
    for points in range(min(far, room or far), -50, -50):
        for dice in range(1, rules.dice + 1):
            total = 0.0
            for results, chance in outcomes(rules.scoring, dice):
                options = [
                    worth[points + gain, left, held] if points + gain <= far else banked(mine + far)
                    for gain, left, held in results or ()
                    if room is None or points + gain <= room
                ]
                total += chance * (1.0 if results is None else max(options, default=lost))
            hot = rules.must_roll_hot_dice and dice == rules.dice
            for held in (False, True):
                may_bank = points == room or (points >= least and not (hot or held))
                worth[points, dice, held] = max(total, banked(mine + points)) if may_bank else total
    return worth[0, rules.dice, False]


def last_turn(rules, mine, theirs, far):
    """The chance of a seat whose rival has closed the game."""
    level = 0.5 if rules.tie == "draw" else 0.0
    return best_turn(rules, mine, lambda t: level if t == theirs else float(t > theirs), 0.0, far)


def one_step(rules, start, mine, theirs, far):
    """The right side of the optimality equation, given all other chances as `start(a, b)`."""

    def banked(total):
        if total >= rules.target and rules.ending != "last_round":
            return 1.0
        return 1 - start(theirs, total)

    return best_turn(rules, mine, banked, 1 - start(theirs, mine), far)
