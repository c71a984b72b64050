from collections import deque
from functools import cache

import pytest

from farkle import Game, Rules
from farkle.engine.odds import throws
from farkle.engine.options import PRESETS
from farkle.play.table.selecting import Picks, lacking, only_keep, places_of, scoring_places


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
        ("414245", [0, 1, 2], {0, 1, 2, 4}),
        ("414245", [0, 1, 2, 2], {1}),
        ("444426", [0, 1, 1], {0, 2, 3}),
        ("555236", [0, 1, 2], {0, 1, 2}),
        ("555236", [0, 0, 1, 1], {2}),
        ("222333", [0, 1, 2, 3, 4, 5], {0, 1, 2, 3, 4, 5}),
        ("654321", [0, 0], {1, 5}),
        ("111236", [0, 0], {1, 2}),
    ],
)
def test_taps(faces, taps, selected):
    game, picks = rolled(faces), Picks()
    for place in taps:
        picks = picks.after_tap(game, place)
    assert picks.selected == selected


def test_only_a_keep_with_no_rival_is_selected_already():
    assert only_keep(rolled("424643")) == {0, 2, 4}
    assert only_keep(rolled("424143")) == set()


@cache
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


def reachable(game, quick):
    """The faces of every selection that taps can lead to. Those not yet met are explored first."""
    start = Picks(only_keep(game))
    queue, known, met = deque([start]), {start}, {kept(game, start.selected)}
    yield from met.copy()
    while queue:
        picks = queue.popleft()
        for then in {picks.after_tap(game, n, quick=quick) for n in range(len(game.dice))} - known:
            known.add(then)
            if (faces := kept(game, then.selected)) in met:
                queue.append(then)
            else:
                met.add(faces)
                queue.appendleft(then)
                yield faces


@pytest.mark.parametrize("quick", [True, False])
def test_every_legal_keep_of_every_roll_can_be_reached_by_taps(quick):
    for game in distinct_rolls():
        wanted = {each.faces for each in game.selections}
        for faces in reachable(game, quick):
            wanted.discard(faces)
            if not wanted:
                break
        assert not wanted, (game.rules.base, game.dice)


def after_first_taps(game, start, places):
    """Where tapping any of these dice once each can lead, in every order."""
    level = {start}
    for _ in places:
        after = set()
        for picks in level:
            for place in places - picks.tapped:
                then = picks.after_tap(game, place)
                assert then.selected >= then.tapped == picks.tapped | {place}
                after.add(then)
        yield from (level := after)


def test_tapping_each_die_of_a_keep_in_any_order_ends_with_that_keep():
    """It may end with more, but only with the rest of a larger combination, and never for less."""
    for game in distinct_rolls():
        points = {each.faces: each.points for each in game.selections}
        best = game.selections[0].faces if points else ()
        in_sets = {
            face
            for each in game.selections
            for part in each.split
            if len(part.faces) > 1
            for face in part.faces
        }
        for picks in after_first_taps(game, Picks(only_keep(game)), scoring_places(game)):
            tapped, ended = kept(game, picks.tapped), kept(game, picks.selected)
            if tapped in points:
                assert points.get(ended, 0) >= points[tapped], (game.rules.base, game.dice, picks)
                assert set(lacking(tapped, ended)) <= in_sets
                assert ended == tapped or tapped != best


def test_dice_that_were_picked_for_the_player_stay_when_each_is_tapped():
    """As by a hint, which may pick any keep."""
    for game in distinct_rolls():
        for selection in game.selections:
            places = places_of(selection.faces, game.dice)
            assert {each.selected for each in after_first_taps(game, Picks(places), places)} == {
                places
            }
