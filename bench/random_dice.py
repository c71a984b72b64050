"""Seeded random dice, for the benchmarks of bags."""

import random

from farkle.engine.dice import CATALOGUE, Die
from farkle.engine.scoring import FACES

_WILD_SHARE = 0.15


def home_made(luck: random.Random) -> Die:
    """A die such as a player might make: heavy in one face, or uneven in all, and perhaps wild."""
    weights = [1] * len(FACES)
    if luck.random() < 0.5:
        weights[luck.randrange(len(FACES))] = luck.randint(2, 10)
    else:
        weights = [luck.randint(0 if face == 2 else 1, 8) for face in FACES]
        luck.shuffle(weights)
    lightest = [face for face in FACES if 0 < weights[face - 1] <= sum(weights) / len(FACES)]
    return Die(weights, luck.choice(lightest) if lightest and luck.random() < _WILD_SHARE else None)


def any_die(luck: random.Random) -> Die:
    """A die of the catalogue or a home-made one, equally often."""
    return luck.choice(list(CATALOGUE.values())) if luck.random() < 0.5 else home_made(luck)
