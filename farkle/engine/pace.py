"""The check that refuses rules under which a game would take too long to finish."""

from functools import lru_cache

from farkle.engine.hand import Hand
from farkle.engine.options import Options
from farkle.engine.scoring import DICE, STEP, scoring_for

MOST_TURNS = 500
"""The most turns that a seat may need to reach the target. Slower rules are refused."""

_LEAST_AIM = 300


# Keyed by the options: a Scoring is slow to build, and too large to keep for every saved rule set.
@lru_cache(maxsize=1024)
def _aim_for(options: Options, aim: int, must_roll: bool) -> tuple[float, float]:
    """The chance to bank, and the mean points, of a turn that keeps the most and banks at `aim`."""
    scoring, fresh = scoring_for(options), options.dice
    results: dict[int, dict[tuple[int, int, bool], float]] = {}
    for dice in range(1, fresh + 1):
        chances = results[dice] = {}
        hand = Hand.fair(scoring, dice)
        # This player never adds to a set, which could only make it quicker.
        for fall in hand.outcomes():
            for best in fall.keeps[:1]:
                after = hand.after(best, hand.dice[len(best.faces) :])
                forced = (must_roll and after.is_full) or after.unconfirmed
                result = best.points, len(after.dice), forced
                chances[result] = chances.get(result, 0) + fall.chance
    banked = mean = 0.0
    open_turns = {(0, fresh): 1.0}
    # Hot dice that must be thrown again could run on for ever; the far tail is left out.
    for points in range(0, aim + 3000, STEP):
        for dice in range(1, fresh + 1):
            chance = open_turns.pop((points, dice), 0.0)
            for (gain, left, forced), share in results[dice].items() if chance else ():
                held = points + gain, left
                if held[0] >= aim and not forced:
                    banked += chance * share
                    mean += chance * share * held[0]
                else:
                    open_turns[held] = open_turns.get(held, 0.0) + chance * share
    return banked, mean


def _penalties_a_turn(banks: float) -> float:
    """The share of turns that are a third farkle in a row, given a turn's chance to bank."""
    farkles = 1 - banks
    return farkles**3 / (1 + farkles + farkles**2)


def too_slow(
    options: Options, *, target: int, entry: int, min_bank: int, penalty: int, must_roll: bool
) -> str | None:
    """The key of the rule that makes a simple player need over MOST_TURNS turns, or None.

    `options` are only those that decide the scoring.
    """
    harder = options.dice < DICE or options.must_confirm
    easy_entry, easy_penalty = (_LEAST_AIM, 0) if harder else (1000, 500)
    if min_bank <= _LEAST_AIM and entry <= easy_entry and penalty <= easy_penalty:
        return None  # Far inside the limit whatever the scoring, and the common case.
    banks, mean = _aim_for(options, max(min_bank, _LEAST_AIM), must_roll)
    if mean * MOST_TURNS < target:
        return "min_bank"
    turns_to_enter = 1 / _aim_for(options, max(entry, min_bank, STEP), must_roll)[0]
    if turns_to_enter + target / mean > MOST_TURNS:
        return "entry" if entry > min_bank else "min_bank"
    gain = mean - penalty * _penalties_a_turn(banks)
    debt = penalty * _penalties_a_turn(1 / turns_to_enter) * turns_to_enter
    if gain * (MOST_TURNS - turns_to_enter) < target + debt:
        return "farkle_penalty"
    return None
