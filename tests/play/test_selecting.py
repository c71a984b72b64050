import pytest

from farkle import Game, Rules
from farkle.engine.odds import throws
from farkle.engine.options import PRESETS
from farkle.play.selecting import after_tap, only_keep


def rolled(faces):
    return Game.position(Rules(), [0, 0], roll=[int(face) for face in faces])


def kept(game, places):
    return tuple(sorted(game.dice[place] for place in places))


@pytest.mark.parametrize(
    ("faces", "taps", "selected"),
    [
        ("414245", [2], {0, 2, 4}),
        ("414245", [1], {1}),
        ("114236", [1], {1}),
        ("654321", [2], {0, 1, 2, 3, 4, 5}),
        ("223366", [0], {0, 1, 2, 3, 4, 5}),
        ("414245", [3], {3}),
        ("414245", [0, 1, 2], {1}),
        ("444426", [0, 1], {0, 2, 3}),
        ("654321", [0, 0], {1, 5}),
        ("111236", [0, 0], {1, 2}),
    ],
)
def test_taps(faces, taps, selected):
    game, places = rolled(faces), frozenset()
    for place in taps:
        places = after_tap(game, places, place)
    assert places == selected


def test_only_a_keep_with_no_rival_is_selected_already():
    assert only_keep(rolled("424643")) == {0, 2, 4}
    assert only_keep(rolled("424143")) == set()


def distinct_rolls():
    """Every roll under every preset, and near an exact target. Those that score alike come once."""
    starts = [*((name, 0) for name in PRESETS), ("dix-mille", 9500), ("dix-mille", 9850)]
    games = {}
    for name, total in starts:
        rules = Rules.preset(name)
        for dice in range(1, rules.dice + 1):
            for faces, _ in throws(dice):
                game = Game.position(rules, [total, 0], roll=faces)
                games[game.dice, game.selections] = game
    return games.values()


def test_every_legal_keep_of_every_roll_can_be_reached_by_taps():
    for game in distinct_rolls():
        wanted = {each.faces for each in game.selections}
        seen = [only_keep(game)]
        for places in seen:
            wanted.discard(kept(game, places))
            if not wanted:
                break
            seen += {after_tap(game, places, place) for place in range(len(game.dice))} - set(seen)
        assert not wanted, (game.rules.base, game.dice)
