"""Work done between start-up and the first tap, so that play itself never stutters."""

from collections.abc import Iterator
from importlib import import_module

from farkle.engine.odds import farkle_chance, throws
from farkle.engine.rules import Rules
from farkle.engine.scoring import DICE
from farkle.web import sound

_THROWS_A_SLICE = 40


def warming_up(rules: Rules, *, with_sound: bool) -> Iterator[None]:
    """Fill the caches that the first turn would otherwise wait for."""
    yield
    if with_sound:
        sound.speakers()
    for dice in range(1, DICE + 1):
        for count, (faces, _) in enumerate(throws(dice)):
            rules.scoring.selections(faces)
            if count % _THROWS_A_SLICE == 0:
                yield
        farkle_chance(rules.scoring, dice)
    import_module("farkle.strategy.bots")
