import pytest
from typed_games import saved_game

from farkle import Seat


@pytest.fixture
def pad(visit):
    """Opens the pad on Ann and Ben's game, after these moves."""

    def pad(*lines, rules="standard", **settings):
        game = saved_game(*lines, rules=rules, seats=(Seat("Ann"), Seat("Ben")))
        return visit("pad", stored={"pad": game}, **settings)

    return pad
