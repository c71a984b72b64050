"""Scoring done the slow way, from the written rules. It shares no code or data with the engine."""

from collections import Counter
from functools import cache
from itertools import combinations, product

STANDARD = {
    "three_ones": 1000,
    "of_a_kind": "flat",
    "straight": 1500,
    "low_straight": 0,
    "high_straight": 0,
    "three_pairs": 1500,
    "four_and_pair": 1500,
    "two_triplets": 2500,
    "no_score": 0,
    "dice": 6,
    "four_alike": 0,
    "five_alike": 0,
    "six_alike": 0,
    "full_house": 0,
    "must_keep_all": False,
    "three_twos": 200,
    "three_threes": 300,
    "three_fours": 400,
    "three_fives": 500,
    "three_sixes": 600,
    "add_to_set": False,
}
_NO_SETS = {"three_pairs": 0, "four_and_pair": 0, "two_triplets": 0}
PRESETS = {
    "standard": {},
    "classic": {"straight": 2500, "two_triplets": 0},
    "boxed": {"three_ones": 300},
    "zilch": {"of_a_kind": "doubling", "two_triplets": 0, "no_score": 500},
    "ten-thousand": {**_NO_SETS, "of_a_kind": "doubling", "three_pairs": 1000},
    "dix-mille": {
        **_NO_SETS,
        "of_a_kind": "none",
        "straight": 1200,
        "low_straight": 600,
        "high_straight": 600,
        "three_pairs": 600,
    },
    "greed": {"two_triplets": 0},
    "hot-dice": {**_NO_SETS, "of_a_kind": "doubling", "straight": 2000},
    "tavern": {**_NO_SETS, "of_a_kind": "doubling", "low_straight": 500, "high_straight": 750},
    "five-dice": {"dice": 5, "of_a_kind": "none", "low_straight": 1500, "high_straight": 1500},
    "ten-rounds": {**_NO_SETS, "of_a_kind": "adding", "three_pairs": 750},
}
_RUNS = {
    (1, 2, 3, 4, 5, 6): "straight",
    (1, 2, 3, 4, 5): "low_straight",
    (2, 3, 4, 5, 6): "high_straight",
}
_SHAPES = {
    (2, 2, 2): "three_pairs",
    (2, 4): "four_and_pair",
    (3, 3): "two_triplets",
    (2, 3): "full_house",
}


def _together(dice, values):
    """What these dice are worth as one combination, or 0."""
    shape = tuple(sorted(Counter(dice).values()))
    if len(shape) > 1:
        return values.get(_RUNS.get(dice) or _SHAPES.get(shape), 0)
    if len(dice) < 3:
        return {(1,): 100, (5,): 50}.get(dice, 0)
    triplet = values["three_" + ["ones", "twos", "threes", "fours", "fives", "sixes"][dice[0] - 1]]
    extra = len(dice) - 3
    if extra == 0:
        return triplet
    own = values[("four_alike", "five_alike", "six_alike")[extra - 1]]
    if isinstance(own, str):
        return triplet * int(own[1:]) if own[0] == "x" else triplet + int(own[4:])
    if own:
        return own
    return {
        "flat": 1000 * extra,
        "doubling": triplet * 2**extra,
        "adding": triplet * (1 + extra),
        "none": 0,
    }[values["of_a_kind"]]


@cache
def _partitions(dice):
    if not dice:
        return {()}
    found = set()
    for parts in _partitions(dice[1:]):
        found.add(((dice[0],), *parts))
        for index, part in enumerate(parts):
            found.add((*parts[:index], (dice[0], *part), *parts[index + 1 :]))
    return found


def subsets(throw):
    return {part for size in range(1, len(throw) + 1) for part in combinations(throw, size)}


def holds_combination(kept, changes):
    """Whether three or more of these dice score together, if only as `no_score`."""
    values = {**STANDARD, **changes}
    nothing = not any(_together(part, values) for part in subsets(kept))
    return nothing or any(len(part) >= 3 and _together(part, values) for part in subsets(kept))


def scorer(changes):
    """A function from a sorted throw to the points of each legal selection."""
    values = {**STANDARD, **changes}
    together = cache(lambda dice: _together(dice, values))

    @cache
    def best(dice):
        splits = ([together(part) for part in parts] for parts in _partitions(dice))
        return max((sum(split) for split in splits if all(split)), default=0)

    def selections(throw):
        found = {dice: best(dice) for dice in subsets(throw) if best(dice)}
        if not found and len(throw) == values["dice"] and values["no_score"]:
            return {throw: values["no_score"]}
        if found and values["must_keep_all"]:
            most = max(found, key=lambda dice: (len(dice), found[dice]))
            return {most: found[most]}
        return found

    return selections


def special_scorer(changes):
    """As `scorer`, with "w" for a wild and a set to add to, as (face, how many, its points).

    It gives the most points of exactly these dice, or 0.
    """
    values = {**STANDARD, **changes}

    @cache
    def together(dice):
        if "w" in dice and len(dice) < 3:
            return 0
        meanings = product(*(range(1, 7) if face == "w" else [face] for face in dice))
        return max(_together(each, values) for each in {tuple(sorted(m)) for m in meanings})

    def added(count, alike):
        face, size, worth = alike
        for more in range(1, count + 1):
            special, single = together((face,) * (size + more)), together((face,))
            worth = max(special, worth + single) if special > worth else worth + 100
        return worth - alike[2]

    @cache
    def best(dice, alike):
        found = 0
        for parts in _partitions(dice):
            split = [together(part) for part in parts]
            splits = [split]
            for at, part in enumerate(parts):
                if alike and set(part) <= {alike[0], "w"}:
                    splits.append([added(len(part), alike), *split[:at], *split[at + 1 :]])
            found = max([found, *(sum(each) for each in splits if all(each))])
        return found

    return lambda dice, alike=None: best(tuple(sorted(dice, key=str)), alike)
