"""Filling the caches that a game's first turn would otherwise wait for."""

from collections.abc import Iterator

from farkle.engine.game import Game
from farkle.engine.hand import Hand, in_order

_THROWS_A_SLICE = 40


def warming_up(game: Game) -> Iterator[None]:
    """Score, in slices, what each number of each player's dice can throw."""
    for bag in dict.fromkeys(map(game.bag_of, range(game.seats))):
        fresh = Hand.fresh(game.rules.scoring, bag)
        wilds_first = sorted(bag, key=lambda die: not die.wild)
        for dice in range(1, len(bag) + 1):
            hand = fresh._replace(dice=in_order(wilds_first[:dice]))
            for count, _ in enumerate(hand.outcomes()):
                if count % _THROWS_A_SLICE == 0:
                    yield
            hand.farkle_chance()
